import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { stampWithBuild } from "../../scripts/manifest.mjs";
import { CLUB, MEETS, publishedClub } from "./club-site.js";
import { test } from "./host.js";
import { clubWithAGame, download, expectReceipt, openResults, save, startSwiss, visit, win } from "./office.js";
import { expect, expectAccessible, expectRanking, field, follow, keep, open, ours, press, typed } from "./support.js";

const appHasStarted = (page) => page.locator("#top").waitFor();
const accent = (page) => page.locator(".front h2").first().evaluate((title) => getComputedStyle(title).color);
const places = (page) => page.locator(".masthead a, .front h2, .front a").locator("visible=true").evaluateAll((all) => all.map((one) => [one.textContent, ...["x", "y", "width"].map((side) => one.getBoundingClientRect()[side])]));

test("the front page needs no script, and nothing moves when the app takes over", async ({ page, host, device }) => {
  const files = await publishedClub(page, host);
  expect(gzipSync(files["index.html"]).length).toBeLessThan(30_000);
  expect(JSON.parse(Buffer.from(files["club.webmanifest"]))).toMatchObject({ name: CLUB, icons: [{ src: "crest.png", sizes: "192x192" }] });
  expect(Object.values(files).some((bytes) => Buffer.from(bytes).includes("zq7script"))).toBe(false);

  const plain = await device(undefined, { javaScriptEnabled: false });
  await plain.goto(host.url("club"));
  await expect(plain).toHaveTitle(CLUB);
  await expect(plain.locator("meta[property='og:image']")).toHaveAttribute("content", `${host.url("club")}crest.png`);
  await expect(plain.getByText(MEETS)).toBeVisible();
  await expect(plain.getByRole("heading", { level: 2 })).toHaveText(["Abierto", "Latest results", "The week's climbers", "Rapid", "Blitz"]);

  const early = await device();
  await early.route("**/style.css", () => {});
  await early.goto(host.url("club"), { waitUntil: "commit" });
  await expect(early.getByRole("heading", { level: 2 })).toHaveCount(5);
  // A trial click waits for frames, and a page that is held back by its styles draws none.
  await early.getByRole("heading", { level: 2 }).first().click({ trial: true });

  const visitor = await device();
  let allow;
  const isAllowed = new Promise((resolve) => (allow = resolve));
  await visitor.route("**/*.wasm*", (route) => isAllowed.then(() => route.continue()));
  await visitor.goto(host.url("club"), { waitUntil: "domcontentloaded" });
  await visitor.getByText(MEETS).waitFor();
  const before = [await places(visitor), await accent(visitor)];
  await visitor.evaluate(() => scrollTo(0, 300));
  allow();
  await appHasStarted(visitor);
  expect(await visitor.evaluate(() => scrollY)).toBe(300);
  await visitor.evaluate(() => scrollTo(0, 0));
  expect([await places(visitor), await accent(visitor)]).toEqual(before);
  expect(await places(early), "before style.css arrives").toEqual(before[0]);
  expect(before[1]).not.toBe("rgb(13, 99, 89)");
});

for (const colorScheme of ["light", "dark"]) {
  test(`a yellow club's pages pass axe, ${colorScheme}`, async ({ page, host, device }) => {
    test.slow();
    await publishedClub(page, host);
    const visitor = await device(undefined, { colorScheme });
    await visitor.goto(host.url("club"));
    await appHasStarted(visitor);
    await expectAccessible(visitor);
    await follow(visitor, "Ranking");
    await expect(visitor).toHaveTitle(`Ranking · ${CLUB}`);
    await visitor.setViewportSize({ width: 360, height: 740 });
    await expect(visitor.getByTestId("ranking").locator("tbody tr").nth(6)).toBeInViewport({ ratio: 1 });
    await expectAccessible(visitor);
    await follow(visitor, "Inés Peña");
    await expect(visitor.getByTestId("next-game").getByTestId("what-if")).toBeVisible();
    await expectAccessible(visitor);
    await visitor.getByTestId("next-game").getByRole("link", { name: /^against/ }).click();
    await expect(visitor.getByTestId("versus")).toBeVisible();
    await expectAccessible(visitor);
  });
}

