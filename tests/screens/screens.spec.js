// `make screens`: pictures of every page, in target/screens, and the docs' pictures from those.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { settled, visitEveryPage } from "../browser/every-page.js";
import { test } from "../browser/host.js";
import { usePhoneFont } from "../browser/support.js";

const ROOT = join(import.meta.dirname, "../..");
const SCREENS = { phone: { width: 360, height: 740 }, desktop: { width: 1280, height: 800 } };
const SCHEMES = ["light", "dark"];
/** A picture of a longer page stops here. */
const MOST_HEIGHT = 2400;
const DOCS_PICTURES = {
  en: { "screenshot.png": ["today-desktop", "calculator-phone"], "guide.png": ["today-phone", "night-boards-phone", "round-phone", "publish-phone"] },
  es: { "guia.png": ["today-phone", "night-boards-phone", "round-phone", "publish-phone"] },
  vi: {},
};

async function drawScreens(page, path) {
  for (const [screen, size] of Object.entries(SCREENS)) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({ path: `${path}-${screen}.png` });
    // A tall window, and not a full-page picture, leaves the bar of places at the foot.
    const height = await page.evaluate(() => document.documentElement.scrollHeight);
    await page.setViewportSize({ ...size, height: Math.min(height, MOST_HEIGHT) });
    for (const colorScheme of SCHEMES) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${path}-${screen}-${colorScheme}.png` });
    }
    await page.emulateMedia({ colorScheme: "light" });
  }
  await page.setViewportSize(SCREENS.phone);
}

/** Gives the picture of each of its first sheets of paper. */
async function drawPaper(page, path) {
  await page.pdf({ path: `${path}.pdf`, format: "A4" });
  const sheets = Number(String(execFileSync("pdfinfo", [`${path}.pdf`])).match(/Pages: +(\d+)/)[1]);
  return ["1", "2"].slice(0, sheets).map((sheet) => {
    execFileSync("pdftoppm", ["-png", "-r", "70", "-f", sheet, "-singlefile", `${path}.pdf`, `${path}-paper-${sheet}`]);
    return `${path}-paper-${sheet}.png`;
  });
}

const inARow = (pictures) => `<div style="display: flex; align-items: start; gap: 12px; width: max-content; padding: 12px; background: #c9c7bf">
  ${pictures.map((picture) => `<img src="${pathToFileURL(picture)}">`).join("")}</div>`;

async function drawSheet(page, pictures, path) {
  const html = join(ROOT, "target/screens", `sheet-${process.pid}.html`);
  writeFileSync(html, inARow(pictures));
  await page.goto(pathToFileURL(html).href);
  await page.locator("div").screenshot({ path });
  rmSync(html);
}

for (const language of (process.env.ESCALAFON_LANGUAGES ?? "en es").split(" ")) {
  test.describe(() => {
    test.use({ locale: { en: "en-GB", es: "es-ES", vi: "vi-VN" }[language] });

    test(`every page, ${language}`, async ({ page, host, browser }) => {
      const folder = join(ROOT, "target/screens", language);
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(join(folder, "pictures"), { recursive: true });
      const board = await browser.newPage({ viewport: { width: 1700, height: 800 } });
      const picture = (name) => join(folder, "pictures", name);
      let index = "<!doctype html><meta charset=utf-8><title>Screens</title>";

      await visitEveryPage(page, host, language, async (name) => {
        await usePhoneFont(page);
        await drawScreens(page, picture(name));
        const paper = await drawPaper(page, picture(name));
        await settled(page);
        const ofScheme = (scheme) => Object.keys(SCREENS).map((screen) => picture(`${name}-${screen}-${scheme}.png`));
        await drawSheet(board, ofScheme("light"), join(folder, `${name}.png`));
        index += `<h2>${name}</h2>${inARow([...SCHEMES.flatMap(ofScheme), ...paper])}`;
      });

      writeFileSync(join(folder, "index.html"), index);
      for (const [file, names] of Object.entries(DOCS_PICTURES[language])) {
        await drawSheet(board, names.map((name) => picture(`${name}.png`)), join(ROOT, "docs", file));
      }
    });
  });
}
