import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";

import { DATA_SECTION, section } from "../../scripts/wasm-file.mjs";
import { visit } from "./office.js";
import { expect, expectAccessible, field, firstVisitBytes, follow, open, ours, press, test } from "./support.js";

test("a first visit opens the calculator within 350 KB gzipped", async ({ page }) => {
  const bytes = await firstVisitBytes(page, "", () => expect(page.getByTestId("what-if")).toBeVisible());
  console.log(`first visit: ${Math.round(bytes / 1000)} KB gzipped`);
  expect(bytes).toBeLessThanOrEqual(350_000);
});

test("the program of a first visit names no message that it does not fetch", async ({ request, baseURL }) => {
  const file = async (name) => (await request.get(baseURL.replace("app.localhost", "127.0.0.1") + name)).body();
  const ids = async (name) => String(await file(name)).match(/^[a-z][\w-]*(?= =)/gm);
  const fetched = await ids("en.ftl");
  const data = section(await file("calculator_bg.wasm"), DATA_SECTION);
  expect(fetched.filter((id) => data.includes(id)).length).toBeGreaterThan(100);
  // A single word may be there by chance.
  expect((await ids("en-all.ftl")).filter((id) => id.includes("-") && data.includes(id) && !fetched.includes(id))).toEqual([]);
});

test("the policy blocks inline script", async ({ browser, baseURL }) => {
  const page = await browser.newPage();
  await page.goto(baseURL);
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(/Content Security Policy/);
  await page.close();
});

test("the page says so when the app cannot start", async ({ page }) => {
  await page.route("**/*.wasm*", (route) => route.abort());
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("could not start");
  await expect(page.getByRole("row", { name: "+200" })).toHaveText("+200+15+5−5");
});

test.describe("in a Vietnamese browser", () => {
  test.use({ locale: "vi-VN" });

  test("the language is the browser's until another is chosen or linked", async ({ page }) => {
    await page.goto("#/calc?rating=2813&k=10&games=2505:0.5");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Thay đổi hệ số");
    await field(page, "Ngôn ngữ").selectOption("Español");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("Thay đổi hệ số");
    await expect(page.getByTestId("change")).toHaveText("-3,6");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await page.goto("?lang=en#/guide");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("How ratings work");
  });
});

const PAGES = [
  "#/calc",
  "#/calc?rules=utuado&rating=1780&games=1850:1,2300:0.5f,1700,19oo&detail=1",
  "#/calc?rating=1780&games=1850:1,1700&games2=1900&target=1800",
  "#/calc/first",
  "#/calc/norm?games=2400:1",
  "#/calc/event?p1=A&r1=1400&p2=B&results=1-2:0",
  "#/guide?source=demo",
  "#/ranking",
  "#/open",
  "#/club",
  "#/nowhere",
  "#/compare?source=demo",
  "#/front?source=demo",
  "#/download?source=demo",
  "#/ranking?source=demo",
];

const OFFICE_PAGES = [
  [],
  ["Enter results"],
  ["Reported games"],
  ["Reported games", "Write down"],
  ["Reported games", "Eva"],
  ["Players"],
  ["Players", "Dani"],
  ["Games"],
  ["Games", "Ana"],
  ["Name and rules"],
  ["Changes and undo"],
  ["Add games from a file"],
  ["Export to Excel or PGN"],
  ["Tournaments"],
  ["Tournaments", "Start a tournament"],
  ["Publish"],
  ["Publish", "Print or send"],
  ["Publish", "Print or send", "Poster"],
  ["Publish", "Print or send", "WhatsApp"],
  ["Crest, colour"],
  ["Other clubs"],
];

for (const colorScheme of ["light", "dark"]) {
  test(`every page fits a phone and passes axe, ${colorScheme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const check = () => expectAccessible(page);
    for (const route of PAGES) {
      await page.goto(route);
      await check();
    }
    await follow(page, "Amparo Quiñones");
    await expect(page.getByTestId("history")).toBeVisible();
    await check();
    await follow(page, "What if I play…");
    await field(page, "Opponent 1").selectOption({ index: 1 });
    await check();
    await open(page, ours("version-1/club.json"));
    await expect(page.getByTestId("ranking")).toBeVisible();
    for (const links of OFFICE_PAGES) {
      await visit(page, ...links);
      await check();
    }
    await open(page, ours("swiss.trf"));
    await press(page, "Keep as my club");
    await expect(page.getByText("Kept in this browser")).toBeVisible();
    await visit(page, "Tournaments", "Abierto");
    await press(page, "Reopen the tournament");
    for (const part of ["Standings", "Rounds", "Crosstable", "New ratings"]) {
      await follow(page, part);
      await check();
    }
  });
}

test("an address that is no page says so", async ({ page }) => {
  await page.goto("#/nowhere");
  await expect(page.getByRole("alert")).toContainText("There is no page at this address");
});

test("no Wasm file holds a path of the machine that built it", () => {
  const files = readdirSync(new URL("../../dist", import.meta.url)).filter((name) => name.endsWith(".wasm"));
  expect(files).toEqual(expect.arrayContaining(["app_bg.wasm", "calculator_bg.wasm", "part-1.wasm", "worker_bg.wasm"]));
  for (const name of files) {
    const bytes = readFileSync(new URL(`../../dist/${name}`, import.meta.url));
    expect(bytes.includes(`${homedir()}/`), name).toBe(false);
  }
});

test("the calculator outlasts a failed fetch of the whole app, which is tried again", async ({ page, context }) => {
  await page.goto("");
  await field(page, "My rating").fill("1777");
  await context.setOffline(true);
  await page.evaluate(() => (location.hash = "#/calc/norm"));
  await expect(page.getByRole("alert")).toContainText("could not start");
  await page.goBack();
  await expect(field(page, "My rating")).toHaveValue("1777");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await context.setOffline(false);
  await follow(page, "Open a file");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Open a file of games");
});
