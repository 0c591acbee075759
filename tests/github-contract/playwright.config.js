// `make check-github` runs this against the address that it is given, and tests/browser/github-contract.spec.js against the stand-in.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results/github-contract",
  globalSetup: "./guard.js",
  // In order, since a repository is empty only once.
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  reporter: "list",
});
