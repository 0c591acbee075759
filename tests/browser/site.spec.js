import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";

import { DATA_SECTION, section } from "../../scripts/wasm-file.mjs";
import { expect, field, firstVisitBytes, follow, test } from "./support.js";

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
  expect([...(await ids("en-members.ftl")), ...(await ids("en-organiser.ftl"))].filter((id) => id.includes("-") && data.includes(id) && !fetched.includes(id))).toEqual([]);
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
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tính hệ số cờ vua");
    await field(page, "Ngôn ngữ").selectOption("Español");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("Tính hệ số cờ vua");
    await expect(page.getByTestId("change")).toHaveText("-3,6");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await page.goto("?lang=en#/guide");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("How ratings work");
  });
});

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
