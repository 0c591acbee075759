// Playwright drives only its own builds of WebKit and Firefox. So here it runs the tests, and Selenium drives the system's browsers.
import browser from "../browser/playwright.config.js";

export default {
  ...browser,
  outputDir: "../../test-results/engines",
  // A driver has fixed ports.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: [{ name: "webkit" }, { name: "firefox" }],
  // Each test has a host of its own, which it may stop.
  webServer: undefined,
};
