// Trunk runs this after each build. It adds the stylesheet and the messages, stamps the site with its build, and lists its files with their hashes.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { hash, stampWithBuild } from "./manifest.mjs";

const STYLES = ["base", "controls", "figures", "club", "calculator", "office", "event", "standings", "night", "print"];
const SMALL_PROGRAMS = ["app", "visitor", "reader"];

const project = join(import.meta.dirname, "..");
const folder = process.env.TRUNK_STAGING_DIR;
if (!folder) throw new Error("Trunk runs this script, and names the folder");
// The small programs have no page of their own. The site's build, which follows theirs, takes them in.
if (basename(process.env.TRUNK_HTML_FILE ?? "") === "small-programs.html") process.exit();

/** Only scripts/build.sh numbers a build. Any other has one program, with every page. */
const isRelease = process.env.ESCALAFON_BUILD !== undefined;
const build = process.env.ESCALAFON_BUILD ?? "unnumbered";

/** @param {string} path */
const source = (path) => readFileSync(join(project, path), "utf8");
/** @param {string} name */
const inSite = (name) => join(folder, name);

function addSmallPrograms() {
  for (const name of SMALL_PROGRAMS.flatMap((program) => [`${program}.js`, `${program}_bg.wasm`])) {
    copyFileSync(join(project, "target/small-programs", name), inSite(name));
  }
}

function fillInPageAndLoader() {
  const routeLines = [...source("src/web/app/route/table.rs").matchAll(/"([^"]+)", \w+, (\w+);/g)];
  if (routeLines.length === 0) throw new Error("the route table could not be read");
  const routes = routeLines.map(([, path, program]) => ({ path, program: program.toLowerCase() }));
  const calculators = routes.filter(({ program }) => program === "app").map(({ path }) => `#/${path}`);

  for (const file of ["index.html", "boot.js"].map(inSite)) {
    const text = readFileSync(file, "utf8")
      // The inline script's hash must be of its final text.
      .replaceAll("%BUILD%", build)
      .replace("%FIRST_PROGRAM%", isRelease ? "app" : "office")
      .replace("%ROUTES%", routes.map(({ path, program }) => `${path}=${program}`).join("&"))
      .replace("%CALCULATOR_ADDRESSES%", JSON.stringify(isRelease ? ["", "#/", ...calculators] : []));
    // `trunk serve` adds an inline script that reloads the page, and writes the port into it as it serves it.
    const inlineScripts = isRelease ? hash(text.match(/<script>(.*?)<\/script>/s)?.[1] ?? "") : "unsafe-inline";
    writeFileSync(file, text.replace("%INLINE_SCRIPTS%", inlineScripts));
  }
}

function addStylesheet() {
  const styles = STYLES.map((name) => source(`style/${name}.css`));
  writeFileSync(inSite("style.css"), styles.join("").replace(/\/\*.*?\*\/|\n */gs, " "));
}

/**
 * Each program fetches only the messages whose ids are in it, or in its worker.
 * @param {string} language
 */
function addMessages(language) {
  const topics = readdirSync(join(project, "src/i18n", language)).filter((topic) => topic !== "command.ftl");
  const text = topics.sort().map((topic) => source(`src/i18n/${language}/${topic}`)).join("");
  writeFileSync(inSite(`office-${language}.ftl`), text);
  if (!isRelease) return;
  const messages = [...text.matchAll(/^([a-z][\w-]*) =.*\n( .*\n)*/gm)];
  for (const [prefix, programs] of Object.entries({ "": ["app"], "visitor-": ["visitor", "reader"] })) {
    const bytes = programs.map((program) => readFileSync(inSite(`${program}_bg.wasm`)));
    const used = messages.filter(([, id]) => bytes.some((program) => program.includes(id)));
    writeFileSync(inSite(`${prefix}${language}.ftl`), used.map(([message]) => message).join(""));
  }
}

if (isRelease) addSmallPrograms();
fillInPageAndLoader();
addStylesheet();
readdirSync(join(project, "src/i18n")).filter((name) => existsSync(join(project, "src/i18n", name, "chess.ftl"))).forEach(addMessages);
stampWithBuild(folder, build);
