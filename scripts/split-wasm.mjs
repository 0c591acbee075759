// Cuts the page's Wasm into its first file and the parts of `src/web/app/parts.rs`, and optimises each.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { hash } from "./manifest.mjs";

const BUILT = "target/wasm32-unknown-unknown/wasm/app.wasm";
const WORK = "target/split";
/** What Rust's Wasm uses. The parts lack the section from which wasm-opt would learn it. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];
/** Functions that are alike compress better side by side, and when they are not inlined. */
const OPTIMISE = ["-ocimfs", "30", "--low-memory-unused", "--strip-producers", "-Oz", "--reorder-functions-by-name"];

/**
 * @param {string} from
 * @param {string} to
 */
const optimise = (from, to) => promisify(execFile)("wasm-opt", [...FEATURES.map((name) => `--enable-${name}`), ...OPTIMISE, from, "-o", to]);

/**
 * Replaces the page's Wasm and script in a built site.
 * @param {string} folder
 * @param {string} build
 */
export async function splitPage(folder, build) {
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  execFileSync("wasm-split-cli", [BUILT, WORK, "--out-name", "app"]);
  const bindgen = ["--target", "web", "--no-typescript", "--keep-lld-exports", "--no-demangle"];
  execFileSync("wasm-bindgen", [...bindgen, "--out-dir", WORK, join(WORK, "app.wasm")]);

  let loader = readFileSync(join(WORK, "__wasm_split.js"), "utf8");
  const addPart = async (/** @type {RegExpExecArray} */ [request, name]) => {
    const file = `part-${name.replace(/^(split|chunk)_/, "")}.wasm`;
    await optimise(join(WORK, `${name}.wasm`), join(folder, file));
    // A part of another build would corrupt the page's memory.
    const integrity = hash(readFileSync(join(folder, file)));
    loader = loader.replace(request, `fetch("${file}?v=${build}", { integrity: "${integrity}" })`);
  };
  const requests = [...loader.matchAll(/fetch\(new URL\("\.\/(\w+)\.wasm", import\.meta\.url\)\)/g)];
  if (requests.length === 0) throw new Error("wasm-split's loader names no part");
  await Promise.all([optimise(join(WORK, "app_bg.wasm"), join(folder, "app_bg.wasm")), ...requests.map(addPart)]);

  // GitHub Pages leaves out a file whose name begins with an underscore.
  writeFileSync(join(folder, "parts.js"), loader);
  const script = readFileSync(join(WORK, "app.js"), "utf8");
  writeFileSync(join(folder, "app.js"), script.replace(/from ["']\.\/__wasm_split\.js["']/g, 'from "./parts.js"'));
}
