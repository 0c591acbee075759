import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { stampWithBuild } from "../../scripts/manifest.mjs";
import { test } from "./host.js";
import { expect, expectRanking, field, follow, ours, press } from "./support.js";

test.use({ serviceWorkers: "allow" });

const RAPID = ["Beto 1052", "Ana 985", "Caro 949"];
const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function importWorkbook(page) {
  await follow(page, "Open a file");
  await page.locator("input[type=file]").setInputFiles(ours("utuado.xlsx"));
  await expectRanking(page, RAPID);
}

test("after one visit the app can be installed and works with no network, import included", async ({ page, context }) => {
  await page.goto("");
  await untilKept(page);
  const { errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  await context.setOffline(true);
  await page.goto("?lang=en");
  await importWorkbook(page);
  await expect(page.getByText("could not be fetched")).toHaveCount(0);
});

test("a new version is offered, waits for the user, and is never mixed with the old", async ({ page, context, host }) => {
  host.copyApp("app");
  const file = (name) => join(host.folder("app"), name);
  await page.goto(host.url("app"));
  await untilKept(page);
  const look = () => page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));

  const { build } = JSON.parse(readFileSync(file("files.json")));
  writeFileSync(file("service-worker.js"), readFileSync(file("service-worker.js"), "utf8").replace(build, "%BUILD%"));
  appendFileSync(file("base.txt"), "new");
  writeFileSync(file("index.html"), readFileSync(file("index.html"), "utf8").replace("<body>", '<body class="next">'));
  writeFileSync(file("worker_bg.wasm"), "the next version's, which this page could not use");
  stampWithBuild(host.folder("app"), "next");

  await test.step("half uploaded, it is not taken", async () => {
    appendFileSync(file("base.txt"), " and more");
    await look();
    await page.waitForFunction(async () => !(await navigator.serviceWorker.ready).installing);
    await page.reload();
    await expect(field(page, "My rating")).toBeVisible();
    await expect(page.locator("body.next").or(page.getByText("A new version is ready"))).toHaveCount(0);
    writeFileSync(file("base.txt"), "new");
  });

  await field(page, "My rating").fill("1777");
  await look();
  await expect(page.getByText("A new version is ready")).toBeVisible();
  await expect(field(page, "My rating")).toHaveValue("1777");
  const other = await context.newPage();
  await other.goto(host.url("app"));
  await expect(other.locator("body.next")).toHaveCount(0);
  await press(other, "Update now");
  await expect(other.locator("body.next")).toHaveCount(1);

  // The first tab was not reloaded, and still gets its own version's worker.
  await importWorkbook(page);
  await expect(page.locator("body.next")).toHaveCount(0);
});
