import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { createClub, download, expectSaved, more, pick, visit } from "./office.js";
import { expect, expectRanking, field, follow, open, ours, press, test, typed } from "./support.js";

const RATINGS = { Ana: 1850, Beto: 1600, Caro: 1450, Dani: 1390, Eva: 1300, Félix: 1200, Gala: 1100, Hugo: 1050, Inés: 1000 };
/** Best first. Neighbours draw, and otherwise the better wins. */
const FORM = ["Caro", "Ana", "Eva", "Beto", "Inés", "Dani", "Félix", "Hugo", "Gala"];

function result(white, black) {
  const lead = FORM.indexOf(black) - FORM.indexOf(white);
  return Math.abs(lead) === 1 ? "½-½" : lead > 0 ? "1-0" : "0-1";
}

async function start(page, name, kind, players) {
  await visit(page, "Tournaments", "Start a tournament");
  await field(page, "Name").fill(name);
  await field(page, "Kind").selectOption(kind);
  await field(page, "Clock").first().fill("60");
  for (const player of players) await pick(page, "Add a player", player);
}

async function score(board, sign) {
  await press(board, sign);
  await expect(board.getByRole("button", { pressed: true })).toHaveText(sign);
}

/** Each player's points and the number of their played games, by PyPI's `trf`. */
function readElsewhere(file) {
  const script = `import sys, trf
for player in trf.loads(sys.stdin.read()).players: print(player.name, player.points, sum(game.result in "1=0" for game in player.games))`;
  const env = { ...process.env, PYTHONPATH: join(process.env.ESCALAFON_TOOLS, "python"), PYTHONUTF8: "1" };
  return execFileSync("python3", ["-c", script], { input: file.buffer, env }).toString().trim().split("\n");
}

// The expected ratings were worked out apart, from FIDE's table and Puerto Real's three steps.
test("a nine-player Puerto Real league, with a forfeit and a withdrawal, ends in its new ranking", async ({ page }) => {
  test.slow();
  await createClub(page, "Mayores", "Puerto Real");
  await visit(page, "Add games from a file");
  await page.locator("input[type=file]").setInputFiles(typed("lista.csv", `Nombre;Elo\n${Object.entries(RATINGS).map((row) => row.join(";")).join("\n")}`));
  await press(page, "Add to Mayores");
  await expectSaved(page);
  await start(page, "Liga de invierno", "League", [...FORM, "Ana"]);
  await expect(page.getByRole("alert")).toHaveText("Ana is already in this tournament.");
  await press(page, "Start it");

  await follow(page, "Rounds");
  await expect(page.getByText("Free this round: Ana")).toBeVisible();
  for (let round = 1; round <= 6; round++) {
    await field(page, "Round").selectOption(`Round ${round}`);
    await expect(page.getByRole("heading", { name: `Round ${round}` })).toBeVisible();
    for (const board of await page.getByRole("group", { name: / against / }).all()) {
      const [white, black] = (await board.getAttribute("aria-label")).split(" against ");
      if (white + black === "BetoInés") await more(page.locator(".boards > li").filter({ hasText: "Beto" }), "Black wins by forfeit");
      else await score(board, result(white, black));
    }
  }
  await more(page, "Start list and withdrawals");
  await press(page.getByTestId("field").getByRole("listitem").filter({ hasText: "Dani" }), "Withdraws");
  await expect(page.getByText("withdrawn", { exact: true })).toBeVisible();
  await follow(page, "New ratings");
  await press(page, "It has finished: see the final ratings");
  await press(page, "Close the tournament");
  await expect(page.getByRole("alert")).toContainText("10 games have no result");

  await follow(page, "Crosstable");
  for (const cell of await page.getByLabel(/^Round [789]: /).all()) {
    const [one, other] = (await cell.getAttribute("aria-label")).slice("Round 7: ".length).split(" against ");
    if (one < other && ![one, other].includes("Dani")) await cell.fill(result(one, other)[0]).then(() => cell.press("Enter"));
  }
  await follow(page, "Standings");
  await page.getByTestId("standings").getByText("Caro", { exact: true }).click();
  await expect(page.getByTestId("standings").getByText("Sonneborn-Berger: 25", { exact: true })).toBeVisible();
  await follow(page, "New ratings");
  await expect(page.getByText(/^Ana: More than half the points and no gain/)).toBeVisible();
  await page.getByRole("checkbox", { name: /^Eva/ }).click();
  await expect(page.getByRole("row", { name: /Eva/ }).first().locator("b")).toHaveText("1356");
  await press(page, "Close the tournament");
  await expect(page.getByRole("button", { name: "Close the tournament" })).toHaveCount(0);
  await expect(page.locator(".page-header")).not.toContainText("under way");

  await more(page, "Export to Excel or PGN");
  const report = await download(page, "TRF");
  expect(readElsewhere(report)).toEqual(["Ana 7.0 8", "Beto 4.5 7", "Caro 7.5 8", "Dani 2.5 6", "Eva 6.0 7", "Félix 2.5 7", "Gala 0.5 8", "Hugo 1.0 8", "Inés 4.5 7"]);
  await visit(page, "Ranking");
  await expectRanking(page, ["Ana 1870", "Caro 1870", "Beto 1600", "Dani 1356", "Eva 1356", "Inés 1356", "Félix 1148", "Gala 1030", "Hugo 1030"]);
  await open(page, report);
  await follow(page, "See the ranking");
  await field(page, "Rules").selectOption("Puerto Real");
  await expectRanking(page, ["Ana 1870", "Caro 1870", "Beto 1600", "Eva 1600", "Dani 1356", "Inés 1356", "Félix 1148", "Gala 1030", "Hugo 1030"]);
});

