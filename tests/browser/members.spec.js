// What a club's members fetch, and what they keep for use offline.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { expectClub } from "./office.js";
import { test } from "./host.js";
import { writeClub } from "./members-site.js";
import { COMMAND } from "./programs.js";
import { expect, field, firstVisitBytes, follow, press } from "./support.js";

function clubSite(host, kind) {
  host.copyApp("club");
  return writeClub(host.folder("club"), kind, COMMAND);
}

/** Each file of the service worker's caches, with its size when gzipped. */
async function keptFiles(page) {
  const files = await page.evaluate(async () => {
    const found = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const reader = new FileReader();
        reader.readAsDataURL(await (await cache.match(request)).blob());
        await new Promise((resolve) => (reader.onload = resolve));
        found.push([request.url.split("/").pop(), reader.result.split(",").pop()]);
      }
    }
    return found;
  });
  return Object.fromEntries(files.map(([name, base64]) => [name, gzipSync(Buffer.from(base64, "base64")).length]));
}

for (const kind of ["feed.json", "games.json"]) {
  test(`with ${kind}, a first visit to any members' page is within 750 KB, the club's file included`, async ({ host, device }) => {
    test.slow();
    for (const { name, address, shown } of clubSite(host, kind)) {
      const page = await device();
      const untilShown = () => expect(page.locator(shown).first(), name).toBeVisible();
      const bytes = await firstVisitBytes(page, host.url("club") + address, untilShown, { countsFeed: true });
      console.log(`${kind}, ${name}: ${Math.round(bytes / 1000)} KB gzipped`);
      expect.soft(bytes, name).toBeLessThanOrEqual(750_000);
      expect(page.workers(), name).toEqual([]);
      const unfetched = readFileSync(join(host.folder("club"), "en-organiser.ftl"), "utf8").match(/^[a-z]+-[\w-]+(?= =)/gm);
      const text = await page.locator("body").textContent();
      expect(unfetched.filter((id) => text.includes(id)), name).toEqual([]);
      await page.close();
    }
  });

  test(`with ${kind}, a site keeps 1.3 MB for every members' page offline, and the rest for an organiser`, async ({ host, device }) => {
    test.slow();
    const pages = clubSite(host, kind);
    const page = await device(undefined, { serviceWorkers: "allow" });
    await page.goto(host.url("club"));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const bytes = Object.values(await keptFiles(page)).reduce((sum, size) => sum + size);
    console.log(`${kind}, kept for use offline: ${Math.round(bytes / 1000)} KB gzipped`);
    expect.soft(bytes).toBeLessThanOrEqual(1_300_000);

    await page.context().setOffline(true);
    for (const { name, address, shown } of pages) {
      await page.goto("about:blank");
      await page.goto(host.url("club") + address);
      await expect(page.locator(shown).first(), name).toBeVisible();
    }

    await page.context().setOffline(false);
    await follow(page, "For organisers");
    await expect.poll(async () => Object.keys(await keptFiles(page)), { timeout: 30_000 }).toContain("worker_bg.wasm");
    await host.stop();
    await page.reload();
    await field(page, "Club's name").fill("Jueves");
    await press(page, "Create the club");
    await expectClub(page, "Jueves");
  });
}

test("a part of the app that cannot be fetched, or is of another build, is not run", async ({ page, host }) => {
  clubSite(host, "feed.json");
  await page.goto(`${host.url("club")}#/ranking`);
  await expect(page.locator(".frame > main").getByTestId("ranking")).toBeVisible();
  // A module with nothing in it is valid Wasm.
  await page.waitForLoadState("networkidle");
  const body = Buffer.from("0061736d01000000", "hex");
  await page.route("**/part-*", (route) => route.fulfill({ body, contentType: "application/wasm" }));
  await follow(page, "Tournaments");
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await page.unrouteAll();
  await press(page, "Reload");
  await expect(page.getByRole("link", { name: "Winter Open" })).toBeVisible();
});

test("a written sign-up outlasts a new feed and a change of language, with the same link", async ({ page, host }) => {
  clubSite(host, "feed.json");
  await page.goto(`${host.url("club")}#/sign-up`);
  await field(page, "Name").fill("Eva Luz");
  await field(page, "Date of birth").fill("1960-05-04");
  await field(page, "Phone").fill("787 555 0101");
  await field(page, "E-mail").fill("eva@example.org");
  await page.getByRole("checkbox").check();
  await press(page, "Write the message");
  const message = await page.getByTestId("message").textContent();

  await page.route("**/feed.json", async (route) => {
    const feed = await (await route.fetch({ url: route.request().url().replace("pages.localhost", "127.0.0.1") })).json();
    await route.fulfill({ json: { ...feed, club: { ...feed.club, name: "Nuevo nombre" } } });
  });
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("banner")).toContainText("Nuevo nombre");
  await expect(page.getByTestId("message")).toHaveText(message);
  await press(page, "Write the message");
  await field(page, "Language").selectOption("Español");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page.getByTestId("message")).toContainText(message.match(/http\S+/)[0]);
});

test.describe("on a host that redirects x.html to x", () => {
  test.use({ redirectsHtml: true, serviceWorkers: "allow" });

  test("the plain pages and the front page open after the first visit, and offline", async ({ page, host }) => {
    clubSite(host, "feed.json");
    await page.goto(host.url("club"));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const isOffline of [false, true]) {
      if (isOffline) await host.stop();
      for (const name of ["ranking.html", "ranking-by-name.html", "ranking", "embed.html"]) {
        await page.goto(host.url("club") + name);
        await expect(page.locator("tbody tr"), name).toHaveCount(60);
      }
      await page.goto(`${host.url("club")}index.html`);
      await expect(page.locator(".frame > main .front")).toBeVisible();
    }
  });
});
