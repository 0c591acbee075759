import { readFileSync } from "node:fs";
import { randomBytes } from "node:crypto";

import { backup, createClub, download, expectSaved, fillGame, openResults, save, store, visit, win } from "./office.js";
import { expect, expectRanking, field, follow, open, ours, press, test, typed } from "./support.js";

const ANA_WON = ["Ana 1162", "Beto 838"];
const VERSION_1 = ["Eva 1217", "Beto 1128", "Ana 985", "Caro 878"];

async function clubWithAGame(page) {
  await createClub(page, "Jueves");
  await openResults(page);
  await win(page, "+Ana", "+Beto");
}

async function expectGames(page, count) {
  await visit(page);
  await expect(page.getByRole("link", { name: /^Games/ })).toHaveText(new RegExp(`^Games\\s*${count} game`));
}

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

test("a corrupt store is named, offered as a download and never overwritten", async ({ page }) => {
  await clubWithAGame(page);
  const file = await backup(page);
  await expect(page.getByTestId("backup")).toContainText("has everything");
  const damaged = await store(page, { batches: { [Object.keys((await store(page)).batches)[0]]: '{"id": "cut sh' } });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("damaged");
  expect((await download(page, "Download what is stored")).buffer.toString()).toContain("cut sh");
  await open(page, file);
  await expect(page.getByRole("alert")).toContainText("will not be overwritten");
  expect(await store(page)).toEqual(damaged);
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
  await expect(page.getByRole("link", { name: /^Games/ })).toContainText("4 games");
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
  await expectGames(page, 1);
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
  const merge = async (into, from) => {
    const file = await backup(from);
    await visit(into);
    await field(into, "Merge another volunteer's file").setInputFiles(file);
  };
  await merge(page, other);
  await press(page, "Undo the merge (2 changes)");
  await expect(page.getByRole("link", { name: /^Games/ })).toContainText("3 games");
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
  await page.getByText("Erase this person").click();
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
