// Under Plain Elo, 1600 expects 0.7597 against 1400, so a loss costs 32 × 0.7597 = 24.
import { createClub, expectSaved, fillGame, on, openResults, pick, save, visit } from "./office.js";
import { expect, expectAccessible, expectRanking, field, follow, open, ours, press, test, typed } from "./support.js";

const dialog = (page) => page.getByRole("dialog");
const K = "K: how far a game moves a rating";

async function clubWithList(page, rules, list) {
  await createClub(page, "Jueves", rules);
  await follow(page, "Add several players");
  for (const [at, [name, rating]] of Object.entries(list).entries()) {
    await field(page, `Name ${at + 1}`).fill(name);
    await page.locator(`#rating${at}`).fill(String(rating));
  }
  await save(page);
}

async function betoWins(page, day) {
  await field(page, "Date").fill(day);
  await fillGame(page, "Beto", "Ana");
  await press(page, "1-0 White wins");
}

async function expectList(page, expected) {
  await visit(page, "Ranking");
  await expectRanking(page, expected);
}

test("last night's game waits for one answer about a list typed on 1 January", async ({ page }) => {
  await page.goto("#/club/all");
  await on(page, "2027-01-01");
  await clubWithList(page, "Plain Elo", { Ana: 1600, Beto: 1400 });
  await openResults(page);
  await betoWins(page, "2026-12-31");
  await expect(dialog(page)).toContainText("dated 1 Jan 2027");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toContainText("It was not saved");
  await press(page, "1-0 White wins");
  await press(dialog(page), "No, count those games");
  await expectSaved(page);
  await expectList(page, ["Ana 1576", "Beto 1424"]);

  // The November game is rated first, and the same result then costs 32 × 0.7058 = 23.
  await openResults(page);
  await betoWins(page, "2026-11-02");
  await expectSaved(page);
  await expectList(page, ["Ana 1553", "Beto 1447"]);
});

test("a league dated three weeks before the wall list starts from it", async ({ page }) => {
  await clubWithList(page, "Puerto Real", { Ana: 1825, Beto: 1400, Caro: 1400 });
  await visit(page, "Tournaments", "Start a tournament");
  await field(page, "Name").fill("Liga");
  await page.locator("input[type=date]").fill("2026-12-04");
  for (const name of ["Ana", "Beto", "Caro"]) await pick(page, "Add a player", name);
  await press(page, "Start it");
  await follow(page, "Rounds");
  const board = page.getByRole("group", { name: / against / });
  await press(board, "1-0");
  await press(dialog(page), "No, count those games");
  await expect(board.getByRole("button", { pressed: true })).toHaveText("1-0");
  // Ana is free in round 1. A win between equals is worth half of K 20.
  await expectList(page, ["Ana 1825", "Beto 1410", "Caro 1390"]);
});

test("an imported history that the list includes leaves it as typed", async ({ page }) => {
  await clubWithList(page, "Plain Elo", { Ana: 1600, Beto: 1400 });
  await visit(page, "Add games from a file");
  await page.locator("input[type=file]").setInputFiles(typed("old.csv", "date,white,black,result\n2026-10-01,Beto,Ana,1-0\n2026-12-20,Beto,Ana,1-0\n"));
  await press(page, "Add to Jueves");
  await press(dialog(page), "Yes, they are included");
  await expectSaved(page);
  await expectList(page, ["Ana 1600", "Beto 1400"]);
});

test("a club stored with games before its list keeps its numbers, and is asked on its pages", async ({ page }) => {
  await open(page, ours("version-2/list-typed-late.json"));
  await expectRanking(page, ["Curro 1825", "Antonio 1400", "Begoña 1200", "Dolores 1000"]);
  await visit(page, "Print the wall list");
  await press(page, "No, count those games");
  await expect(page.getByText("Do those ratings already include them?")).toHaveCount(0);
  await expect(page.getByRole("main")).toContainText("1812");
});

test("a game typed for 1926 is asked about before anything else", async ({ page }) => {
  await clubWithList(page, "Plain Elo", { Ana: 1600, Beto: 1400 });
  await openResults(page);
  await betoWins(page, "1926-12-25");
  await expect(dialog(page)).toContainText("Is the year right?");
  await press(dialog(page), "Cancel");
  await field(page, "Date").fill("2026-12-25");
  await save(page, "1-0 White wins");
  await expectList(page, ["Ana 1576", "Beto 1424"]);
});

test("the K on show is applied to the whole history without being typed again", async ({ page }) => {
  await clubWithList(page, "Plain Elo", { Ana: 1600, Beto: 1400 });
  await openResults(page);
  await betoWins(page, "2026-12-25");
  await expectSaved(page);
  await visit(page, "Name and rules");
  await field(page, K).fill("16");
  await press(page, "See what changes");
  await save(page, "Change the rules");
  await visit(page, "Name and rules");
  await field(page, "Apply it to the club's whole history, past lists too").check();
  await expect(field(page, K)).toHaveValue("16");
  await press(page, "See what changes");
  await save(page, "Change the rules");
  await expectList(page, ["Ana 1588", "Beto 1412"]);
});