test("a Swiss is paired by hand, with scores, colours and a warning of a repeat", async ({ page }) => {
  await createClub(page, "Jueves");
  await start(page, "Suizo", "Swiss, or paired by hand", ["+Ana", "+Beto", "+Caro"]);
  await press(page, "Start it");
  await follow(page, "Rounds");
  await more(page, "Pair by hand");
  await field(page, "White").selectOption("Ana · 0");
  await field(page, "Black").selectOption("Beto · 0");
  await press(page, "Add the pairing");
  await score(page.getByRole("group", { name: "Ana against Beto" }), "1-0");
  await field(page, "White").selectOption("Caro · 0");
  await press(page, "Bye worth a draw");
  await expect(page.getByRole("button", { name: "Pair round 2" })).toBeVisible();
  await field(page, "Round").selectOption("Round 2");
  await expect(page.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await more(page, "A late entry");
  await pick(page, "Add a player", "+Dani");
  await expectSaved(page);
  await more(page, "Pair by hand");
  await expect(field(page, "White").getByRole("option")).toHaveText(["Choose…", "Ana · 1 W", "Caro · ½", "Beto · 0 B", "Dani · 0"]);
  await field(page, "White").selectOption("Beto · 0 B");
  await field(page, "Black").selectOption("Ana · 1 W");
  await expect(page.getByRole("alert")).toHaveText("Ana against Beto breaks a rule: two players never meet twice (C1).");
});

test("a level match goes on to its next stage", async ({ page }) => {
  await createClub(page, "Jueves");
  await start(page, "Final", "Match", ["+Ana", "+Beto"]);
  await field(page, "Number of games").fill("2");
  await press(page, "Start it");
  await follow(page, "Rounds");
  for (const [at, sign] of ["1-0", "1-0", "1-0", "0-1", "½-½"].entries()) {
    await score(page.getByRole("group", { name: / against / }).nth(at), sign);
  }
  await expect(page.getByText("Ana wins the match.")).toBeVisible();
  await expect(page.locator(".boards .hint").filter({ hasText: "25 Dec 2026 · 25+10" })).toHaveCount(3);
});

test("an imported event prints within the width of A4", async ({ page }) => {
  await open(page, ours("swiss.trf"));
  await follow(page, "Crosstable");
  await expect(page.getByRole("row", { name: /Peña/ })).toHaveText(/1b0\s*\(½\)\s*4w1\s*1½\s*3/);
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 688, height: 1000 });
  await expect(page.getByRole("button").or(page.getByRole("navigation"))).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(688);
});
