import { readFileSync } from "node:fs";
import { randomBytes } from "node:crypto";

import { settled } from "./every-page.js";
import { backup, clubWithAGame, createClub, download, expectGames, expectReceipt, expectSaved, fillGame, mergeFile, more, openResults, save, store, visit, win } from "./office.js";
import { expect, expectRanking, field, follow, open, ours, press, test, typed } from "./support.js";

const ANA_WON = ["Ana 1162", "Beto 838"];
const VERSION_1 = ["Eva 1217", "Beto 1128", "Ana 985", "Caro 878"];

test("a full quota is loud, offers the file with the game in it, and can be retried", async ({ page, context, baseURL, device }) => {
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await clubWithAGame(page);
  await expect(page.getByRole("alert")).toContainText("could NOT be stored");
  await expect(page.getByTestId("saved")).toContainText("Not stored");
  const other = await device();
  await open(other, await download(page, "Download the club file"));
  await expectRanking(other, ANA_WON);

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await press(page, "Try again");
  await expectSaved(page);
  await page.reload();
  await expectGames(page, 1);
});

/** Makes the worker's writes fail as Safari's do on a full disk: an `error` event on the request, and then `abort`. */
const failWrites = (page) =>
  page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = function (value) {
      this.add(value, "taken");
      return this.add(value, "taken");
    };
  });

test("a write that fails with an error event warns, and the changes outlast the worker", async ({ page, device }) => {
  await clubWithAGame(page);
  await failWrites(page);
  await win(page, "Beto", "Ana");
  await expect(page.getByRole("alert")).toContainText("could NOT be stored");
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void dispatchEvent(new Event("unhandledrejection"))).catch(() => {})]);
  const other = await device();
  await open(other, await download(page.getByRole("alert"), "Download the club file"));
  await expect(other.getByText("with 2 games")).toBeVisible();
  await expectGames(page, 2);
  await expect(page.getByText("could NOT be stored")).toHaveCount(0);
  await page.reload();
  await expectGames(page, 2);
});

test("a connection that Safari loses is not blamed on the disk, and a reload saves the changes", async ({ page }) => {
  await clubWithAGame(page);
  await page.workers()[0].evaluate(() => {
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
      throw new DOMException("Connection to Indexed Database server lost. Refresh the page to try again", "UnknownError");
    };
  });
  await win(page, "Beto", "Ana");
  await expect(page.getByRole("alert")).toContainText("lost the connection to its storage");
  await Promise.all([page.waitForEvent("load"), press(page, "Reload and save")]);
  await expectGames(page, 2);
  await expect.poll(() => page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain("Beto");
  await page.reload();
  await expectGames(page, 2);
});

test("an app on an iPhone's Home Screen says why the club from Safari is not there", async ({ page }) => {
  await page.goto("#/club");
  await expect(field(page, "Club's name")).toBeVisible();
  await settled(page);
  await expect(page.getByText("does not share its storage with Safari")).toHaveCount(0);
  await page.addInitScript(() => (navigator.standalone = true));
  await page.reload();
  await expect(page.getByText("does not share its storage with Safari")).toBeVisible();
});

test("preferences and drafts that earlier releases stored as bare text are read", async ({ page }) => {
  await clubWithAGame(page);
  await fillGame(page, "Beto", "Ana");
  const club = new URLSearchParams(page.url().split("?")[1]).get("source");
  await page.evaluate((club) => {
    for (const [key, json] of Object.entries(localStorage)) localStorage.setItem(key, JSON.parse(json));
    localStorage.setItem("escalafon:/club/site/language", "es");
    localStorage.setItem(`escalafon:/club/site/published/${club}`, "1");
  }, club);
  await page.reload();
  await expect(field(page, "Blancas")).toHaveValue("Beto");
  await page.goto("./");
  await expect(page.getByTestId("to-do")).toContainText("aún no están publicados");
});

test("a browser that refuses local storage still calculates and keeps a club", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  await page.goto("#/calc");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await clubWithAGame(page);
  await expectGames(page, 1);
});

