// Trunk runs this after each build. It adds the styles and the messages, stamps the site with its build, and lists its files.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { hash, stampWithBuild } from "./manifest.mjs";
import { messageFiles } from "./messages.mjs";
import { splitPage } from "./split-wasm.mjs";

const STYLES = ["tokens", "base", "page", "controls", "tables", "figures", "club", "boards", "tournaments", "calculator", "workspace", "forms", "print"];
const LANGUAGES = ["es", "en", "vi"];

const folder = process.env.TRUNK_STAGING_DIR ?? "";
if (!folder) throw new Error("Trunk runs this script, and names the folder");
/** Only scripts/build.sh numbers a build, and has its Wasm cut into parts. */
const build = process.env.ESCALAFON_BUILD;

/**
 * @param {string} name
 * @param {string[]} parts files of `style/`
 */
function addStyles(name, parts) {
  const css = parts.map((part) => readFileSync(`style/${part}.css`, "utf8")).join("");
  writeFileSync(join(folder, name), css);
}

/**
 * @param {string} name
 * @param {(text: string) => string} change
 */
function rewrite(name, change) {
  writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
}

addStyles("style.css", STYLES);
addStyles("embed.css", ["embed"]);

for (const [name, text] of LANGUAGES.flatMap((language) => Object.entries(messageFiles(language)))) {
  writeFileSync(join(folder, name), text);
}

const organisersParts = build ? await splitPage(folder) : [];

// No file has a hash in its name, so the build goes in the query of each that another names.
const id = build ?? "unnumbered";
for (const name of readdirSync(folder).filter((name) => /\.(js|html)$/.test(name) && name !== "service-worker.js")) {
  rewrite(name, (text) => text.replace(/((?:from |import\()"\.\/[\w-]+\.js)"/g, '$1?v=%BUILD%"').replaceAll("%BUILD%", id));
}
// `trunk serve` adds an inline script that reloads the page, and writes the port into it as it serves it.
const inlineScripts = (/** @type {string} */ page) => (build ? hash(page.match(/<script>(.*?)<\/script>/s)?.[1] ?? "") : "unsafe-inline");
rewrite("index.html", (page) => page.replace("%INLINE_SCRIPTS%", inlineScripts(page)));
if (build) {
  // A development build needs no npm package.
  const { transformSync } = await import("esbuild");
  /** @type {{browserslist: string[]}} */
  const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));
  const options = { minify: true, target: browserslist.map((browser) => browser.replace(" >= ", "").toLowerCase()) };
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".js"))) {
    rewrite(name, (script) => transformSync(script, options).code);
  }
  for (const name of ["style.css", "embed.css"]) {
    rewrite(name, (css) => transformSync(css, { ...options, loader: "css" }).code);
  }
}
stampWithBuild(folder, id, organisersParts);
