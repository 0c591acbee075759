import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { createClub, download, expectSaved, fillGame, more, on, pick, visit } from "./office.js";
import { expect, expectAccessible, field, follow, open, press, test, typed } from "./support.js";

const NAMES = "Ana Beto Caro Dani Eva Félix Gala Hugo Inés José Kike Lola Mateo Nora Óscar Peña Quique Rosa Sara Tito Úrsula Vera Wilma Ximena".split(" ");

async function start(page, count, kind = "Swiss, or paired by hand") {
  await createClub(page, "Jueves");
  await visit(page, "Add games from a file");
  const rows = NAMES.slice(0, count).map((name, at) => `${name};1980-01-${10 + (at % 9)}`);
  await page.locator("input[type=file]").setInputFiles(typed("socios.csv", `Nombre;Nacimiento\n${rows.join("\n")}`));
  await press(page, "Add to Jueves");
  await expectSaved(page);
  await visit(page, "Tournaments", "Start a tournament");
  await field(page, "Name").fill("Otoño");
  await field(page, "Kind").selectOption(kind);
  await field(page, "Clock").fill("10+5");
  await press(page, "All");
  await expect(page.getByText(`Players chosen: ${count}`)).toBeVisible();
  await press(page, "Start it");
}

const boards = (page) => page.getByRole("group", { name: / against / });
const pairs = (page) => boards(page).evaluateAll((groups) => groups.map((group) => group.ariaLabel));
const board = (page, at) => page.locator(".boards > li").nth(at);

