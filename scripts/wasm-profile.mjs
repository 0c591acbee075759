// Where a Wasm file's bytes are, by crate: node scripts/wasm-profile.mjs target/wasm32-unknown-unknown/wasm/calculator.wasm
// It needs the functions' names, so it reads the compiler's file, before wasm-opt has made that about a fifth smaller.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { DATA_SECTION, functionNames, functions, section } from "./wasm-file.mjs";

const file = readFileSync(process.argv[2]);
const names = functionNames(file);

/** @param {string} name */
function crateOf(name) {
  const path = name.replace(/^_(ZN|R\w*?C(s\w*?_)?)\d+/, "").replace(/^_?\$LT\$(\$RF\$)?(impl\$u20\$)?/, "");
  return path.match(/^escalafon(\d+|\.\.)[a-z]+/)?.[0].replace(/\d+|\.\./, "::") ?? path.match(/^[a-z_]+/i)?.[0] ?? "other";
}

const crates = new Map([["(data)", [section(file, DATA_SECTION)]]]);
for (const { index, code } of functions(file)) {
  const crate = crateOf(names.get(index) ?? "");
  crates.set(crate, [...(crates.get(crate) ?? []), code]);
}
const sizes = [...crates].map(([crate, parts]) => ({ crate, gzippedKB: Math.round(gzipSync(Buffer.concat(parts)).length / 1000) }));
console.table(sizes.filter(({ gzippedKB }) => gzippedKB > 1).sort((one, other) => other.gzippedKB - one.gzippedKB));
