// Playwright drives only its own build of Firefox, so this one test uses Puppeteer.
import { launch } from "puppeteer-core";

import { onPath } from "./programs.js";
import { expect, ours, test } from "./support.js";

test("in Firefox, the calculator answers, and a workbook is ranked, kept and there after a reload", async ({ baseURL }) => {
  const firefox = await launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox") });
  try {
    const page = await firefox.newPage();
    const texts = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent)).catch(() => []);
    const expectTexts = (selector, expected) => expect.poll(() => texts(selector), { timeout: 30_000 }).toEqual(expected);
    await page.goto(`${baseURL}?lang=en#/calc?rules=fide&date=2025-11-07&rating=2813&k=10&games=2505:0.5`);
    await expectTexts("[data-testid=change]", ["-3.6"]);
    await page.click("a[href='#/open']");
    await (await page.waitForSelector("input[type=file]")).uploadFile(ours("utuado.xlsx"));
    await (await page.waitForSelector("::-p-text(Keep as my club)")).click();
    await page.waitForSelector("::-p-text(Kept in this browser)");
    await page.reload();
    await expectTexts(".ranking .rating", ["1052", "985", "949"]);
  } finally {
    await firefox.close();
  }
});
