// Cuts the page's Wasm into its first file and the parts of `src/web/app/parts.rs`, and optimises each.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { grouped } from "./group-chunks.mjs";
import { hash } from "./manifest.mjs";

const BUILT = "target/wasm32-unknown-unknown/wasm/app.wasm";
const WORK = "target/split";
/** What Rust's Wasm uses. The chunks lack the section from which Binaryen would learn it. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"].map((name) => `--enable-${name}`);
/** Functions that are alike compress better side by side, and when they are not inlined. */
const OPTIMISE = ["-ocimfs", "30", "--low-memory-unused", "--strip-producers", "-Oz", "--reorder-functions-by-name"];
/** The names are kept for that order. The chunks' memories are several until they have been merged. */
const MERGE = ["-g", "--enable-multimemory", "--skip-export-conflicts"];
/** Each chunk imports these three. Merged with this module, they import each once. */
const SHARED_IMPORTS = `(module
  (memory (export "memory") (import "app" "memory") 0)
  (table (export "__indirect_function_table") (import "app" "__indirect_function_table") 0 funcref)
  (global (export "__wasm_split_shared0") (import "app" "__wasm_split_shared0") (mut i32)))`;
/** The parts that no member's page needs on a site with a feed or a games.json. */
const ORGANISERS_PARTS = ["organiser", "worker"];

const run = promisify(execFile);
/** @param {string} name */
const inWork = (name) => join(WORK, name);

/**
 * @param {string} from
 * @param {string} to
 */
const optimise = (from, to) => run("wasm-opt", [...FEATURES, ...OPTIMISE, from, "-o", to]);

/** Each chunk with the parts that need it. wasm-split says that only in the loader that it writes. */
function chunks() {
  const loader = readFileSync(inWork("__wasm_split.js"), "utf8");
  const own = [...loader.matchAll(/export const __wasm_split_load_(\w+)/g)].map(([, part]) => [`split_${part}`, part]);
  const shared = [...loader.matchAll(/\/\* ([\w, ]+) \*\/\nconst __(chunk_\d+)/g)].map(([, parts, name]) => [name, parts]);
  if (own.length === 0 || shared.length === 0) throw new Error("wasm-split's loader could not be read");
  return [...own, ...shared]
    .map(([name, parts]) => ({ file: inWork(`${name}.wasm`), parts: parts.split(", ") }))
    .filter(({ file }) => existsSync(file))
    .map(({ file, parts }) => ({ chunks: [file], parts, bytes: statSync(file).size }));
}

/**
 * Replaces the page's Wasm and script in a built site.
 * @param {string} folder
 * @returns {Promise<string[]>} the files that only an organiser needs
 */
export async function splitPage(folder) {
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  await run("wasm-split-cli", [BUILT, WORK, "--out-name", "app"]);
  const bindgen = ["--target", "web", "--no-typescript", "--keep-lld-exports", "--no-demangle"];
  await run("wasm-bindgen", [...bindgen, "--out-dir", WORK, inWork("app.wasm")]);
  await optimise(inWork("app_bg.wasm"), join(folder, "app_bg.wasm"));
  const script = readFileSync(inWork("app.js"), "utf8");
  writeFileSync(join(folder, "app.js"), script.replaceAll('from "./__wasm_split.js"', 'from "./parts.js"'));

  writeFileSync(inWork("shared.wat"), SHARED_IMPORTS);
  const files = [];
  for (const [at, group] of grouped(chunks()).entries()) {
    const name = `part-${at + 1}.wasm`;
    const modules = group.chunks.flatMap((chunk) => [chunk, chunk]);
    await run("wasm-merge", [...FEATURES, ...MERGE, inWork("shared.wat"), "__wasm_split", ...modules, "-o", inWork(name)]);
    await optimise(inWork(name), join(folder, name));
    files.push({ name, integrity: hash(readFileSync(join(folder, name))), parts: group.parts });
  }

  const parts = [...new Set(files.flatMap((file) => file.parts))];
  const loaders = parts.map((part) => `export const __wasm_split_load_${part} = loaderOf("${part}");\n`);
  const loader = readFileSync("public/parts.js", "utf8").replace("FILES = []", `FILES = ${JSON.stringify(files)}`);
  writeFileSync(join(folder, "parts.js"), loader + loaders.join(""));
  return files.filter((file) => file.parts.every((part) => ORGANISERS_PARTS.includes(part))).map((file) => file.name);
}
