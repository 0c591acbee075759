import { aCase, expect, expectAccessible, expectRanking, field, giveDate, open, press, test, typed } from "./support.js";

const counts = (page) => page.getByTestId("counts");

test("these files are read with no question", async ({ page }) => {
  for (const [name, expected] of [
    ["lichess.ndjson", "6 games · 6 players"],
    ["chesscom.json", "6 games · 6 players"],
    ["coronate.json", "6 games · 6 players · 1 tournament · 6 opening ratings"],
    ["json-matches-by-id.json", "6 games · 6 players · 1 tournament · 6 opening ratings"],
    ["json-roster.json", "0 games · 4 players · 4 opening ratings"],
    ["nested-names.json", "1 game · 2 players"],
    ["form-email-in-name.csv", "0 games · 6 players · 4 opening ratings"],
    ["header-typo.csv", "3 games · 4 players · 1 tournament"],
    ["black-first.csv", "2 games · 3 players"],
    ["start-list-as-games.tsv", "0 games · 12 players · 1 opening rating"],
    ["id-zero.csv", "6 games · 6 players"],
    ["roster-with-parents.csv", "0 games · 2 players"],
    ["clock-under-time.csv", "6 games · 6 players"],
    ["score-beside-each-name.csv", "2 games · 3 players"],
    ["roster-own-headings.csv", "0 games · 2 players · 2 opening ratings"],
    ["date-in-tab-name.xlsx", "6 games · 5 players"],
    ["columns-ignored.csv", "6 games · 6 players"],
    ["month-in-tab-name.xlsx", "6 games · 5 players"],
  ]) {
    await open(page, aCase(name));
    await expect.soft(counts(page), name).toHaveText(expected);
  }
});

test("these need only their date", async ({ page }) => {
  for (const [name, expected] of [
    ["standings-as-games.html", "6 games · 6 players · 6 opening ratings"],
    ["pairing-page-bye.html", "2 games · 6 players · 2 byes"],
    ["chart-page-forfeit.html", "5 games · 6 players · 1 not played"],
    ["crosstable-colour-letter.csv", "6 games · 6 players"],
    ["chart-blank-name.csv", "6 games · 6 players"],
    ["side-ratings.csv", "3 games · 6 players · 6 opening ratings"],
  ]) {
    await open(page, aCase(name));
    await giveDate(page);
    await expect.soft(counts(page), name).toContainText(expected);
  }
});

test("what fails a check is asked, and nothing is ranked before the answer", async ({ page }) => {
  for (const [name, answers, expected] of [
    ["clock-in-seconds.csv", ["They are in seconds"], "3 games"],
    ["clock-in-words.csv", ["Blitz"], "6 games"],
    ["dates-swapped-by-excel.xlsx", ["Swap those dates back"], "8 games"],
    ["tuesdays.csv", ["2026", "6 Oct 2026"], "3 games"],
  ]) {
    await open(page, aCase(name));
    for (const answer of answers) {
      const button = page.getByRole("button", { name: new RegExp(`^${answer}`) });
      await expect(button).toBeVisible();
      await expect(page.getByRole("link", { name: /See the ranking/ })).toHaveCount(0);
      await button.click();
    }
    await expect(counts(page)).toContainText(expected);
  }
  await open(page, aCase("two-game-score.csv"));
  await press(page, "A match of several games");
  await giveDate(page);
  await expect(counts(page)).toContainText("8 games");
});

test("a slip in a year and two notes are asked about, and an answer can be taken back", async ({ page }) => {
  await open(page, aCase("notes-and-slips.csv"));
  await expectAccessible(page);
  await press(page, "22 Oct 2026");
  await press(page.getByRole("group", { name: "ANULADA" }), "Not played");
  await press(page.getByRole("group", { name: "no se presentó" }), "White, or the first named, won by forfeit");
  await expect(counts(page)).toHaveText("3 games · 4 players · 2 not played");
  await press(page.getByRole("listitem").filter({ hasText: "22/10/2016" }), "Change");
  await expect(page.getByRole("button", { name: "22 Oct 2016" })).toBeVisible();
});

