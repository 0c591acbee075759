import { readFileSync } from "node:fs";

import { createClub, download, expectSaved, visit } from "./office.js";
import { aCase, expect, expectAccessible, expectRanking, field, follow, giveDate, open, press, test } from "./support.js";

const counts = (page) => page.getByTestId("counts");

async function choose(page, name) {
  await visit(page, "Add games from a file");
  await page.locator("input[type=file]").setInputFiles(aCase(name));
}

async function store(page) {
  await press(page, "Add to Jueves");
  await expectSaved(page);
}

test("a typed clock counts with no button, and next month it and the dates' answer are remembered", async ({ page }) => {
  await createClub(page, "Jueves");
  await choose(page, "first-row-dated_1.csv");
  await press(page, "Use the date of the row above");
  await expect(page.getByText("Caro – Dani 0-1, 17 Sept 2026")).toBeVisible();
  await field(page, "Clock of the games that give none").fill("5+3");
  await expect(page.getByTestId("pools")).toContainText("Blitz");
  await store(page);
  await page.reload();
  await choose(page, "first-row-dated_2.csv");
  await expect(counts(page)).toHaveText("2 new games · 0 new players · 4 already in the club");
  await expect(page.getByTestId("pools")).toHaveText("Blitz: 2 games");
  await expectAccessible(page);
  await press(page, "Change");
  await expect(page.getByText("3 games have no date")).toBeVisible();
});

for (const [name, added] of [["undated", "2 new games"], ["crosstable", "1 new game"]]) {
  test(`a longer ${name} sheet is asked about, and adds ${added}`, async ({ page }) => {
    await createClub(page, "Jueves");
    await choose(page, `${name}_1.csv`);
    await giveDate(page, "2026-10-01");
    await store(page);
    await choose(page, `${name}_2.csv`);
    await giveDate(page, "2026-11-01");
    await press(page, "Add to Jueves");
    await expect(page.getByText("Answer the questions above first.")).toBeVisible();
    await press(page, "Yes, add only what is new");
    await expect(counts(page)).toContainText(added);
    await store(page);
  });
}

test("corrections are shown apart, and one can be turned down", async ({ page }) => {
  await createClub(page, "Jueves");
  await choose(page, "corrected_1.csv");
  await press(page, "29 Sept 2025");
  await store(page);
  await choose(page, "corrected_2.csv");
  await expect(counts(page)).toHaveText("2 new games · 0 new players · 3 corrections · 2 already in the club");
  await expect(page.getByText("Anna – Dani 1-0, 29 Sept 2026 is corrected to Ana – Dani 1-0, 29 Sept 2026.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Keep it as it was" }).first().click();
  await expect(counts(page)).toContainText("2 corrections");
  await store(page);
  await choose(page, "corrected_2.csv");
  await expect(counts(page)).toHaveText("0 new games · 0 new players · 7 already in the club");
});

test("rules that refuse a wall list say so and can be changed, and its date needs no button", async ({ page }) => {
  await createClub(page, "Jueves");
  await choose(page, "four-games.csv");
  await store(page);
  await choose(page, "wall-list.csv");
  await expect(page.getByText("5 opening ratings are")).toBeVisible();
  await press(page, "Change the club's rules to take opening ratings");
  await expect(page.getByText("5 opening ratings are")).toHaveCount(0);
  await page.getByLabel("The ratings are as of").fill("2026-11-01");
  await store(page);
  await visit(page, "Export");
  const file = await download(page.getByRole("group", { name: "Games" }), "CSV");
  expect(file.buffer).toEqual(readFileSync(aCase("wall-list-exported.csv")));
  await expect(page.getByText("does not hold the club's own rules")).toBeVisible();
  await open(page, file);
  await expectRanking(page, ["Ana 1900", "Eva 1800", "Beto 1700", "Caro 1650", "Dani 1500"]);
});

test("a junior's rating reopens the same from an export that has no birth date", async ({ page }) => {
  await open(page, aCase("junior.trf"));
  await follow(page, "See the ranking");
  const junior = page.getByTestId("ranking").getByRole("row", { name: /Bravo, Leo/ });
  await expect(junior).toContainText("1882");
  await page.getByText("Export to Excel or PGN").click();
  await field(page, "Full names, for the club's own use").check();
  const file = await download(page.getByRole("group", { name: "Games" }), "CSV");
  expect(file.buffer).toEqual(readFileSync(aCase("junior-exported.csv")));
  await open(page, file);
  await expect(junior).toContainText("1882");
});

test("a tournament opens on each player's change in it", async ({ page }) => {
  await open(page, aCase("six-weeks.trf"));
  await expect(page.getByTestId("finishes").getByRole("row", { name: /Bravo, Leo/ })).toContainText("+30");
  await expectAccessible(page);
  await follow(page, "See the ranking");
  await expect(page.getByTestId("ranking")).toContainText("Bravo, Leo");
});