test("cancelling a file that is being read keeps the changes that are not stored", async ({ page, context, baseURL }) => {
  await (await context.newCDPSession(page)).send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 1 });
  await clubWithAGame(page);
  await page.workers()[0].evaluate(() => void (Blob.prototype.arrayBuffer = () => new Promise(() => {})));
  await open(page, ours("utuado.csv"));
  await press(page, "Cancel");
  await expectGames(page, 1);
  await expect(page.getByRole("alert")).toContainText("could NOT be stored");
  await expect(page.getByTestId("to-do")).toContainText("no backup");
});

test("a storage that fails is not shown as no clubs", async ({ page }) => {
  await clubWithAGame(page);
  await page.goto("#/open");
  await page.reload();
  await page.locator("input[type=file]").setInputFiles(ours("utuado.csv"));
  await expect(page.getByTestId("ranking")).toBeVisible();
  await page.workers()[0].evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("", "UnknownError");
    };
  });
  await page.goto("#/club/all");
  await expect(page.getByRole("alert")).toContainText("would not use its storage");
});

test("a corrupt batch is named, the rest opens, and a backup mends it", async ({ page, device }) => {
  await clubWithAGame(page);
  await win(page, "Ana", "Beto");
  const file = await backup(page);
  const [key, text] = Object.entries((await store(page)).batches).find(([, text]) => text.includes('"counter":3'));
  await store(page, { batches: { [key]: text.slice(0, 130) } });
  await visit(page);
  await page.reload();
  await expect(page.getByTestId("damage")).toContainText("1 stored change cannot be read. The club is shown without it. Made on: 25 Dec 2026.");
  const other = await device();
  await open(other, await download(page, "Download the club file"));
  await expectReceipt(other, "1 change in the file is damaged");
  await expectGames(other, 1);
  await mergeFile(page, file);
  await expectGames(page, 2);
  await expect(page.getByTestId("damage")).toHaveCount(0);
});

test("a backup counts only once it has arrived, and a share that fails says so", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new DOMException("", window.shareError));
  });
  await clubWithAGame(page);
  await visit(page, "Club");
  await download(page, "Download the club file");
  await press(page, "No, it did not arrive");
  await page.evaluate(() => (window.shareError = "NotAllowedError"));
  await press(page, "Send it…");
  await expect(page.getByRole("alert")).toContainText("could not be sent");
  await page.evaluate(() => (window.shareError = "AbortError"));
  await press(page, "Send it…");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(page.getByTestId("backup")).toContainText("no backup");
});

test("the file of another club is said to be one", async ({ page }) => {
  await clubWithAGame(page);
  await mergeFile(page, ours("version-1/club.json"));
  await expectReceipt(page, "The file is of another club, Club de Utuado, so nothing was merged.");
});

test("two tabs that save at once keep both games, and see each other's", async ({ page, context }) => {
  await clubWithAGame(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await fillGame(page, "+Caro", "Ana");
  await fillGame(other, "+Dani", "Beto");
  await Promise.all([page, other].map((tab) => press(tab, "1-0 White wins")));
  for (const tab of [page, other]) await expectGames(tab, 3);
  await openResults(other);
  await win(other, "Ana", "Beto");
  await expect(page.locator(".page-header")).toContainText("4 games");
});

test("a page closed in the middle of a save loses nothing that was confirmed", async ({ page, context }) => {
  await clubWithAGame(page);
  await expectSaved(page);
  const tab = await context.newPage();
  await tab.goto(page.url());
  await fillGame(tab, "Beto", "Ana");
  // The worker stops for good after writing the batch and before the head, with its transaction open.
  const stopped = tab.waitForEvent("console", (message) => message.text() === "half saved");
  await tab.workers()[0].evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
      if (this.name === "batches") return put.apply(this, row);
      console.log("half saved");
      for (;;);
    };
  });
  await press(tab, "1-0 White wins");
  await stopped;
  await expect(tab.getByTestId("saved")).toHaveCount(0);
  await tab.close();
  await page.reload();
  await expect(field(page, "White")).toHaveValue("Beto");
  await win(page, "Ana", "Beto");
  await expectGames(page, 2);
});

