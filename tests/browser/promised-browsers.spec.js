// package.json's browserslist is the promise. The texts must repeat it, and the linters must hold the code to it.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ESLint } from "eslint";
import stylelint from "stylelint";

import { expect, test } from "./support.js";

const ROOT = join(import.meta.dirname, "../..");
const read = (name) => readFileSync(join(ROOT, name), "utf8");

test("the README and the page that cannot start name the promised versions", () => {
  const promised = JSON.parse(read("package.json")).browserslist.filter((browser) => !browser.startsWith("iOS")).map((browser) => browser.replace(">= ", ""));
  const named = (name) => read(name).match(/(Safari|Chrome|Firefox) \d+(\.\d+)?/g);
  expect(named("README.md")).toEqual(promised);
  expect(named("index.html")).toEqual([...promised, ...promised, ...promised]);
});

test("a newer feature in a style sheet fails the linter", async () => {
  const rules = async (code) => (await stylelint.lint({ code, codeFilename: join(ROOT, "style/planted.css"), cwd: ROOT })).results[0].warnings.map(({ rule }) => rule);
  expect(await rules("a:has(b) { color: red; }")).toEqual([]);
  expect(await rules("a { color: color-mix(in srgb, red, blue); }")).toEqual(["plugin/browser-compat"]);
  expect(await rules("a { & b { color: red; } }")).toEqual(["plugin/no-unsupported-browser-features"]);
});

test("a newer feature in a script fails the linter, also in index.html", async () => {
  const eslint = new ESLint({ cwd: ROOT });
  const faults = async (code, filePath = "public/planted.js") => (await eslint.lintText(code, { filePath }))[0].messages.map(({ message }) => message);
  expect(await faults("structuredClone({});")).toEqual([]);
  expect(await faults("if (location.hash) requestIdleCallback(() => {});")).toEqual([expect.stringContaining("not supported in Safari 16.4")]);
  expect(await faults("location.hash.split().toSorted();")).toEqual([expect.stringContaining("not supported in Chrome 106")]);
  expect(await faults("JSON.parse(URL.parse('a'));")).toEqual([expect.stringContaining("'URL.parse' is restricted")]);
  expect(await faults("/a/v.test('a');")).toEqual([expect.stringContaining("Invalid regular expression flag")]);
  expect(await faults("<script>Promise.withResolvers();</script>", "index.html")).toEqual([expect.stringContaining("not supported in Safari 16.4")]);
});
