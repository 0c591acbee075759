// A plain static server on this machine only: node scripts/serve.mjs FOLDER PORT [SUB-PATH]
// With GZIP set it compresses as GitHub Pages does, for measuring a slow link.
// With CLEAN_URLS set it redirects x.html to x, as some hosts do.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".ftl": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

const [folder = "dist", port = "8080", base = "/"] = process.argv.slice(2);
/** @type {Map<string, Buffer>} */
const compressed = new Map();

/**
 * @param {string} url
 * @returns {string} the file that the URL names, always inside the folder
 */
function fileOf(url) {
  const path = posix.normalize(decodeURIComponent(new URL(url, "http://localhost").pathname).replaceAll("\\", "/"));
  if (!path.startsWith(base)) throw new Error("outside the site");
  return join(folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
}

createServer(async (request, response) => {
  try {
    const url = request.url ?? "/";
    if (process.env.CLEAN_URLS && /\.html($|\?)/.test(url)) {
      return void response.writeHead(308, { location: url.replace(/(index)?\.html/, "") }).end();
    }
    const file = fileOf(url) + (process.env.CLEAN_URLS && !extname(fileOf(url)) ? ".html" : "");
    const body = await readFile(file);
    if (process.env.GZIP && !compressed.has(file)) compressed.set(file, gzipSync(body));
    const encoding = compressed.has(file) ? { "content-encoding": "gzip" } : {};
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "cache-control": "no-cache", ...encoding });
    response.end(compressed.get(file) ?? body);
  } catch {
    response.writeHead(404).end("Not found");
  }
}).listen(Number(port), "127.0.0.1", () => console.log(`Escalafón is at http://127.0.0.1:${port}${base}`));