async function pair(page, round) {
  await press(page, `Pair round ${round}`);
  await expect(page.getByRole("heading", { name: `Round ${round}`, exact: true })).toBeVisible();
  await expect(boards(page).first()).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

async function scoreAll(page, signs = ["1-0"]) {
  for (const [at, board] of (await boards(page).all()).entries()) {
    await press(board, signs[at % signs.length]);
    await expect(board.getByRole("button", { pressed: true })).toBeVisible();
  }
}

function gacrux(command, file, ...options) {
  const path = test.info().outputPath("event.trf");
  writeFileSync(path, file.buffer);
  const env = { ...process.env, PYTHONPATH: join(process.env.ESCALAFON_TOOLS, "python") };
  return execFileSync("python3", ["-m", `gacrux.${command}`, "-i", path, "-dT", ...options], { env, encoding: "utf8" }).trim().split(/\r?\n/);
}

test("24 players play five rounds at one tap for each result and one for each round, as gacrux would have it", async ({ page }) => {
  test.slow();
  await start(page, 24);
  await expect(page.getByRole("button", { name: "Pair round 1" })).toBeVisible();
  const taps = await page.evaluateHandle(() => {
    const taps = { count: 0 };
    addEventListener("pointerdown", () => taps.count++, true);
    return taps;
  });
  for (let round = 1; round <= 5; round++) {
    await pair(page, round);
    const top = () => boards(page).last().evaluate((last) => last.getBoundingClientRect().top + scrollY);
    const before = await top();
    await scoreAll(page, round % 2 ? ["1-0", "0-1", "½-½", "1-0"] : ["0-1", "1-0", "1-0", "½-½", "1-0"]);
    expect(await top(), "the boards do not move").toBe(before);
  }
  expect(await taps.evaluate(({ count }) => count)).toBe(5 * (12 + 1));

  await follow(page, "See the new ratings, and close");
  await press(page, "Close the tournament");
  await follow(page, "Standings");
  await expect(page.getByRole("heading", { name: "Final standings, after round 5" })).toBeVisible();
  await expect(page.getByTestId("standings")).toBeVisible();
  await more(page, "Export to Excel or PGN");
  const file = await download(page, "TRF without accents");
  expect(gacrux("pairingchecker", file, "-c").at(-1)).toBe("Check: True");
  const theirs = gacrux("tiebreakchecker", file, "-s", "-t", "PTS", "BH/C1", "BH", "SB").slice(1).map((line) => line.split("\t"));
  const ours = await page.getByTestId("standings").locator("tbody tr").evaluateAll((lines) => lines.map((line) => [...line.cells].slice(0, -2).map((cell) => cell.textContent)));
  const figures = ([place, name, , ...values]) => [name, Number(place), ...values.map(Number)].join(" ");
  expect(ours.map(figures).sort()).toEqual(theirs.map(([start, place, ...values]) => figures([place, NAMES[start - 1], ...values])).sort());
  await expectAccessible(page);
});

test("absences, a late entry, a withdrawal and a kept-apart pair reach gacrux and come back from the TRF", async ({ page }) => {
  await start(page, 9);
  await pair(page, 1);
  await scoreAll(page);
  await more(page, "Absences and byes ahead");
  await field(page, "Who will not play").selectOption("Caro");
  await press(page, "Bye worth a draw");
  await expect(page.getByTestId("absences")).toContainText("Round 2: Bye worth a draw (½)");
  await more(page, "A late entry");
  await pick(page, "Add a player", "+Berta");
  await more(page, "Players who must not meet");
  await field(page, "Keep").selectOption("Berta");
  await field(page, "Apart from").selectOption("Dani");
  await press(page, "Keep them apart");
  await expect(page.getByTestId("kept-apart")).toContainText("Berta · Dani");
  await more(page, "Start list and withdrawals");
  await press(page.getByTestId("field").getByRole("listitem").filter({ hasText: "Gala" }), "Withdraws");
  await expect(page.getByText("withdrawn", { exact: true })).toBeVisible();
  const names = (await page.getByTestId("field").locator("[translate=no]").allTextContents()).map((line) => line.split(". ")[1]);
  await more(page, "Export to Excel or PGN");
  await expect(page.getByText("Board numbers are not kept.")).toBeVisible();
  const file = await download(page, "TRF without accents");

  await pair(page, 2);
  const ours = await pairs(page);
  const theirs = gacrux("pairingchecker", file, "-p").slice(1).map((line) => line.split(/\s+/).map((number) => names[number - 1]).join(" against "));
  expect([...ours].sort()).toEqual(theirs.sort());

  await open(page, file);
  await press(page, "Keep as my club");
  await expect(page.getByText("Kept in this browser")).toBeVisible();
  await visit(page, "Tournaments", "Otoño");
  await pair(page, 2);
  expect(await pairs(page)).toEqual(ours);
});

test("a board explains itself, a swap warns, and a round is taken back", async ({ page }) => {
  await start(page, 6);
  await pair(page, 1);
  const [one, met] = (await pairs(page))[0].split(" against ");
  await scoreAll(page);
  await pair(page, 2);
  const paired = await pairs(page);
  await more(board(page, 1), "Why this pairing?");
  await expect(page.getByText(/floats down/)).toBeVisible();

  await more(page, "Swap two players");
  await field(page, "Swap").selectOption(paired.map((both) => both.split(" against ")).find((both) => both.includes(one)).find((name) => name !== one));
  await field(page, "With").selectOption(met);
  await expect(page.getByRole("alert").first()).toContainText("never meet twice (C1)");
  await expectAccessible(page);
  await press(page, "Swap them");
  await expect.poll(() => pairs(page)).not.toEqual(paired);
  await more(page, "Take back round 2");
  await expect(page.getByText("This round is not paired yet.")).toBeVisible();
  await pair(page, 2);
  expect(await pairs(page)).toEqual(paired);

  await more(page, "By name");
  await expect(page.locator(".round").getByRole("rowheader")).toHaveText(NAMES.slice(0, 6));
  await more(page, "Projector");
  await expect(boards(page)).toHaveCount(0);
  await expect(page.locator(".boards > li")).toHaveCount(3);
});

test("a round that is taken back is paired with its late entrant, and without a pair forbidden since", async ({ page }) => {
  await start(page, 5);
  await pair(page, 1);
  const [one, other] = (await pairs(page))[0].split(" against ");
  await more(page, "A late entry");
  await pick(page, "Add a player", "+Zoe");
  await more(page, "Players who must not meet");
  await field(page, "Keep").selectOption(one);
  await field(page, "Apart from").selectOption(other);
  await press(page, "Keep them apart");
  await expect(page.getByTestId("kept-apart")).toContainText(one);
  await more(board(page, 0), "Why this pairing?");
  await expect(page.getByText(/top half/)).toBeVisible();

  await more(page, "Take back round 1");
  await pair(page, 1);
  expect((await pairs(page)).join()).toContain("Zoe");
  expect((await pairs(page)).filter((both) => both.includes(one) && both.includes(other))).toEqual([]);
});

test("when no pairing exists the page says so, and the event can end there", async ({ page }) => {
  await start(page, 2);
  await pair(page, 1);
  await scoreAll(page);
  await press(page, "Pair round 2");
  await expect(page.getByRole("alert")).toContainText("No pairing keeps the rules");
  await press(page, "End the tournament after round 1");
  await expect(page.getByRole("link", { name: "See the new ratings, and close" })).toBeVisible();
  await more(page, "Delete the tournament and its games");
  await press(page, "Yes, delete it");
  await expect(page.getByText("No tournaments yet.")).toBeVisible();
});

test("a pairing that takes long shows progress, and cancelling it changes nothing", async ({ page }) => {
  await start(page, 4);
  await expect(page.getByTestId("field")).toBeVisible();
  await page.workers().at(-1).evaluate(() => void setTimeout(() => { for (;;); }));
  await press(page, "Pair round 1");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Cancel");
  await expect(page.getByRole("alert")).toContainText("nothing was changed");
  await pair(page, 1);
});

test("a league game that is typed among the results is offered its board, whose date can then change", async ({ page }) => {
  await start(page, 4, "League");
  await expect(boards(page)).toHaveCount(2);
  await on(page, "2027-01-14");
  await visit(page, "Enter results");
  await fillGame(page, "Ana", "Dani");
  await press(page, "1-0 White wins");
  await expect(page.getByRole("alert")).toContainText("a game to play in Otoño, round 1");
  await press(page, "Yes, that game");
  await expect(field(page, "White")).toHaveValue("");

  await visit(page, "Tournaments", "Otoño", "Rounds");
  await field(page, "Played on").fill("2027-01-12");
  await press(page.getByRole("group", { name: "Ana against Dani" }), "1-0");
  await expectSaved(page);
  await more(board(page, 0), "Correct a game (12 Jan 2027)");
  await expect(field(page, "Date")).toHaveValue("2027-01-12");
  await visit(page, "Tournaments", "Otoño", "Rounds");
  await expect(field(page, "Played on")).toHaveValue("2027-01-12");
  await on(page, "2027-01-21");
  await expect(field(page, "Played on")).toHaveValue("2027-01-21");
});
