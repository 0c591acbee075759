import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { test as base, expect } from "@playwright/test";

export { expect };

export const TODAY = "2026-12-25";

/** Sets the day that the page takes for today. */
export const setDay = (page, day) => page.clock.setFixedTime(`${day}T12:00:00`);

/** The contexts whose requests to GitHub or Lichess are answered by a stand-in, and so never leave the machine. */
export const withStandIn = new WeakSet();

/** Gives the list that collects panics, breaches of the Content-Security-Policy, and requests to another host. */
function watch(context) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /panicked|Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    const isOutside = /^http(?!:\/\/(127\.0\.0\.1|\w+\.localhost):|s:\/\/\w+\.test\/)/.test(request.url());
    const isAnswered = withStandIn.has(context) && /^https:\/\/(api\.github\.com|utuado\.github\.io|lichess\.org)\//.test(request.url());
    if (isOutside && !isAnswered) faults.push(request.url());
  });
  return faults;
}

export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = watch(context);
    await setDay(context, TODAY);
    await use(context);
    expect(faults).toEqual([]);
  },
  /** Opens a page in a clean profile. */
  device: async ({ browser }, use) => {
    const devices = [];
    await use(async (day = TODAY, options = {}) => {
      const context = await browser.newContext(options);
      devices.push({ context, faults: watch(context) });
      await setDay(context, day);
      return context.newPage();
    });
    for (const { context } of devices) await context.close();
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

export const ours = (name) => join(import.meta.dirname, "../files", name);

/** One of the real files that are not ours to keep. */
export function sample(name) {
  test.skip(!process.env.ESCALAFON_SAMPLES, "ESCALAFON_SAMPLES is not set");
  return join(process.env.ESCALAFON_SAMPLES, name);
}

export const typed = (name, text) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });

export async function open(page, file) {
  await page.goto("#/open");
  await page.locator("input[type=file]").setInputFiles(file);
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const follow = (scope, name) => scope.getByRole("link", { name, exact: true }).click();
export const field = (scope, label) => scope.getByLabel(label, { exact: true });

/** Waits for the ranking to be these rows of "name rating". */
export async function expectRanking(page, expected) {
  const read = (rows) => rows.map((row) => `${row.querySelector("a").textContent} ${row.querySelector(".rating").textContent}`);
  await expect.poll(() => page.getByTestId("ranking").locator("tbody tr").evaluateAll(read)).toEqual(expected);
}

export async function keep(page) {
  await press(page, "Keep as my club");
  await expect(page.getByText("Kept in this browser")).toBeVisible();
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds wrong on the page. Loading axe is slow, so each document gets it only once. */
export async function violations(page) {
  expect(page.frames(), "axe is not loaded into frames").toHaveLength(1);
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE);
  return page.evaluate(async () => {
    // Every rule runs. `resultTypes` only spares axe from describing each element that passed.
    const found = await globalThis.axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
}

/** The page fits a phone, and axe finds nothing on it. */
export async function expectAccessible(page) {
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.getByText("Loading…").filter({ visible: true })).toHaveCount(0);
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(360);
  // What sticks out to the left does not widen the page.
  const leftEdges = await page.locator("select, textarea, input").evaluateAll((fields) => fields.map((field) => field.getBoundingClientRect().left));
  expect(Math.min(0, ...leftEdges), page.url()).toBe(0);
  await page.setViewportSize({ width: 360, height: 4000 });
  expect(await violations(page), page.url()).toEqual([]);
}

/** All that is fetched, gzipped, until the page shows and the network is quiet. The feed is counted only if that is asked for. */
export async function firstVisitBytes(page, url, untilShown, { countsFeed = false } = {}) {
  // The headless shell has no tab, and must not count less than the whole browser. That fetches the app's icon
  // up to three times, and a published site's once.
  const bodies = Array(2).fill(readFileSync(join(import.meta.dirname, "../../public/icon.svg")));
  const counts = (response) => countsFeed || !response.url().endsWith("/feed.json");
  page.on("response", (response) => counts(response) && bodies.push(response.body().catch(() => Buffer.alloc(0))));
  const html = await (await page.goto(url)).text();
  await untilShown();
  await page.waitForLoadState("networkidle");
  const icon = new URL(html.match(/<link rel="icon" href="(.*?)"/)[1], page.url()).href;
  if (!icon.startsWith("data:")) await Promise.all([page.waitForResponse(icon), page.evaluate(async (icon) => void (await (await fetch(icon)).arrayBuffer()), icon)]);
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
}

export function paste(input, text) {
  return input.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Debian's own font is far wider than any phone's. Tests keep it, unless they count what fits a screen. */
export const usePhoneFont = (page) => page.evaluate(() => (document.body.style.fontFamily = "Roboto"));

/** One of the small files that are known to have been read wrongly. */
export const aCase = (name) => join(import.meta.dirname, "../cases", name);

export async function giveDate(page, day = "2026-10-03") {
  await field(page, "Date").fill(day);
  await press(page, "Use this date");
}
