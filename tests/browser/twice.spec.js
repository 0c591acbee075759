// Off the straight path: things done twice, undone, merged and left open.
import { addPlayer, backup, clubWithAGame, createClub, expectGames, expectReceipt, expectSaved, fillGame, more, openResults, pick, save, store, swapFiles, visit, win } from "./office.js";
import { expect, expectAccessible, expectRanking, field, follow, open, press, setDay, test } from "./support.js";

async function twoVolunteers(page, device) {
  await clubWithAGame(page);
  const other = await device();
  await open(other, await backup(page));
  await expect(other.getByTestId("ranking")).toBeVisible();
  return other;
}

test("a draft that a second tab shares does not swallow that tab's game", async ({ page, context }) => {
  await clubWithAGame(page);
  await field(page, "Date").fill("2027-01-01");
  await fillGame(page, "Beto", "Ana");
  await press(page, "1-0 White wins");
  await expect(page.getByRole("alert")).toContainText("not come yet");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(field(other, "White")).toHaveValue("Beto");
  for (const tab of [page, other]) await field(tab, "Date").fill("2026-12-25");
  await save(page, "1-0 White wins");
  await win(other, "+Caro", "Ana");
  await expectSaved(other);
  await expectGames(page, 3);
});

test("saving what is already so says that nothing changed", async ({ page }) => {
  await clubWithAGame(page);
  await visit(page, "Games", "Ana");
  await field(page, "Clock").fill("");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText("clock");
  await field(page, "Clock").fill("10+5");
  await press(page, "Save");
  await expectReceipt(page, "Nothing changed");
});

test("two taps on Undo in the log remove one game, which can be done again", async ({ page }) => {
  await clubWithAGame(page);
  await win(page, "Beto", "Ana");
  await visit(page, "Changes and undo");
  const { x, y, width, height } = await page.getByTestId("log").getByRole("button", { name: "Undo" }).first().boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page.getByTestId("log")).toContainText("Undone on");
  await page.mouse.click(x + width / 2, y + height / 2);
  await expectAccessible(page);
  await expectGames(page, 1);
  await visit(page, "Changes and undo");
  await press(page.getByTestId("log"), "Do it again");
  await expectReceipt(page, "Done again");
  await expectGames(page, 2);
});

test("dated settings are each measured against their own day, and taken back singly", async ({ page }) => {
  await clubWithAGame(page, "Plain Elo");
  const change = async (from, label, text) => {
    await visit(page, "Name and rules");
    await field(page, "The change takes effect on").fill(from);
    await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await field(page, label).fill(text);
    await press(page, "See what changes");
    await page.locator("#proposal").getByRole("button").first().click();
    await expectSaved(page);
  };
  await change("2026-11-01", "K: how far a game moves a rating", "16");
  await change("2026-10-01", "K: how far a game moves a rating", "16");
  await change("2026-12-01", "The usual clock (optional)", "15+10");
  await visit(page, "Name and rules");
  await expect(page.getByText("Games played from that date on use the new numbers")).toBeVisible();
  for (const left of [2, 1]) {
    await page.getByRole("button", { name: "Take this change back" }).first().click();
    await expect(page.getByRole("button", { name: "Take this change back" })).toHaveCount(left);
  }
  await visit(page, "Ranking");
  await expectRanking(page, ["Ana 1516", "Beto 1484"]);
});

test("volunteers who each keep their own result are asked again", async ({ page, device }) => {
  const other = await twoVolunteers(page, device);
  for (const [volunteer, result] of [[page, "1-0 White wins"], [other, "0-1 Black wins"]]) {
    await openResults(volunteer);
    await fillGame(volunteer, "Beto", "Ana");
    await save(volunteer, result);
  }
  await swapFiles(page, other);
  for (const [volunteer, result] of [[page, "1-0"], [other, "0-1"]]) {
    await follow(volunteer, "1 thing needs your decision");
    await save(volunteer, `Only Beto – Ana ${result}, 25 Dec 2026`);
  }
  await swapFiles(page, other);
  await follow(page, "1 thing needs your decision");
  await expect(page.getByText("Two volunteers decided differently")).toBeVisible();
  await save(page, "Only Beto – Ana 0-1, 25 Dec 2026");
  await expectGames(page, 2);
});

