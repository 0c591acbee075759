import { boards, clubOf, NAMES, pair, seating, wins } from "./nights.js";
import { expectGames, expectSaved, fillGame, more, on, startSwiss, visit } from "./office.js";
import { expect, expectAccessible, field, follow, press, test } from "./support.js";

const [ana, beto, carmen, daniel, eva] = NAMES;
const heading = (page) => page.getByRole("heading", { level: 1 });

/** The page stays open, as it does on a phone. */
async function timePasses(page, time) {
  await page.clock.setFixedTime(time);
  await page.evaluate(() => window.dispatchEvent(new Event("visibilitychange")));
}

async function startSeason(page) {
  await clubOf(page, 5);
  await visit(page, "Tournaments", "Start a tournament");
  await field(page, "Name").fill("Temporada");
  await page.getByLabel("Kind").selectOption("Keizer season");
  await press(page, "Start it");
  await follow(page, "Tonight's round");
}

async function excuse(page, name) {
  await page.getByText("Excused absences for round").click();
  await page.getByTestId("excuses").getByLabel(name).click();
  await expectSaved(page);
}

test("excuses given on other days belong to the next round, and lapse for whoever comes", async ({ page }) => {
  await startSeason(page);
  await pair(page, NAMES.slice(0, 5));
  await wins(page, beto);
  await press(boards(page).nth(1), "½-½");
  await expect(boards(page).nth(1).getByRole("button", { pressed: true })).toHaveText("½-½");
  await more(page, /^On to round 2/);
  await expect(heading(page)).toHaveText("Temporada · Round 2");
  await excuse(page, daniel);

  await on(page, "2026-12-30");
  await visit(page, "Temporada");
  await excuse(page, eva);
  await expect(page.getByTestId("excuses").getByLabel(daniel)).toBeChecked();
  await expectAccessible(page);

  await on(page, "2027-01-01");
  await expect(heading(page)).toHaveText("Temporada · Round 2");
  await pair(page, [ana, beto, carmen, eva]);
  await wins(page, carmen);
  await wins(page, eva);
  await more(page, "Standings");
  await expect(page.getByTestId("standings").locator("td b")).toHaveText(["12.5", "8.67", "7", "7", "2"]);
});

test("a night goes on past midnight, ends in the morning, and can be gone back to", async ({ page }) => {
  await clubOf(page, 5);
  await visit(page, "Club night");
  await pair(page, [ana, beto, eva]);
  await timePasses(page, "2026-12-26T00:20:00");
  await pair(page, [daniel]);
  await expect(boards(page)).toHaveCount(2);
  await wins(page, ana);
  await visit(page);
  await expect(page.getByTestId("to-do")).toContainText("Tonight's boards");
  await visit(page, "Tonight's boards");
  await expect(boards(page)).toHaveCount(2);

  await timePasses(page, "2026-12-26T09:00:00");
  await expect(page.getByRole("heading", { name: "Earlier boards with no result" })).toBeVisible();
  await expect(boards(page)).toHaveCount(1);
  await more(page, /^Back to the night of/);
  await expect(boards(page)).toHaveCount(2);
  await expect(page.getByText("A board that you add here is dated then.")).toBeVisible();
  await expectAccessible(page);
  await follow(page, "Go to today");
  await expect(page.getByRole("heading", { name: "Who came?" })).toBeVisible();
});

test("a round paired the day before moves to today in one tap", async ({ page }) => {
  await startSeason(page);
  await pair(page, [ana, beto, carmen]);
  await on(page, "2026-12-26");
  await expect(page.getByText("Were they paired for today?")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Yes, they are played today");
  await expect(heading(page)).toHaveText("Temporada · Round 1");
  await pair(page, [daniel]);
  await expect(boards(page)).toHaveCount(2);

  await visit(page, "Club night");
  await expect(page.getByText(/At a board of Temporada.*Ana Ruiz/)).toBeVisible();
  await expectAccessible(page);
});

test("a Swiss round takes nobody from tonight, and an undo seats nobody twice", async ({ page }) => {
  await clubOf(page, 4);
  await startSwiss(page);
  await visit(page, "Club night");
  await expect(page.getByText(/Also paired in Abierto.*Ana Ruiz/)).toBeVisible();
  await pair(page, [ana, beto]);
  await more(boards(page), "Remove this pairing");
  await expect(boards(page)).toHaveCount(0);
  await pair(page, [ana, carmen]);
  await page.getByLabel("Someone else, or someone new").fill("Ana");
  await page.locator(".picker").getByRole("button", { name: /^Ana Ruiz/ }).click();
  await expect(page.getByRole("alert")).toContainText("already has a board");

  await visit(page, "Changes and undo");
  await press(page.getByTestId("log").getByRole("listitem").nth(1), "Undo");
  await expect(page.getByRole("alert")).toContainText("Ana Ruiz would be at two boards");
  await visit(page, "Club night");
  await expect.poll(async () => (await seating(page)).flat().sort()).toEqual([ana, carmen]);
});

test("last week's result, typed in tonight, goes to the board that waited for it", async ({ page }) => {
  await clubOf(page, 2);
  await visit(page, "Club night");
  await pair(page, [ana, beto]);
  await on(page, "2027-01-01");
  await visit(page, "Enter results");
  await fillGame(page, beto, ana);
  await press(page, "1-0 White wins");
  await expect(page.getByRole("alert")).toContainText("from the club night of 25 Dec 2026");
  await press(page, "Yes, that game");
  await expectSaved(page);
  await expectGames(page, 1);
  await expect(page.getByText("Earlier boards with no result")).toHaveCount(0);
});
