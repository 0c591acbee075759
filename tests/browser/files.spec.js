import { writeFileSync } from "node:fs";

import { createClub, download, expectSaved, openResults, visit, win } from "./office.js";
import { expect, expectRanking, field, follow, open, ours, press, test, typed } from "./support.js";

const RAPID = ["Beto 1052", "Ana 985", "Caro 949"];

async function add(page, file) {
  await visit(page, "Add games from a file");
  await page.locator("input[type=file]").setInputFiles(file);
}

test("a workbook joins a club once, however often it is added, and can be undone", async ({ page }) => {
  await createClub(page, "Jueves");
  await add(page, ours("utuado.xlsx"));
  await expect(page.getByTestId("counts")).toHaveText("7 new games · 3 new players");
  await press(page, "Add to Jueves");
  await expectSaved(page);
  await add(page, ours("utuado.ods"));
  await expect(page.getByTestId("counts")).toHaveText("0 new games · 0 new players · 7 already in the club");
  await visit(page, "Ranking");
  await expectRanking(page, RAPID);
  await visit(page, "Changes and undo");
  await press(page, "Undo");
  await visit(page, "Ranking");
  await expect(page.getByText("Nobody has a counted game yet")).toBeVisible();
});

test("pasted lines are asked for their date and their names, and the answer is kept", async ({ page }) => {
  await createClub(page, "Jueves");
  await openResults(page);
  await win(page, "+José Díaz", "+Ana");
  for (const asked of [true, false]) {
    await visit(page, "Add games from a file");
    await page.getByText("Or paste or type them").click();
    await page.getByLabel("Cells from a spreadsheet").fill(`Diaz, Jose - Ana ${asked ? "1-0" : "0-1"}`);
    await press(page, "Read this");
    await field(page, "Date").fill(asked ? "2026-12-03" : "2026-12-10");
    await press(page, "Use this date");
    if (asked) await press(page, "The same as José Díaz");
    await expect(page.getByTestId("counts")).toHaveText("1 new game · 0 new players");
    await press(page, "Add to Jueves");
    await expectSaved(page);
  }
});

test("columns that the user names are remembered", async ({ page }) => {
  const sheet = (rows) => typed("hoja.csv", `Cuándo;Uno;Otro;Quién\n${rows}`);
  await open(page, sheet("2026-09-03;Ana;Beto;Ana\n2026-09-03;Caro;Dani;Caro\n"));
  for (const [cells, meaning] of [["Cuándo", "Date"], ["Uno", "White"], ["Otro", "Black"], ["Quién", "Winner"]]) {
    await page.getByLabel(cells).selectOption(meaning);
  }
  await press(page, "Use these columns");
  await expectRanking(page, ["Ana 1162", "Caro 1162", "Beto 838", "Dani 838"]);
  await page.reload();
  await open(page, sheet("2026-09-03;Ana;Beto;Beto\n"));
  await expectRanking(page, ["Beto 1162", "Ana 838"]);
});

test("every download opens again", async ({ page }) => {
  for (const format of ["Excel", "CSV", "PGN", "Game file"]) {
    await open(page, ours("utuado.xls"));
    await page.getByText("Export to Excel or PGN").click();
    const file = await download(page.getByRole("group", { name: "Games" }), format);
    await open(page, file);
    await expect(page.getByTestId("counts")).toHaveText("7 games · 3 players");
    await expectRanking(page, RAPID);
  }
  await follow(page, "Ana");
  await page.getByText("Export to Excel or PGN").click();
  expect((await download(page, "CSV")).buffer.toString()).toContain("2026-09-10,Caro,Ana,1–0,25+10");
});

test("a long import shows its progress and can be cancelled", async ({ page }, testInfo) => {
  const rows = Array.from({ length: 900_000 }, (_, at) => `2026-09-03,P${at % 9000},Q${at % 8999},1-0`);
  // Playwright takes many seconds to pass this much to the browser from memory, and none from disk.
  const file = testInfo.outputPath("long.csv");
  writeFileSync(file, `date,white,black,result\n${rows.join("\n")}`);
  await open(page, file);
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value), { intervals: [20] }).toBeGreaterThan(0);
  await press(page, "Cancel");
  await expect(page.getByRole("alert")).toHaveText("You cancelled the reading.");
  await open(page, ours("utuado.csv"));
  await expectRanking(page, RAPID);
});
