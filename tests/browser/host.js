// A second web host, as GitHub Pages is to an organiser: a plain static server over a folder of unzipped sites.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { unzipSync } from "fflate";

import { test as base } from "./support.js";

const ROOT = join(import.meta.dirname, "../..");

export const test = base.extend({
  redirectsHtml: [false, { option: true }],
  host: async ({ baseURL, redirectsHtml }, use, { outputDir, parallelIndex }) => {
    const port = Number(new URL(baseURL).port) + 1 + parallelIndex;
    const server = spawn("node", [join(ROOT, "scripts/serve.mjs"), outputDir, port], { env: { ...process.env, CLEAN_URLS: redirectsHtml ? "1" : "" } });
    await once(server.stdout, "data");
    const folder = (site) => (mkdirSync(join(outputDir, site), { recursive: true }), join(outputDir, site));
    const exit = once(server, "exit");
    const stop = () => (server.kill(), exit);
    await use({
      folder,
      stop,
      url: (site) => `http://pages.localhost:${port}/${site}/`,
      copyApp: (site) => cpSync(resolve(ROOT, process.env.ESCALAFON_SITE ?? "dist"), folder(site), { recursive: true }),
      upload(site, zip) {
        const files = unzipSync(zip.buffer);
        for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder(site), name), bytes);
        return files;
      },
    });
    await stop();
  },
});