test("the first games change in words as the columns are chosen", async ({ page }) => {
  await open(page, typed("pelit.csv", "Päivä,Musta,Valkea,Tulos\n2026-09-03,Ana,Beto,1-0\n"));
  const preview = page.getByTestId("preview");
  await expect(page.getByTestId("columns-question")).toContainText("do not say who had White");
  await expect(preview).toContainText("Ana beat Beto");
  await expectAccessible(page);
  await field(page, "Tulos").selectOption("Not used");
  await expect(preview).toContainText("no column of results");
  await field(page, "Tulos").selectOption("Result");
  await field(page, "Musta").selectOption("Black");
  await expect(preview).toContainText("Beto beat Ana");
  await press(page, "Use these columns");
  await expectRanking(page, ["Beto 1162", "Ana 838"]);
});

test("a sheet's columns stand side by side, however long a cell is", async ({ page }) => {
  await open(page, typed("pelit.csv", "Päivä,Musta,Valkea,Tulos\n2026-09-03,Ana,Wenceslao Maximiliano Montenegro de los Remedios,1-0\n"));
  await expect(page.getByTestId("preview")).toContainText("Ana beat Wenceslao");
  const [first, second] = await Promise.all(["Päivä", "Musta"].map((title) => field(page, title).boundingBox()));
  expect([second.y, second.x > first.x]).toEqual([first.y, true]);
  await expectAccessible(page);
});

test("an answer about who someone is can be changed", async ({ page }) => {
  await open(page, typed("games.csv", "Date,White,Black,Result\n2026-09-03,Ana Pérez,Beto,1-0\n2026-09-10,Ana Perez,Caro,1-0\n"));
  const change = (text) => press(page.getByRole("listitem").filter({ hasText: text }), "Change");
  await press(page, "The same as Ana Pérez");
  await expect(counts(page)).toHaveText("2 games · 3 players");
  await change("“Ana Perez” is taken as Ana Pérez.");
  await press(page, "Someone else");
  await expect(counts(page)).toHaveText("2 games · 4 players");
  await change("“Ana Perez” is taken as a different person");
  await press(page, "The same as Ana Pérez");
  await expect(counts(page)).toHaveText("2 games · 3 players");
});

test("a column of draws is taken at its word", async ({ page }) => {
  await open(page, aCase("draw-in-note.csv"));
  await expect(page.getByTestId("preview")).toContainText("Tadeo drew with Irene");
  await press(page, "Use these columns");
  await expect(counts(page)).toHaveText("6 games · 6 players");
});

test("namesakes, two ratings and Black named first are asked about, and each answer can be changed", async ({ page }) => {
  const players = typed("players.csv", "Name,Elo,Initial Elo,Born\nAna,1610,1600,1970\nBeto,1690,1700,1980\nAna,1500,1500,2014\n");
  const games = typed("games.txt", "2026-09-03\nAna (B) - Beto (W) 1-0\n");
  await open(page, [players, games]);
  await expectAccessible(page);
  await press(page, "1600, in the column of initial ratings");
  await page.getByRole("button", { name: /^Two people/ }).click();
  await expect(page.getByRole("table")).toHaveCount(0);
  await press(page, "White, who is named second");
  await expect(counts(page)).toContainText("1 game · 3 players");
  await press(page.getByRole("listitem").filter({ hasText: "named first had Black" }), "Change");
  await press(page, "The player who is named first");
  // FIDE's table expects 0.36 of the player who is 100 points lower, and K is 20.
  await expect(page.getByRole("row").filter({ hasText: "Beto" })).toContainText("1687");
  await expect(page.getByRole("row").filter({ hasText: "1613" })).toContainText("Ana");
});
