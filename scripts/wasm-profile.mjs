// Where a Wasm file's bytes are, by crate: node scripts/wasm-profile.mjs target/wasm32-unknown-unknown/wasm/app.wasm
// It needs the functions' names, so it reads the compiler's file, before wasm-opt has made that about a fifth smaller.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [IMPORT_KIND, CODE_SECTION, DATA_SECTION, FUNCTION_NAMES] = ["function", 10, 11, 1];
const file = readFileSync(process.argv[2]);
const module = new WebAssembly.Module(file);

/** @param {Buffer} bytes */
function reader(bytes) {
  let at = 0;
  const number = () => {
    let [value, shift] = [0, 0];
    do value += (bytes[at] & 127) * 2 ** (7 * shift++);
    while (bytes[at++] > 127);
    return value;
  };
  const block = () => {
    const length = number();
    return bytes.subarray(at, (at += length));
  };
  return { number, block, isDone: () => at >= bytes.length };
}

/**
 * A file's sections, and a name section's parts, are each a number and a block.
 * @param {Buffer} bytes
 */
function sections(bytes) {
  const [input, found] = [reader(bytes), /** @type {Map<number, Buffer>} */ (new Map())];
  while (!input.isDone()) found.set(input.number(), input.block());
  return (/** @type {number} */ id) => found.get(id) ?? Buffer.alloc(0);
}

const section = sections(file.subarray(8));
const nameList = reader(sections(Buffer.from(WebAssembly.Module.customSections(module, "name")[0]))(FUNCTION_NAMES));
const names = new Map(Array.from({ length: nameList.number() }, () => [nameList.number(), nameList.block().toString()]));

/** @param {string} name */
function crateOf(name) {
  const path = name.replace(/^_(ZN|R\w*?C(s\w*?_)?)\d+/, "").replace(/^_?\$LT\$(\$RF\$)?(impl\$u20\$)?/, "");
  return path.match(/^escalafon(\d+|\.\.)[a-z]+/)?.[0].replace(/\d+|\.\./, "::") ?? path.match(/^[a-z_]+/i)?.[0] ?? "other";
}

const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === IMPORT_KIND).length;
const code = reader(section(CODE_SECTION));
const crates = new Map([["(data)", [section(DATA_SECTION)]]]);
for (let index = 0, count = code.number(); index < count; index++) {
  const crate = crateOf(names.get(imported + index) ?? "");
  crates.set(crate, [...(crates.get(crate) ?? []), code.block()]);
}
const sizes = [...crates].map(([crate, parts]) => ({ crate, gzippedKB: Math.round(gzipSync(Buffer.concat(parts)).length / 1000) }));
console.table(sizes.filter(({ gzippedKB }) => gzippedKB > 1).sort((one, other) => other.gzippedKB - one.gzippedKB));