test("on a phone, board 10 keeps its number on one line, and a list to print is not cut off", async ({ page, host }) => {
  await publishedClub(page, host);
  await visit(page, "Tournaments", "Abierto", "Rounds");
  await expect(page.locator(".board-number")).toHaveCount(10);
  const heights = await page.locator(".board-number").evaluateAll((all) => all.map((number) => number.offsetHeight));
  expect(new Set(heights).size).toBe(1);
  await visit(page, "Publish", "The whole list");
  expect(await page.getByRole("group", { name: "Rapid" }).evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
});

test("a club's site works offline, shows next week's front page, and takes a new version", async ({ page, host, device }) => {
  await publishedClub(page, host);
  const visitor = await device(undefined, { serviceWorkers: "allow" });
  await visitor.goto(host.url("club"));
  await visitor.waitForFunction(() => navigator.serviceWorker.controller);
  await openResults(page);
  await win(page, "+Zoe", "Inés Peña");
  await visit(page, "Publish");
  host.upload("club", await download(page, "Download the update"));
  await visitor.reload();
  await expect(visitor.locator("#top ~ main .results").getByText("Zoe")).toBeVisible();

  const file = (name) => join(host.folder("club"), name);
  const { build } = JSON.parse(readFileSync(file("files.json")));
  const front = readFileSync(file("index.html"));
  writeFileSync(file("service-worker.js"), readFileSync(file("service-worker.js"), "utf8").replace(build, "%BUILD%"));
  writeFileSync(file("index.html"), readFileSync(file("app.html")));
  stampWithBuild(host.folder("club"), "next");
  writeFileSync(file("index.html"), front);
  await visitor.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await expect(visitor.getByText("A new version is ready")).toBeVisible({ timeout: 30_000 });

  await host.stop();
  await visitor.reload();
  await appHasStarted(visitor);
  await follow(visitor, "Ranking");
  await expect(visitor.getByTestId("ranking")).toContainText("Zoe");
});

const OLD_APPS = {
  first: { build: "1", feed_version: 1, files: { "index.html": "sha256-" } },
  second: { build: "2", built_at: 1, feed_version: 1, files: { "app.html": "sha256-" } },
};

for (const [release, manifest] of Object.entries(OLD_APPS)) {
  test(`an update for a site of the ${release} release has the whole site, and says so`, async ({ page, context, host, device }) => {
    await context.route("https://old.test/files.json", (route) => route.fulfill({ json: manifest, headers: { "access-control-allow-origin": "*" } }));
    await clubWithAGame(page);
    await visit(page, "Publish");
    await field(page, "The site's address").fill("old.test");
    host.upload("club", await download(page, "Download the update"));
    await expect(page.getByTestId("live")).toContainText("has the whole site");
    const visitor = await device();
    await visitor.goto(host.url("club"));
    await appHasStarted(visitor);
    await expectRanking(visitor, ["Ana 1162", "Beto 838"]);
  });
}

test("a link shows its whole round or list before the app and its styles have come", async ({ page, host, device }) => {
  const files = await publishedClub(page, host);
  const { id } = JSON.parse(Buffer.from(files["feed.json"])).events[0];
  const visitor = await device();
  await visitor.route(/\.wasm|style\.css/, () => {});
  await visitor.goto(`${host.url("club")}#/event?source=feed&id=${id}&show=rounds`, { waitUntil: "commit" });
  await expect(visitor.getByRole("heading", { level: 1 })).toHaveText("Abierto");
  await expect(visitor.getByRole("listitem")).toHaveCount(10);

  const go = (hash) => visitor.evaluate((hash) => (location.hash = hash), hash);
  for (const [hash, title] of [["#/ranking", "Rapid"], ["#/ranking?source=feed&pool=blitz", "Blitz"]]) {
    await go(hash);
    await expect(visitor.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(visitor.getByRole("row")).toHaveCount(20);
  }
  for (const hash of ["#/ranking?month=2026-10", "#/ranking?source=demo", `#/event?id=${id}&show=rounds&round=2`, "#/"]) {
    await go("#/ranking");
    await expect(visitor.getByText(MEETS)).toBeHidden();
    await go(hash);
    await expect(visitor.getByText(MEETS)).toBeVisible();
    await expect(visitor.locator("[data-for]:visible")).toHaveCount(0);
  }
});

test("a name on a board leads to that player, who is told of a bye or that they stay unrated", async ({ page, host, device }) => {
  const games = [["Ana", "Beto"], ["Beto", "Caro"]].map(([white, black]) => ({ date: "2026-12-03", white, black, result: "1-0", clock: "10+5" }));
  await open(page, typed("club.json", JSON.stringify({ rules: { preset: "fide" }, games })));
  await keep(page);
  await startSwiss(page);
  await visit(page, "Publish");
  host.upload("club", await download(page, "Download my site"));
  const visitor = await device();
  await visitor.goto(host.url("club"));
  await appHasStarted(visitor);
  await visitor.locator(".without-board a").click();
  await expect(visitor.getByTestId("next-game")).toContainText("Round 1 · Bye, as the odd player out");
  await follow(visitor, "Abierto");
  await visitor.locator(".boards .side a").first().click();
  await expect(visitor.getByTestId("next-game")).toContainText("Still unrated after this game");
});

test("a file that is no picture is refused, and a crest can be removed and brought back", async ({ page, host }) => {
  await publishedClub(page, host);
  await visit(page, "Crest, colour");
  await field(page, "Choose a picture for the crest").setInputFiles(typed("crest.png", "not a picture"));
  await expect(page.getByRole("alert")).toContainText("not a picture that the browser can read");
  await press(page, "Save");
  await expectReceipt(page, "Nothing changed");
  await press(page, "Remove the crest");
  await save(page);
  await expect(page.locator("#top img")).toHaveCount(0);
  await press(page, "Undo");
  await expect(page.locator("#top img")).toHaveCount(1);
});

const SEASON = [
  ["2026-10-01", "Ana", "Beto", "1-0"],
  ["2026-11-05", "Beto", "Ana", "1/2-1/2"],
  ["2026-12-03", "Caro", "Dani", "1-0"],
];

async function eloClub(page) {
  const games = SEASON.map(([date, white, black, result]) => ({ date, white, black, result, clock: "10+5" }));
  await open(page, typed("club.json", JSON.stringify({ rules: { preset: "elo" }, games })));
  await keep(page);
}

test("a member's page has the next game, the latest results, the gap, a chart to touch and each opponent", async ({ page }) => {
  await eloClub(page);
  await startSwiss(page);
  await expect(page.getByRole("navigation", { name: "Main" }).locator("[aria-current]")).toHaveText("Play");
  await visit(page, "Ranking");
  await expect(page.getByRole("row", { name: /Ana/ }).getByRole("img", { name: /^Latest/ })).toHaveAccessibleName("Latest results: Win, Draw");
  await follow(page, "Ana");
  // With K 32: Ana has 1516, and the draw costs 32 × 0.046, which leaves 1515. Caro has 1516 and Dani 1484.
  await expect(page.getByTestId("gap")).toHaveText("1 point behind Caro, no. 1.");
  await expect(page.getByTestId("next-game")).toContainText(/Round 1 · Board 2 · (White|Black)against Dani \(1484\)If I win1529\+14If I draw1513-2If I lose1497-18/);
  await expect(page.getByRole("list", { name: "Latest results" }).getByRole("listitem")).toHaveText([/½Beto \(1484\)5 Nov 2026 · Black/, /1Beto \(1500\)1 Oct 2026 · White/]);
  await page.locator(".chart .touch").click({ position: { x: 2, y: 40 } });
  await expect(page.getByTestId("reading")).toHaveText("1 Oct 2026: 1500");

  await page.getByRole("list", { name: "Best wins" }).getByRole("link", { name: "Beto" }).click();
  await expect(page.getByTestId("versus")).toHaveText("1½Ana1 win½Beto0 wins2 games · 1 draw");
  await expect(page.getByRole("button", { name: "Share" })).toHaveCount(0);
  await field(page, "Opponent").selectOption("Caro · 1516");
  await expect(page.getByTestId("versus")).toContainText("not played");
});

test("an earlier month says so on each page, and files can be exported after a reload", async ({ page }) => {
  await eloClub(page);
  await page.reload();
  await page.getByText("Earlier months and other rules").click();
  await field(page, "List as of").selectOption("October 2026");
  await expectRanking(page, ["Ana 1516", "Beto 1484"]);
  await follow(page, "Ana");
  await expect(page.getByTestId("view")).toContainText("October 2026");
  await expect(page.getByTestId("rating")).toHaveText("1516");
  await follow(page, "See the current numbers");
  await expect(page.getByTestId("rating")).toHaveText("1515");
  await follow(page, "Export to Excel or PGN");
  expect((await download(page, "CSV")).buffer.toString()).toContain("1515");
});

test("a search looks in every list, and the list answers its own questions", async ({ page }) => {
  const rows = ["Ana,Beto,1-0,15", "Caro,Dani,1-0,15", "Eva,Fito,1-0,3"].map((row) => `2026-12-03,${row}\n`);
  await open(page, typed("games.csv", `date,white,black,result,clock\n${rows.join("")}`));
  await page.getByText("Questions and answers").click();
  await page.getByText("Why do 2 players have 1162?").click();
  await expect(page.getByText("Each has scored 1 in 1 game")).toBeVisible();
  await field(page, "Find a player").fill("eva");
  await expect(page.getByTestId("ranking").locator("tbody tr")).toHaveText([/EvaBlitz.*1162/]);
});

test("a result is shared with the address of its page", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await page.goto("#/front?source=demo");
  await page.locator(".results a:has(b)").first().click();
  await page.getByTestId("games").getByRole("button", { name: "Share" }).first().click();
  expect(await page.evaluate(() => window.shared)).toMatch(/^.+ – .+ (1-0|0-1|½-½), 25 Dec 2026\nhttp.*#\/versus\?source=demo&id=/);
});

test("the receipt stays on its own tab", async ({ page }) => {
  await eloClub(page);
  await startSwiss(page);
  await page.getByRole("button", { name: /^1-0/ }).first().click();
  await expectReceipt(page, "Saved");
  await follow(page, "Standings");
  await expect(page.getByTestId("saved")).toHaveCount(0);
});

test("the comparison marks the club's rules, and the best can be adopted", async ({ page }) => {
  // The stronger always wins, which Puerto Real's floor lets it predict worse than any other rules do.
  const games = [];
  for (let month = 1; month <= 9; month++) for (let one = 0; one < 8; one++) for (let other = one + 1; other < 8; other++) games.push({ date: `2026-0${month}-10`, white: `P${one}`, black: `P${other}`, result: "1-0", clock: "10+5" });
  await open(page, typed("club.json", JSON.stringify({ rules: { preset: "puerto-real" }, games })));
  await keep(page);
  await visit(page, "Name and rules", "Which rules suit us");
  await expect(page.getByTestId("errors")).toContainText("Puerto Real (your rules now)");
  await page.getByRole("button", { name: /^See what changes with/ }).click();
  await save(page, "Change the rules");
  await expect(page.getByTestId("errors").locator("tbody tr").first()).toContainText("(your rules now)");
  await expect(page.getByRole("button", { name: /^See what changes with/ })).toHaveCount(0);
});

test("a feed of version 1 gets a front page too", async ({ page, host }) => {
  host.copyApp("club");
  writeFileSync(join(host.folder("club"), "feed.json"), readFileSync(ours("version-1/feed.json")));
  await page.goto(host.url("club"));
  await expect(page.getByRole("heading", { name: "Latest results" })).toBeVisible();
  await expect(page).toHaveTitle("Club de Utuado");
});

test("Publish gives the code for a table in another site", async ({ page, host, device }) => {
  await publishedClub(page, host);
  await page.getByText("On your own website").click();
  await expect(page.getByRole("button", { name: "Copy the code for your website" })).toBeVisible();
  const other = await device();
  const html = `<!doctype html><title>Ours</title>${await page.getByTestId("embed-code").textContent()}`;
  writeFileSync(join(host.folder("own"), "index.html"), html);
  await other.goto(host.url("own"));
  const frame = other.frameLocator("iframe");
  await expect(frame.locator("tbody tr")).toHaveCount(10);
  await expect(frame.getByRole("link", { name: "See the whole ranking" })).toBeVisible();
});