test("each open point costs one question", async ({ page }) => {
  for (const [name, answer, games] of [
    ["no-year.csv", "2026", 4],
    ["one-date-reversed.csv", "3 Sept 2026", 4],
    ["winner-loser-note.csv", "Use these columns", 3],
  ]) {
    await open(page, aCase(name));
    await press(page, answer);
    await expect(counts(page)).toContainText(`${games} games`);
  }
  await open(page, aCase("result-P-pending.csv"));
  await press(page.getByRole("group", { name: "“P”" }), "Not played");
  await press(page.getByRole("group", { name: "“X”" }), "1/2-1/2");
  await expect(counts(page)).toHaveText("4 games · 4 players · 1 not played");
});

test("the tables that people have are read, and a line that is not is named", async ({ page }) => {
  for (const [name, games] of [
    ["wall-chart-mid-round.tsv", 4],
    ["wall-chart-vega.tsv", 4],
    ["wall-chart-swissperfect.txt", 6],
    ["wall-chart-uschess.txt", 6],
    ["saved-page.html", 4],
  ]) {
    await open(page, aCase(name));
    await giveDate(page, "2026-09-03");
    await expect(counts(page)).toContainText(`${games} games`);
  }
  for (const [name, words] of [
    ["form-es.csv", "2 games"],
    ["winner-T-D.csv", "“T” is read as 1-0."],
    ["unknown-header.csv", "2 games · 4 players"],
    ["game-in-one-cell.csv", "line 3"],
    ["points-each-side.csv", "line 6"],
    ["open-comment.pgn", "line 9"],
    ["game-twice.pgn", "is counted once"],
    ["wall-list-typed.txt", "4 players"],
    ["result-as-time.ods", "into a date"],
    ["far-cell.xls", "very far from the others"],
  ]) {
    await open(page, aCase(name));
    await expect(page.getByRole("main")).toContainText(words);
  }
});

test("results, names and ratings are read as people write them", async ({ page }) => {
  for (const [name, words] of [
    ["result-G-T-D.csv", "“D” is read as 0-1."],
    ["result-T-H-B.csv", "“T” is read as 1-0."],
    ["winner-B-N.csv", "“N” is read as 0-1."],
    ["winner-under-result.csv", "4 games · 4 players"],
    ["chat-lines.txt", "5 games · 6 players"],
    ["form-en.csv", "2 games · 4 players"],
    ["invisible-mark.csv", "3 games · 2 players"],
    ["two-scores.csv", "2 games · 4 players"],
    ["one-stray-byte.pgn", "windows-1252"],
    ["ids-and-winner.csv", "2 games · 4 players"],
    ["windows-1258.csv", "windows-1252"],
    ["roster-elo-actual.csv", "1995"],
    ["roster-with-places.csv", "1495"],
    ["padded-by-bytes.trf", "1700"],
  ]) {
    await open(page, aCase(name));
    await expect.soft(page.getByRole("main"), name).toContainText(words);
  }
});

test("a game that is not rated has its reason", async ({ page }) => {
  for (const [name, reason] of [
    ["half-zero.trf", "½-0 or 0-0"],
    ["unequal-clocks.trf", "different times"],
    ["match-unrated.json", "a match with an unrated player"],
  ]) {
    await open(page, aCase(name));
    await expect(counts(page)).toBeVisible();
    if (name.endsWith(".trf")) await follow(page, "See the ranking");
    await expect.soft(page.getByRole("main"), name).toContainText(reason);
  }
});

test("the encoding can be chosen, and a sheet left out", async ({ page }) => {
  await open(page, aCase("mac-roman.csv"));
  await expect(page.getByTestId("encoding")).toContainText("windows-1252");
  await page.getByLabel("choose another encoding").selectOption("macintosh");
  await expectRanking(page, ["Peña Muñoz 1162", "José García 838"]);
  await open(page, aCase("dues-tab.xlsx"));
  await press(page.getByRole("listitem").filter({ hasText: "“Cuotas”: a list of players" }), "Leave out");
  await expect(page.getByText("“Cuotas”: left out")).toBeVisible();
});

test("pasted text survives Back", async ({ page }) => {
  await page.goto("#/open");
  await page.getByText("Or paste or type them").click();
  await page.getByLabel("Cells from a spreadsheet").fill("2026-09-03 Ana - Beto 1-0");
  await press(page, "Read this");
  await expectRanking(page, ["Ana 1162", "Beto 838"]);
  await page.goBack();
  await expect(page.getByLabel("Cells from a spreadsheet")).toHaveValue("2026-09-03 Ana - Beto 1-0");
});
