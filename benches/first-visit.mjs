// A first visit on a slow phone: 1.6 Mbit/s, 150 ms, and the processor slowed 4 times.
import { spawn } from "node:child_process";
import { once } from "node:events";

import { chromium } from "@playwright/test";

import config from "../tests/browser/playwright.config.js";
import { median } from "./page.mjs";

const ADDRESS = "http://127.0.0.1:8790/";

/**
 * The milliseconds from asking for the page to the frame that shows `selector`, with an empty cache.
 * @param {string} folder
 * @param {string} selector
 * @param {string} route
 * @param {number} runs
 */
export async function firstVisit(folder, selector, route = "", runs = 5) {
  const server = spawn("node", ["scripts/serve.mjs", folder, new URL(ADDRESS).port], { env: { ...process.env, GZIP: "1" } });
  await once(server.stdout, "data");
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const times = [];
    for (let run = 0; run <= runs; run++) {
      const page = await browser.newPage({ locale: "es", viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 });
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.addInitScript((selector) => {
        // A browser runs no frame until the styles have arrived.
        const look = () => (document.querySelector(selector)?.checkVisibility() ? setTimeout(() => console.log("shown", performance.now())) : requestAnimationFrame(look));
        requestAnimationFrame(look);
      }, selector);
      const [said] = await Promise.all([page.waitForEvent("console", (message) => message.text().startsWith("shown")), page.goto(ADDRESS + route, { waitUntil: "commit" })]);
      times.push(Number(said.text().split(" ")[1]));
      await page.close();
    }
    // The first run waits for the server to compress the files.
    return median(times.slice(1));
  } finally {
    await browser.close();
    server.kill();
    await once(server, "exit");
  }
}