test("a newcomer spelt two ways on two devices ends as one player with one game", async ({ page, device }) => {
  const other = await twoVolunteers(page, device);
  for (const [volunteer, name] of [[page, "+José Peña"], [other, "+Jose Pena"]]) {
    await openResults(volunteer);
    await win(volunteer, name, "Ana");
  }
  await swapFiles(page, other);
  await follow(page, "1 thing needs your decision");
  await save(page, "It is one person: José Peña");
  await save(page, "It is one game");
  await expectGames(page, 2);
  await expect(page.locator(".page-header")).toContainText("3 players");
  await visit(page, "Players", "Jos");
  await expect(page.getByTestId("joined")).toContainText("Player number: 103");
});

test("someone added, undone, added again and erased is nowhere", async ({ page }) => {
  await createClub(page, "Jueves");
  const details = { "Date of birth": "1949-02-17", "E-mail": "eva@example.org", Phone: "787 555 0123" };
  await addPlayer(page, "Eva Ruiz", details);
  await press(page, "Undo");
  await expectReceipt(page, "Undone");
  await addPlayer(page, "Eva Ruiz", details);
  await visit(page, "Players", "Eva");
  await more(page, "Erase this person");
  await field(page, "I understand that it cannot be undone").check();
  await save(page, "Erase for good");
  await visit(page, "Changes and undo");
  await expect(page.getByTestId("log")).toContainText("Person erased");
  const everything = (await page.getByTestId("log").textContent()) + JSON.stringify(await store(page)) + (await backup(page)).buffer;
  expect(["Eva", ...Object.values(details)].filter((trace) => everything.includes(trace))).toEqual([]);
});

test("a results page left open takes the new day, or asks", async ({ page }) => {
  await clubWithAGame(page);
  await setDay(page, "2027-01-01");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(field(page, "Date")).toHaveValue("2027-01-01");
  await fillGame(page, "Beto", "Ana");
  await setDay(page, "2027-01-08");
  await press(page, "1-0 White wins");
  await press(page, "Today, 8 Jan 2027");
  await save(page, "1-0 White wins");
  await visit(page, "Games");
  await expect(page.getByRole("link", { name: /Beto – Ana/ })).toContainText("8 Jan 2027");
});

test("Enter never picks a name that only contains what was typed, and a namesake is pointed out", async ({ page }) => {
  await createClub(page, "Jueves");
  await openResults(page);
  await win(page, "+Mariana López", "+Pedro");
  await field(page, "White").fill("Ana");
  await field(page, "White").press("Enter");
  await expect(page.getByRole("button", { name: "Add “Ana” as a new player" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(field(page, "White")).toHaveValue("Ana");
  await pick(page, "Black", "+Pedro");
  await expect(page.getByText("The club already has Pedro")).toBeVisible();
});

test("changing the language keeps what was typed", async ({ page }) => {
  await createClub(page, "Jueves");
  await visit(page, "Players", "Add a player");
  await field(page, "Name").fill("Eva Ruiz");
  await field(page, "Language").selectOption("Español");
  await expect(field(page, "Nombre")).toHaveValue("Eva Ruiz");
});

test("a second tab does not write an erased name back into its draft", async ({ page, context }) => {
  await clubWithAGame(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await pick(other, "White", "Beto");
  await visit(page, "Players", "Beto");
  await more(page, "Erase this person");
  await field(page, "I understand that it cannot be undone").check();
  await save(page, "Erase for good");
  await expect(field(other, "White")).toHaveValue("");
  await field(other, "Clock").fill("5+3");
  expect(await other.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain("Beto");
});
