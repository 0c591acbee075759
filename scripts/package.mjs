// Zips a built site, for a club to host as it is: node scripts/package.mjs FOLDER ZIP
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { zipSync } from "fflate";

const [folder, zip] = process.argv.slice(2);
const read = (/** @type {string} */ name) => readFileSync(join(folder, name));
// Only the app's own files, since the folder may also have been given a club's.
const names = ["files.json", ...Object.keys(JSON.parse(String(read("files.json"))).files)];
const files = Object.fromEntries(names.map((name) => [name, read(name)]));
writeFileSync(zip, zipSync({ ...files, "index.html": files["app.html"] }));
