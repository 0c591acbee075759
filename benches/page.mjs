// The release build in Chromium: a very large file, and a result entered in a large club.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";

import { chromium } from "@playwright/test";

import config from "../tests/browser/playwright.config.js";

const ADDRESS = "http://127.0.0.1:8790/";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * @template T
 * @param {(page: Page) => Promise<T>} measure
 * @returns {Promise<T>}
 */
async function inBrowser(measure) {
  const server = spawn("node", ["scripts/serve.mjs", "dist", new URL(ADDRESS).port]);
  await once(server.stdout, "data");
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
    page.setDefaultTimeout(120_000);
    await page.goto(`${ADDRESS}#/open`);
    return await measure(page);
  } finally {
    await browser.close();
    server.kill();
  }
}

/**
 * Does something in the page, and gives the milliseconds until the frame that shows its outcome.
 * @param {Page} page
 * @param {{click?: string, type?: [string, string], hash?: string}} action
 * @param {[string, string]} outcome a selector, and text that it must have
 * @returns {Promise<number>}
 */
function timed(page, action, outcome) {
  return page.evaluate(
    async ([{ click, type, hash }, [selector, text]]) => {
      const find = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
      const start = performance.now();
      if (click) find(click).click();
      if (type) Object.assign(find(type[0]), { value: type[1] }).dispatchEvent(new Event("input", { bubbles: true }));
      if (hash) location.hash = hash;
      await new Promise((shown) => {
        const watcher = new MutationObserver(() => find(selector)?.textContent?.includes(text) && shown(watcher.disconnect()));
        watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    /** @type {const} */ ([action, outcome]),
  );
}

/** @param {string} file */
export const largeFile = (file) =>
  inBrowser(async (page) => {
    const input = await page.waitForSelector("input[type=file]");
    const seen = await page.evaluateHandle(() => {
      const seen = { longest: 0, steps: new Set(), chosen: 0, ranked: 0 };
      // The page keeps the time, since Playwright looks for an element only twice a second.
      addEventListener("input", () => (seen.chosen ||= performance.now()), true);
      const noteRanking = () => document.querySelector("[data-testid=ranking]") && (seen.ranked ||= performance.now());
      new MutationObserver(noteRanking).observe(document.body, { subtree: true, childList: true });
      new PerformanceObserver((tasks) => (seen.longest = Math.max(seen.longest, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
      setInterval(() => seen.steps.add(document.querySelector("progress")?.value), 20);
      return seen;
    });
    await input.setInputFiles(file);
    await page.getByTestId("ranking").waitFor();
    const opening = await seen.evaluate(({ chosen, ranked }) => ranked - chosen);
    await page.getByTestId("ranking").locator("tbody tr").nth(199).waitFor();
    const top = await page.getByTestId("ranking").locator("tbody tr").evaluateAll((rows) => rows.map((row) => `${row.querySelector("a")?.textContent},${row.querySelector(".rating")?.textContent}`));
    const slowestFrame = await page.evaluate(async () => {
      let slowest = 0;
      for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < 100; frame++) {
        scrollBy(0, 100);
        const now = await new Promise(requestAnimationFrame);
        [slowest, last] = [Math.max(slowest, now - last), now];
      }
      return slowest;
    });
    const searches = [];
    for (const name of ["41234", "27182", "31415", "16180", "14142"]) searches.push(await timed(page, { type: ["input[type=search]", name] }, [".ranking tbody tr", name]));
    return { opening, top, slowestFrame, search: median(searches), ...(await seen.evaluate(({ longest, steps }) => ({ longest, steps: steps.size - 1 }))) };
  });

/**
 * Chromium slows only the page's own thread, so the worker is made to wait in proportion to each task that it runs.
 * @param {Page} page
 */
async function slowable(page) {
  const browser = await page.context().newCDPSession(page);
  const [worker] = page.workers();
  const probe = await worker.evaluateHandle(() => {
    const [probe, { put }, queue] = [{ bytes: 0, rate: 1, waited: 0 }, IDBObjectStore.prototype, queueMicrotask];
    // All of the worker's Rust runs in microtasks.
    globalThis.queueMicrotask = (task) =>
      queue(() => {
        const start = performance.now();
        task();
        const end = start + probe.rate * (performance.now() - start);
        probe.waited += Math.max(0, end - performance.now());
        while (performance.now() < end);
      });
    IDBObjectStore.prototype.put = function (/** @type {string} */ text, /** @type {IDBValidKey} */ key) {
      probe.bytes += text.length;
      return put.call(this, text, key);
    };
    return probe;
  });
  const slowBy = async (/** @type {number} */ rate) => {
    await browser.send("Emulation.setCPUThrottlingRate", { rate });
    await probe.evaluate((probe, rate) => void (probe.rate = rate), rate);
  };
  return { probe, slowBy };
}

/**
 * From the tap to the first screenful of round 7, slowed 4 times. The round is taken back after each run.
 * @param {string} file
 */
export const pairing = (file) =>
  inBrowser(async (page) => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByRole("button", { name: "Keep as my club" }).click();
    await page.getByText("Kept in this browser").waitFor();
    await page.goto(`${ADDRESS}#/events?${page.url().split("?")[1]}`);
    await page.getByRole("link", { name: /under way/ }).click();
    await page.getByRole("link", { name: "Rounds" }).click();
    await (await slowable(page)).slowBy(4);
    const times = [];
    for (let run = 0; run < 7; run++) {
      await page.getByLabel("Round", { exact: true }).selectOption("6");
      await page.getByRole("button", { name: "Pair round 7" }).waitFor();
      await page.waitForTimeout(500);
      times.push(await timed(page, { click: ".button.main" }, [".round:has(.boards li) h2", "Round 7"]));
      await page.getByRole("button", { name: "More", exact: true }).click();
      await page.getByRole("button", { name: "Take back round 7" }).click();
    }
    return median(times);
  });

/** @param {string} file */
export const resultEntry = (file) =>
  inBrowser(async (page) => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByRole("button", { name: "Keep as my club" }).click();
    await page.getByText("Kept in this browser").waitFor();
    const source = page.url().split("?")[1];
    const { probe, slowBy } = await slowable(page);
    const figures = [];
    let entered = 0;
    for (const rate of [1, 4]) {
      await slowBy(rate);
      const [saves, lists] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
      for (let run = 0; run < 9; run++, entered++) {
        await page.goto(`${ADDRESS}#/club/results?${source}`);
        await page.getByLabel("Clock").fill("90+30");
        for (const [at, side] of ["#white", "#black"].entries()) {
          await page.locator(side).fill(String(101 + 2 * entered + at));
          await page.locator(".picker button").first().click();
        }
        saves.push(await timed(page, { click: ".result-buttons button" }, [".saved", "Saved"]));
        await page.waitForTimeout(300);
        lists.push(await timed(page, { hash: `#/ranking?${source}` }, [".ranking", "Player"]));
      }
      figures.push({ rate, save: median(saves), list: median(lists) });
    }
    assert(await probe.evaluate(({ waited }) => waited > 0), "the worker was not slowed");
    return { figures, bytes: (await probe.evaluate(({ bytes }) => bytes)) / entered };
  });

/**
 * Each run reloads the page, so that nothing is left from the one before.
 * @param {string} file a club file
 */
export const publishing = (file) =>
  inBrowser(async (page) => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.waitForURL(/source=(?!file)/);
    const source = page.url().match(/source=\w+/)?.[0];
    const [updates, players] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let run = 0; run < 5; run++) {
      await page.goto(`${ADDRESS}#/ranking?${source}`);
      await page.reload();
      const player = await page.locator(".ranking tbody a").first().getAttribute("href");
      players.push(await timed(page, { hash: player ?? "" }, ["main:has([data-testid=restated])", ""]));
      await page.goto(`${ADDRESS}#/club/publish?${source}`);
      await page.getByText(/200 players/).waitFor();
      const start = performance.now();
      await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download the update" }).click()]);
      updates.push(performance.now() - start);
    }
    return { update: median(updates), player: median(players) };
  });
