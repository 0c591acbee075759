// Cuts the page's Wasm into its first file and the parts of `src/web/app/parts.rs`, and optimises each.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { grouped } from "./group-chunks.mjs";
import { hash } from "./manifest.mjs";
import { namedInOrder } from "./order-functions.mjs";

const BUILT = "target/wasm32-unknown-unknown/wasm";
const WORK = "target/split";
/** What Rust's Wasm uses. The chunks lack the section from which Binaryen would learn it. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"]
  .map((name) => `--enable-${name}`);
/** Functions compress better when they are not inlined. A second round of -Oz still finds a little. */
const OPTIMISE = ["-ocimfs", "30", "--low-memory-unused", "--strip-producers", "-Oz", "-Oz"];
/** The chunks' memories are several until they have been merged. */
const MERGE = ["--enable-multimemory", "--skip-export-conflicts"];
/** The parts that no member's page needs on a site with a feed or a games.json. */
const ORGANISERS_PARTS = ["organiser", "worker"];
/** Each file costs a request, and GitHub's page takes only 100 at once. */
const MOST_FILES = { members: 19, organisers: 2 };

const isOrganisers = (/** @type {{parts: string[]}} */ { parts }) => parts.every((part) => ORGANISERS_PARTS.includes(part));

const run = promisify(execFile);
/** @param {string} name */
const inWork = (name) => join(WORK, name);

/**
 * What it writes has no names.
 * @param {string} from
 * @param {string} to
 * @param {string[]} passes
 */
const wasmOpt = (from, to, passes) => run("wasm-opt", [...FEATURES, ...passes, from, "-o", to]);

/**
 * @param {string} name a file in the working folder
 * @param {string} folder
 */
async function addOptimised(name, folder) {
  const file = join(folder, name);
  await wasmOpt(inWork(name), file, OPTIMISE);
  writeFileSync(file, namedInOrder(readFileSync(file)));
  await wasmOpt(file, file, ["--reorder-functions-by-name"]);
}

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
 * Each chunk imports the same memory, table and stack pointer. Merged with this module, they import each once.
 * @param {string} chunk any of them, for the sizes
 */
async function sharedImports(chunk) {
  const { stdout } = await run("wasm-opt", [...FEATURES, chunk, "--print"], { maxBuffer: 1e8 });
  const [, pages] = stdout.match(/\(memory \S+ (\d+)/) ?? [];
  const [, functions] = stdout.match(/\(table \S+ ([\d ]+) funcref/) ?? [];
  return `(module
    (memory (export "memory") (import "app" "memory") ${pages})
    (table (export "__indirect_function_table") (import "app" "__indirect_function_table") ${functions} funcref)
    (global (export "__wasm_split_shared0") (import "app" "__wasm_split_shared0") (mut i32)))`;
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {string} wasm
 * @param {string[]} options wasm-bindgen's
 */
async function addProgram(folder, name, wasm, options) {
  await run("wasm-bindgen", ["--target", "web", "--no-typescript", ...options, "--out-dir", WORK, wasm]);
  await addOptimised(`${name}_bg.wasm`, folder);
  const script = readFileSync(inWork(`${name}.js`), "utf8");
  writeFileSync(join(folder, `${name}.js`), script.replaceAll('from "./__wasm_split.js"', 'from "./parts.js"'));
}

/**
 * Replaces the page's Wasm and script in a built site, and adds the program of a first visit.
 * @param {string} folder
 * @returns {Promise<string[]>} the files that a club's members do without
 */
export async function splitPage(folder) {
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  await run("wasm-split-cli", [join(BUILT, "app.wasm"), WORK, "--out-name", "app"]);
  await Promise.all([
    addProgram(folder, "app", inWork("app.wasm"), ["--keep-lld-exports", "--no-demangle"]),
    addProgram(folder, "calculator", join(BUILT, "calculator.wasm"), []),
  ]);

  const groups = chunks().sort((one, other) => one.bytes - other.bytes);
  writeFileSync(inWork("shared.wat"), await sharedImports(groups[0].chunks[0]));
  const files = [];
  // A member keeps every file that has any of their code, so the organiser's own is never joined to it.
  const forMembers = grouped(groups.filter((group) => !isOrganisers(group)), MOST_FILES.members);
  const forOrganisers = grouped(groups.filter(isOrganisers), MOST_FILES.organisers);
  for (const [at, group] of [...forMembers, ...forOrganisers].entries()) {
    const name = `part-${at + 1}.wasm`;
    // wasm-merge stumbles over the names of their data.
    await Promise.all(group.chunks.map((chunk) => wasmOpt(chunk, `${chunk}.nameless`, [])));
    const modules = group.chunks.flatMap((chunk) => [`${chunk}.nameless`, chunk]);
    await run("wasm-merge", [...FEATURES, ...MERGE, inWork("shared.wat"), "__wasm_split", ...modules, "-o", inWork(name)]);
    await addOptimised(name, folder);
    files.push({ name, integrity: hash(readFileSync(join(folder, name))), parts: group.parts });
  }

  const parts = [...new Set(files.flatMap((file) => file.parts))];
  const loaders = parts.map((part) => `export const __wasm_split_load_${part} = loaderOf("${part}");\n`);
  const loader = readFileSync("public/parts.js", "utf8").replace("FILES = []", `FILES = ${JSON.stringify(files)}`);
  writeFileSync(join(folder, "parts.js"), loader + loaders.join(""));
  return [...files.filter(isOrganisers).map((file) => file.name), "calculator.js", "calculator_bg.wasm"];
}
