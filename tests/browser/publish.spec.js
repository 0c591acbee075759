import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { settled } from "./every-page.js";
import { test } from "./host.js";
import { addPlayer, backup, createClub, download, expectClub, expectSaved, linkIn, more, openResults, save, visit, win } from "./office.js";
import { expect, expectAccessible, expectRanking, field, firstVisitBytes, follow, open, ours, press, typed } from "./support.js";

const VERSION_1 = ["Eva 1217", "Beto 1128", "Ana 985", "Caro 878"];

async function publish(page, host, button = "Download my site") {
  await visit(page, "Publish");
  return host.upload("club", await download(page, button));
}

function siteWithFeed(host, site, change = (text) => text) {
  host.copyApp(site);
  writeFileSync(join(host.folder(site), "feed.json"), change(readFileSync(ours("version-1/feed.json"), "utf8")));
}

test("from the organiser's zip, through a report and a dispute, to the visitor's new number", async ({ page, host, device }) => {
  test.slow();
  await createClub(page, "Club de Utuado");
  for (const name of ["Ana", "Beto"]) await addPlayer(page, name);
  await visit(page, "Publish");
  await field(page, "The site's address").fill(`${host.url("club")}index.html#/ranking`);
  await save(page);
  await publish(page, host);

  const [ana, beto] = [await device(), await device()];
  await ana.goto(host.url("club"));
  await expect(ana.getByRole("navigation", { name: "Main" }).getByRole("link")).toHaveText(["Ranking", "Calculator", "Report"]);
  await follow(ana, "Report");
  await expect(ana.getByText("Nothing reaches the club until you send")).toBeVisible();
  for (const [label, option] of [["I am", "Ana · Player 101"], ["Opponent", "Beto · Player 102"], ["I had", "White"], ["My result", "Win"]]) await field(ana, label).selectOption(option);
  await field(ana, "Clock").fill("10+5");
  await field(ana, "Date").fill("2026-10-25");
  await press(ana, "Write the message");
  await expect(ana.getByText("The game was 61 days before the report")).toBeVisible();
  await field(ana, "Date").fill("2026-10-26");
  await press(ana, "Write the message");
  const report = await linkIn(ana);
  expect(await ana.getByRole("link", { name: "WhatsApp" }).last().getAttribute("href")).toContain(encodeURIComponent(report));
  await expectAccessible(ana);

  await beto.goto(report);
  await expect(beto.getByText("their club is not kept in this browser")).toBeVisible();
  for (let times = 0; times < 2; times++) {
    await page.goto(report);
    await expect(page.getByTestId("state")).toContainText("not been told yet");
  }
  await save(page, "Write the opponent's notice");
  const notice = await linkIn(page);
  expect(notice.startsWith(host.url("club"))).toBe(true);

  await beto.goto(notice);
  await press(beto, "That is not what happened");
  await field(beto, "Result").selectOption("Beto won");
  await press(beto, "Write the message");
  await expectAccessible(beto);
  await visit(page, "Reported games");
  await expect(page.getByRole("link", { name: /Ana – Beto/ })).toHaveCount(1);
  await page.getByText("Paste a player's message").click();
  await page.getByLabel("The message, with its link").fill(await beto.getByTestId("message").textContent());
  await press(page, "Open it");
  await expect(page.getByTestId("state")).toContainText("Disputed");
  await save(page, "Confirm Beto's version");

  await publish(page, host, "Download the update");
  await ana.goto(host.url("club"));
  await expectRanking(ana, ["Beto 1162", "Ana 838"]);
  await follow(ana, "Ranking");
  await expect(ana.getByText("Calculated on 25 Dec 2026 with 1 game.")).toBeVisible();
  await follow(ana, "Ana");
  await expect(ana.getByTestId("restated")).toContainText("October 2026: from 1000 to 838");
  await field(ana, "This is me").check();
  await ana.goto(host.url("club"));
  await expect(ana.getByRole("link", { name: "My page: Ana" })).toBeVisible();

  await follow(ana, "Calculator");
  await expect(ana.getByText(/Ana now: 838/)).toBeVisible();
  await expect(ana.getByRole("link", { name: "First rating" })).toBeVisible();

  await beto.goto(`${host.url("club")}#/sign-up`);
  for (const [label, text] of [["Name", "Caro"], ["Date of birth", "1950-01-01"]]) await field(beto, label).fill(text);
  await field(beto, "I accept the club's terms").check();
  await press(beto, "Write the message");
  await page.goto(await linkIn(beto));
  await expect(page.getByTestId("message")).toHaveText(/^Welcome, Caro. Your player number is 103.\s+http\S+#\/welcome\?/);
});

test("no private field is in any published file, and markup stays text", async ({ page, host, device }) => {
  const [marker, markup] = ["zq7marker", "<img src=x onerror=alert(1)>"];
  await createClub(page, markup);
  const fields = { "Date of birth": "1931-07-19", "E-mail": `${marker}@example.org`, Phone: marker, "Parent or guardian, for a minor": marker };
  await addPlayer(page, "Ana", fields);
  await addPlayer(page, `Beto ${marker}`);
  await openResults(page);
  await win(page, "Ana", `+${markup}`);
  await win(page, "Ana", "Beto");
  await visit(page, "Players", "Beto");
  await field(page, "Publish them under their initials").check();
  await page.getByText("Other names and federation").click();
  await field(page, "Also known as").fill(marker);
  await save(page);
  await more(page, "Adjust the rating by hand");
  await field(page, "Points to add, or with - to take off").fill("5");
  await field(page, "Reason (private)").fill(marker);
  await save(page, "Save the adjustment");
  expect((await backup(page)).buffer.toString().split(marker).length).toBeGreaterThan(6);

  await visit(page, "Publish");
  const zip = await download(page, "Download my site");
  expect(zip.name).toMatch(/^[a-z0-9-]+\.zip$/);
  const files = Object.entries(host.upload("club", zip));
  expect(files.filter(([name, bytes]) => Buffer.from(bytes).includes(marker) || (/feed|ranking|index|club/.test(name) && /\b1931\b/.test(Buffer.from(bytes))))).toEqual([]);
  for (const [file, javaScriptEnabled] of [["", true], ["", false], ["ranking.html", false]]) {
    const visitor = await device(undefined, { javaScriptEnabled });
    await visitor.goto(host.url("club") + file);
    await expect(visitor.getByRole("heading", { level: 1 })).toHaveText(markup);
    await expect(visitor.getByRole("row")).toContainText(["Ana", "B. Z.", markup]);
    await expect(visitor.locator("main img")).toHaveCount(0);
  }
});

test("a visitor's player page does not fetch the organiser's code", async ({ page, context, host }) => {
  siteWithFeed(host, "club");
  const fetched = [];
  context.on("request", (request) => fetched.push(new URL(request.url()).pathname.split("/").pop()));
  await page.goto(`${host.url("club")}#/ranking`);
  await page.locator(".frame > main").getByRole("link", { name: "Ana", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ana");
  const manifest = JSON.parse(readFileSync(join(host.folder("club"), "files.json")));
  expect(manifest.for_organisers).toContain("worker_bg.wasm");
  expect(fetched.filter((name) => manifest.for_organisers.includes(name) && !name.startsWith("calculator"))).toEqual([]);
});

test("a published ranking shows within 600 KB, and a broken feed leaves the last good copy", async ({ page, host }) => {
  siteWithFeed(host, "club");
  const bytes = await firstVisitBytes(page, `${host.url("club")}#/ranking`, () => expectRanking(page, VERSION_1));
  console.log(`a published ranking: ${Math.round(bytes / 1000)} KB gzipped`);
  expect(bytes).toBeLessThanOrEqual(600_000);
  await expectAccessible(page);
  writeFileSync(join(host.folder("club"), "feed.json"), '{"format": "escalafon-feed", "vers');
  await page.reload();
  await expect(page.getByText("is damaged. This is the last good copy, of 8 Jul 2027.")).toBeVisible();
  await expectRanking(page, VERSION_1);
});

test("two clubs' sites on one origin share nothing", async ({ device, host }) => {
  siteWithFeed(host, "one");
  siteWithFeed(host, "two", (feed) => feed.replaceAll("Eva", "Zoe"));
  const page = await device(undefined, { serviceWorkers: "allow" });
  await page.goto(`${host.url("one")}#/club/all`);
  await field(page, "Club's name").fill("Mío");
  await press(page, "Create the club");
  await expectClub(page, "Mío");
  for (const site of ["one", "two"]) {
    await page.goto(host.url(site));
    await page.evaluate(() => navigator.serviceWorker.ready);
  }
  await follow(page, "For organisers");
  await expect(field(page, "Club's name")).toBeVisible();
  await settled(page);
  await expect(page.getByText("Mío")).toHaveCount(0);
  await page.context().setOffline(true);
  for (const [site, first] of [["one", "Eva 1217"], ["two", "Zoe 1217"]]) {
    await page.goto(`${host.url(site)}#/ranking`);
    await expectRanking(page, [first, ...VERSION_1.slice(1)]);
  }
});

test("a feed elsewhere names its origin, and the organiser can ask whether it is live", async ({ page, context, host, device }) => {
  // The page may only fetch from another origin over HTTPS, which the test's own server does not speak.
  const serve = (route) => route.fulfill({ path: join(host.folder("club"), new URL(route.request().url()).pathname), headers: { "access-control-allow-origin": "*" } });
  await context.route("https://club.test/*", serve);
  await open(page, ours("utuado.csv"));
  await press(page, "Keep as my club");
  await expect(page.getByText("Kept in this browser")).toBeVisible();
  await publish(page, host);
  await field(page, "The site's address").fill("club.test");
  await press(page, "Is it live?");
  await expect(page.getByTestId("live")).toContainText("Yes. The site at https://club.test/,");
  await field(page, "The site's address").fill("elsewhere.test");
  await expect(page.getByTestId("live")).toBeEmpty();
  await openResults(page);
  await win(page, "Ana", "Beto");
  await expectSaved(page);
  await visit(page, "Publish");
  await press(page, "Is it live?");
  await expect(page.getByTestId("live")).toContainText("Not yet");
  expect(Object.keys(await publish(page, host, "Download the update"))).toEqual(["feed.json", "ranking.html", "ranking-by-name.html", "index.html", "club.webmanifest"]);
  writeFileSync(join(host.folder("club"), "files.json"), '{"build": "old", "feed_version": 1, "files": {}}');
  await press(page, "Is it live?");
  await expect(page.getByRole("alert")).toContainText("too old");

  copyFileSync(ours("version-1/feed.json"), join(host.folder("club"), "feed.json"));
  const visitor = await device();
  await visitor.route("https://club.test/*", serve);
  await visitor.goto("?feed=https://club.test/feed.json");
  await expectRanking(visitor, VERSION_1);
  for (const link of ["Ranking", "Eva", "Calculator"]) {
    await follow(visitor, link);
    await expect(visitor.getByText("published at club.test")).toBeVisible();
  }
});

test("terms that are typed and not yet saved go into the download", async ({ page, host }) => {
  await createClub(page, "Jueves");
  await visit(page, "Publish");
  await page.locator("summary", { hasText: "More" }).click();
  await page.locator("textarea").fill("Be kind.");
  const files = host.upload("club", await download(page, "Download the update"));
  expect(JSON.parse(Buffer.from(files["feed.json"])).club.terms).toBe("Be kind.");
  await expectSaved(page);
});

test("a site left open fetches the feed again, and never calls it today's", async ({ page, host }) => {
  siteWithFeed(host, "club");
  await page.goto(`${host.url("club")}#/ranking`);
  await page.getByText("Earlier months and other rules").click();
  await expect(page.getByRole("option", { name: "Latest (8 Jul 2027)" })).toBeAttached();
  await follow(page, "Eva");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Eva");
  siteWithFeed(host, "club", (feed) => feed.replaceAll("Eva", "Zoe"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Zoe");
});

test("a feed that stalls in mid-body does not hold the splash screen", async ({ page, host }) => {
  host.copyApp("club");
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = async (url, options) => {
      if (!String(url).endsWith("feed.json")) return fetch(url, options);
      const start = (body) => {
        body.enqueue(new TextEncoder().encode('{"format":'));
        options.signal.addEventListener("abort", () => body.error(options.signal.reason));
      };
      return new Response(new ReadableStream({ start }));
    };
  });
  await page.goto(host.url("club"));
  await expect(page.getByText("could not be fetched")).toBeVisible({ timeout: 20_000 });
});

test("the plain pages open offline", async ({ page, host, device }) => {
  await open(page, ours("version-1/club.json"));
  await expect(page.getByTestId("ranking")).toBeVisible();
  await publish(page, host);
  const visitor = await device(undefined, { serviceWorkers: "allow" });
  await visitor.goto(host.url("club"));
  await visitor.waitForFunction(() => navigator.serviceWorker.controller);
  await host.stop();
  await visitor.goto(`${host.url("club")}ranking-by-name.html`);
  await expect(visitor.getByRole("heading", { level: 1 })).toHaveText("Club de Utuado");
});

test("the weekly message is a few lines, however large the club", async ({ page }) => {
  const rows = Array.from({ length: 52 }, (_, at) => `2026-09-03,White ${at},Black ${at},1-0,10+5\n`);
  await open(page, typed("many.csv", `date,white,black,result,clock\n${rows.join("")}`));
  await press(page, "Keep as my club");
  await expect(page.getByText("Kept in this browser")).toBeVisible();
  await visit(page, "Publish", "WhatsApp");
  await expect(page.getByTestId("message")).toContainText("52 games in the week to 3 September 2026");
  expect((await page.getByTestId("message").textContent()).split("\n")).toHaveLength(4);
});
