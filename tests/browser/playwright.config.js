import { defineConfig } from "@playwright/test";

import { onPath } from "./programs.js";

const port = process.env.ESCALAFON_TEST_PORT ?? "8791";
// `target/site` is what `trunk serve` and `trunk build` write.
const site = process.env.ESCALAFON_SITE ?? "dist";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    // Under a sub-path, as on GitHub Pages. The app writes no link to "127.0.0.1", so it gets a name, which browsers resolve themselves.
    baseURL: `http://app.localhost:${port}/club/site/`,
    locale: "en-GB",
    viewport: { width: 360, height: 740 },
    serviceWorkers: "block",
    actionTimeout: 15_000,
    launchOptions: {
      // The headless shell is Chromium without its toolbars, which the whole browser builds anew for every test.
      // With none of these, Playwright uses its own download.
      executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? onPath("chromium"),
      args: ["--disable-quic", "--disable-sync"],
    },
  },
  webServer: { command: `node scripts/serve.mjs ${site} ${port} /club/site/`, cwd: "../..", port: Number(port) },
});
