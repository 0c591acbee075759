// Stamps a built site with its build, and lists its files with their hashes: node scripts/manifest.mjs FOLDER BUILD
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, build] = process.argv.slice(2);
const NOT_THE_APP = ["files.json", "index.html", "feed.json", "ranking.html", "ranking-by-name.html", "club.webmanifest", "crest.png"];
const STYLES = ["base", "controls", "figures", "club", "calculator", "office", "event", "standings", "night", "print"];

/** @param {string | Buffer} content */
const hash = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

const routeTable = readFileSync(join(import.meta.dirname, "../src/web/app/route/table.rs"), "utf8");
const routes = [...routeTable.matchAll(/"([^"]+)", \w+, (\w+);/g)].map(([, path, program]) => `${path}=${program.toLowerCase()}`);
if (routes.length === 0) throw new Error("the route table could not be read");
const calculatorAddresses = routes.filter((route) => route.endsWith("=app")).map((route) => `#/${route.split("=")[0]}`);

for (const file of ["index.html", "boot.js", "service-worker.js"].map((name) => join(folder, name))) {
  const text = readFileSync(file, "utf8")
    .replaceAll("%BUILD%", build)
    .replace("%ROUTES%", routes.join("&"))
    .replace("%CALCULATOR_ADDRESSES%", JSON.stringify(calculatorAddresses));
  writeFileSync(file, text.replace("%SCRIPT_HASH%", hash(text.match(/<script>(.*?)<\/script>/s)?.[1] ?? "")));
}

// A club's front page takes the place of index.html, so the offline copy is made from this one.
copyFileSync(join(folder, "index.html"), join(folder, "app.html"));
const styles = STYLES.map((name) => readFileSync(join(import.meta.dirname, `../style/${name}.css`), "utf8"));
writeFileSync(join(folder, "style.css"), styles.join("").replace(/\/\*.*?\*\/|\n */gs, " "));

// Each build fetches only the messages whose ids are in it, or in its worker.
for (const name of readdirSync(join(import.meta.dirname, "../src/i18n")).filter((name) => name.endsWith(".ftl"))) {
  const source = readFileSync(join(import.meta.dirname, "../src/i18n", name), "utf8");
  const messages = [...source.matchAll(/^([a-z][\w-]*) =.*\n( .*\n)*/gm)];
  writeFileSync(join(folder, `office-${name}`), messages.filter(([, id]) => !id.startsWith("cli-")).map(([text]) => text).join(""));
  for (const [prefix, programs] of Object.entries({ "": ["app"], "visitor-": ["visitor", "reader"] })) {
    const bytes = programs.map((program) => readFileSync(join(folder, `${program}_bg.wasm`)));
    const used = messages.filter(([, id]) => bytes.some((program) => program.includes(id)));
    writeFileSync(join(folder, prefix + name), used.map(([text]) => text).join(""));
  }
}

const feedSource = readFileSync(join(import.meta.dirname, "../src/format/feed/mod.rs"), "utf8");
const names = readdirSync(folder).filter((name) => !name.startsWith(".") && !NOT_THE_APP.includes(name));
const manifest = {
  build,
  // Publishing never puts an older app in the place of a newer one.
  built_at: Math.floor(Date.now() / 1000),
  feed_version: Number(feedSource.match(/const VERSION: u32 = (\d+)/)?.[1]),
  files: Object.fromEntries(names.sort().map((name) => [name, hash(readFileSync(join(folder, name)))])),
};
writeFileSync(join(folder, "files.json"), JSON.stringify(manifest, null, 1));
