import { readFileSync } from "node:fs";
import { join } from "node:path";

import { visitEveryPage } from "./every-page.js";
import { test } from "./host.js";
import { expect, violations } from "./support.js";

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };
/** The desktop at 200 % zoom. */
const ZOOMED = { width: 640, height: 400 };

function declaredRoutes() {
  const tables = ["router.rs", "organiser/mod.rs"].map((file) => readFileSync(join(import.meta.dirname, "../../src/web/app", file), "utf8"));
  return [...tables.join("").matchAll(/^ {4}[A-Z_]+ = "(.+?)",/gm)].map(([, path]) => path);
}

async function expectToFit(page, size, name) {
  await page.setViewportSize(size);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name} at ${size.width} px`).toBe(size.width);
}

/** The controls that something else is drawn over, even once they are scrolled to. */
const coveredControls = (page) =>
  page.locator(":is(dialog[open], body:not(:has(dialog[open]))) :is(a[href], button, select, input)").evaluateAll((controls) =>
    controls.flatMap((control) => {
      if (!control.checkVisibility()) return [];
      control.scrollIntoView({ block: "center", inline: "center" });
      const [{ x, y, width, height }] = control.getClientRects();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      return control.contains(top) || control.labels?.[0]?.contains(top) ? [] : [control.outerHTML];
    }),
  );

const WALKS = [
  { language: "en", locale: "en-GB", colorScheme: "light", size: PHONE },
  { language: "es", locale: "es-ES", colorScheme: "dark", size: PHONE },
  { language: "vi", locale: "vi-VN", colorScheme: "light", size: DESKTOP },
];

for (const { language, locale, colorScheme, size } of WALKS) {
  test.describe(`${language}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test(`every route passes axe at ${size.width} px, and works on a phone, with large text and at 200 % zoom`, async ({ page, host }) => {
      test.setTimeout(900_000);
      const visited = new Set();
      page.on("framenavigated", (frame) => visited.add(new URL(frame.url()).hash.slice("#/".length).split("?")[0]));

      await visitEveryPage(page, host, language, async (name) => {
        await expectToFit(page, ZOOMED, name);
        expect.soft(await coveredControls(page), name).toEqual([]);
        await expectToFit(page, { width: size.width, height: 4000 }, name);
        expect.soft(await violations(page), name).toEqual([]);
        await expectToFit(page, PHONE, name);
        await page.evaluate(() => (document.documentElement.style.fontSize = "150%"));
        await expectToFit(page, PHONE, `${name} with large text`);
        await page.evaluate(() => (document.documentElement.style.fontSize = ""));
      });

      expect(declaredRoutes().length).toBeGreaterThan(40);
      expect(declaredRoutes().filter((path) => !visited.has(path))).toEqual([]);
    });
  });
}