test("two volunteers exchange files, decide what clashes, and end with the same club", async ({ page, device }) => {
  await clubWithAGame(page);
  const other = await device();
  await open(other, await backup(page));
  await expectRanking(other, ANA_WON);
  for (const [volunteer, guest] of [[page, "+Caro"], [other, "+Dani"]]) {
    await openResults(volunteer);
    await win(volunteer, "Beto", "Ana");
    await win(volunteer, guest, "Ana");
  }
  const merge = async (into, from) => mergeFile(into, await backup(from));
  await merge(page, other);
  await press(page, "Undo the merge (2 changes)");
  await expect(page.locator(".page-header")).toContainText("3 games");
  await merge(page, other);
  await follow(page, "2 things need your decision");
  await save(page, "It is one game");
  await save(page, "Give Dani a new number");
  await merge(other, page);
  await expect(other.getByTestId("saved")).toContainText("brought 4 changes");
  await expectGames(other, 4);
  expect((await backup(other)).buffer.toString()).toBe((await backup(page)).buffer.toString());
});

test("an erased person is in no store, draft or file", async ({ page }) => {
  const name = `Secreto${randomBytes(4).toString("hex")}`;
  await createClub(page, "Jueves");
  await openResults(page);
  await win(page, "+Ana", `+${name}`);
  await fillGame(page, name, "Ana");
  const older = await backup(page);
  await visit(page, "Players", name);
  await more(page, "Erase this person");
  await field(page, "I understand that it cannot be undone").check();
  await save(page, "Erase for good");
  await open(page, older);
  await expect(page.getByTestId("saved")).toContainText("nothing new");
  const everything = JSON.stringify([await store(page), await page.evaluate(() => ({ ...localStorage }))]) + (await backup(page)).buffer;
  expect([older.buffer.includes(name), everything.includes(name)]).toEqual([true, false]);
  await visit(page, "Ranking");
  await expectRanking(page, ["Ana 1162"]);
});

test("a version 1 club file and browser store open, and a newer file harms neither", async ({ device }) => {
  const [fromFile, fromStore] = [await device("2027-08-20"), await device("2027-08-20")];
  await open(fromFile, ours("version-1/club.json"));
  await expectRanking(fromFile, VERSION_1);

  await fromStore.goto("icon.svg");
  const stored = await store(fromStore, JSON.parse(readFileSync(ours("version-1/store.json"))));
  await open(fromStore, typed("newer.json", readFileSync(ours("version-1/club.json"), "utf8").replace('"version":1', '"version":99')));
  await expect(fromStore.getByRole("alert")).toContainText("newer version");
  await fromStore.goto("#/ranking");
  await expectRanking(fromStore, VERSION_1);
  expect(await store(fromStore)).toEqual(stored);
});

test("a version 2 club file and browser store open with the ratings that their release gave", async ({ device }) => {
  const rows = readFileSync(ours("version-2/ranking.csv"), "utf8").split("\n").map((line) => line.split(","));
  const rapid = rows.filter(([pool]) => pool === "rapid").map(([, , name, rating]) => `${name} ${rating}`);
  const [fromFile, fromStore] = [await device("2026-11-20"), await device("2026-11-20")];
  await open(fromFile, ours("version-2/club.json"));
  await expectRanking(fromFile, rapid);

  await fromStore.goto("icon.svg");
  const stored = await store(fromStore, JSON.parse(readFileSync(ours("version-2/store.json"))));
  await fromStore.goto("#/club");
  await visit(fromStore, "Temporada");
  await expect(fromStore.getByRole("heading", { level: 1 })).toHaveText("Temporada · Round 5");
  await fromStore.goto("#/ranking");
  await expectRanking(fromStore, rapid);
  expect(await store(fromStore)).toEqual(stored);
});
