// Stamps a built site with its build, and lists its files with their hashes.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NOT_THE_APP = ["files.json", "index.html", "feed.json", "ranking.html", "ranking-by-name.html", "club.webmanifest", "crest.png"];
/** A club's site keeps these for use offline only once the organiser's pages have been opened on it. */
const WORKER_FILES = ["worker_bg.wasm", "worker.js", "worker-boot.js", "storage.js", "github.js"];

/** @param {string | Buffer} content */
export const hash = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * @param {string} folder
 * @param {string} build
 * @param {string[]} organisersParts the files of the page's Wasm that members do without
 */
export function stampWithBuild(folder, build, organisersParts = []) {
  const serviceWorker = join(folder, "service-worker.js");
  writeFileSync(serviceWorker, readFileSync(serviceWorker, "utf8").replaceAll("%BUILD%", build));
  // A club's front page takes the place of index.html, so the offline copy is made from this one.
  copyFileSync(join(folder, "index.html"), join(folder, "app.html"));

  const names = readdirSync(folder).filter((name) => !name.startsWith(".") && !NOT_THE_APP.includes(name));
  const manifest = {
    build,
    // Publishing never puts an older app in the place of a newer one.
    built_at: Math.floor(Date.now() / 1000),
    files: Object.fromEntries(names.sort().map((name) => [name, hash(readFileSync(join(folder, name)))])),
    for_organisers: [...WORKER_FILES, ...organisersParts, ...names.filter((name) => name.endsWith("-organiser.ftl"))],
  };
  writeFileSync(join(folder, "files.json"), JSON.stringify(manifest, null, 1));
}
