import { writeFileSync } from "node:fs";

import { expect, ours } from "../browser/support.js";
import { test } from "./phone.js";

/** These tests go by the real clock, so the games are old. */
const CLUB = {
  name: "Peón Pasado",
  rules: "elo",
  players: [["Ana", 1800], ["Beto", 1700], ["Caro", 1600], ["Dũng", 1500]].map(([name, rating]) => ({ name, rating })),
  games: [{ date: "2025-11-03", white: "Ana", black: "Beto", result: "1-0", clock: "10+5" }],
};
/** With K 32, Ana is expected to score 1 / (1 + 10^(-100/400)) = 0.640, and gains 32 × 0.360 = 11.5. */
const RANKING = ["Ana", "1812", "Beto", "1688", "Caro", "1600", "Dũng", "1500"];

const expectRanking = (phone, rows) => phone.expectTexts("[data-testid=ranking] tbody :is(a, .rating)").toEqual(rows);
const expectTitle = (phone, title) => phone.expectTexts("h1").toEqual([title]);
const expectFits = async (phone) => expect(await phone.evaluate(() => [innerWidth, document.documentElement.scrollWidth <= innerWidth])).toEqual([360, true]);

const place = (name) => `//nav[@aria-label="Main"]//a[normalize-space()="${name}"]`;

async function goToPlace(phone, name) {
  await phone.click(place(name));
  await expectTitle(phone, name === "Players" ? "Ranking" : name);
}

async function openClub(phone) {
  const file = test.info().outputPath("club.json");
  writeFileSync(file, JSON.stringify(CLUB));
  await phone.follow("Open a file");
  await phone.upload(file);
  await expectRanking(phone, RANKING);
}

async function keepClub(phone, host) {
  await phone.goto(host.url("app"));
  await openClub(phone);
  await phone.press("Keep as my club");
  await phone.expectTexts("body").toEqual([expect.stringContaining("Kept in this browser")]);
  await phone.goto(host.url("app"));
  await expectTitle(phone, "Today");
}

async function startSwiss(phone) {
  await goToPlace(phone, "Play");
  await phone.follow("Start a tournament");
  await phone.fill("Name", "Abierto");
  await phone.choose("Kind", "Swiss, or paired by hand");
  await phone.fill("Clock", "10+5");
  await phone.press("All");
  await phone.expectTexts("main").toEqual([expect.stringContaining("Players chosen: 4")]);
  await phone.press("Start it");
}

test.beforeEach(({ host }) => host.copyApp("app"));

test("the calculator gives FIDE's figure for a link and a typed game, in two languages", async ({ phone, host }) => {
  await phone.goto(`${host.url("app")}#/calc?rules=fide&date=2025-11-07&rating=2813&k=10&games=2505:0.5`);
  // FIDE's table gives 0.86 for a lead of 308: 10 × (0.5 - 0.86).
  await phone.expectTexts("[data-testid=change]").toEqual(["-3.6"]);
  await phone.press("Add a game");
  await phone.fill("Opponent 2", "2813");
  await phone.press("1", "//*[@aria-label='Result 2']");
  // A win between equals adds 10 × 0.5.
  await phone.expectTexts("[data-testid=change], [data-testid=new-rating]").toEqual(["2814", "+1.4"]);
  await expectFits(phone);
  await phone.choose("Language", "Español");
  await phone.expectTexts("[data-testid=change]").toEqual(["+1,4"]);
});

test("a workbook is read and ranked", async ({ phone, host }) => {
  await phone.goto(host.url("app"));
  await phone.follow("Open a file");
  await phone.upload(ours("utuado.xlsx"));
  await expectRanking(phone, ["Beto", "1052", "Ana", "985", "Caro", "949"]);
  await expectFits(phone);
});

test("a Swiss round is paired, and its result is there after the browser restarts", async ({ phone, host }) => {
  await keepClub(phone, host);
  await startSwiss(phone);
  await phone.press("Pair round 1");
  await phone.expectTexts(".boards [role=group]").toHaveLength(2);
  const boards = await phone.evaluate(() => [...document.querySelectorAll(".boards [role=group]")].map((board) => board.getAttribute("aria-label")));
  // The top half meets the bottom half in order. The first colour is drawn by lot, and the next board has the other.
  const anaIsWhite = boards[0].startsWith("Ana");
  expect(boards).toEqual(anaIsWhite ? ["Ana against Caro", "Dũng against Beto"] : ["Caro against Ana", "Beto against Dũng"]);
  const caroWins = anaIsWhite ? "0-1" : "1-0";
  await phone.press(caroWins, `//*[@aria-label="${boards[0]}"]`);
  await phone.expectTexts("[data-testid=saved] strong").toEqual(["Saved"]);
  await expectFits(phone);
  const round = await phone.driver.getCurrentUrl();

  await phone.restart();
  await phone.goto(round);
  await phone.expectTexts(".boards [aria-pressed=true]").toEqual([caroWins]);
  await goToPlace(phone, "Players");
  // Caro, 211.5 behind, was expected to score 0.228, and gains 32 × 0.772 = 24.7.
  await expectRanking(phone, ["Ana", "1787", "Beto", "1688", "Caro", "1625", "Dũng", "1500"]);
});

test("a page that is left while it reads the club holds up no other, and works after Back", async ({ phone, host }) => {
  await keepClub(phone, host);
  // The worker's next read waits behind this transaction until the page is left.
  await phone.driver.executeAsyncScript((done) => {
    indexedDB.open("escalafon:/app/").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("clubs", "readwrite");
      const keepBusy = () => (transaction.objectStore("clubs").count().onsuccess = keepBusy);
      keepBusy();
      addEventListener("pagehide", () => transaction.abort(), { once: true });
      done();
    };
  });
  await phone.click(place("Players"));
  await phone.expectTexts("nav [aria-current]").toContain("Players");

  const left = await phone.evaluate(() => history.length);
  await phone.driver.get(`${host.url("app")}?lang=en#/club`);
  await startSwiss(phone);
  await expectTitle(phone, "Abierto");

  await phone.evaluate((left) => history.go(left - history.length), left);
  await phone.expectTrue(() => location.search === "");
  await goToPlace(phone, "Play");
  await phone.expectTexts("main a").toContainEqual(expect.stringContaining("Abierto"));
});

test("a site that the browser made shows the club, and again with its host stopped", async ({ phone, host }) => {
  await keepClub(phone, host);
  await goToPlace(phone, "Publish");
  await phone.fill("The site's address", host.url("club"));
  host.upload("club", await phone.downloadZip("Download my site"));

  await phone.goto(host.url("club"));
  await phone.expectTrue(() => !document.getElementById("splash") && navigator.serviceWorker.controller !== null);
  await phone.expectTexts(".brand").toEqual([CLUB.name]);
  await expectFits(phone);
  await phone.follow("Ranking");
  await expectRanking(phone, RANKING);

  await host.stop();
  await phone.goto(`${host.url("club")}#/ranking`);
  await phone.expectTrue(() => !document.getElementById("splash"));
  await expectRanking(phone, RANKING);
});

test("after one visit the app starts and imports with its host stopped, in a restarted browser", async ({ phone, host }) => {
  await phone.goto(host.url("app"));
  await phone.expectTrue(() => navigator.serviceWorker.controller?.state === "activated");
  await host.stop();
  await phone.restart();
  await phone.goto(host.url("app"));
  await openClub(phone);
});
