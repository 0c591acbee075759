import { readFileSync } from "node:fs";

import { TODAY, expect, field, follow, open, ours, paste, press, test, typed } from "./support.js";

const SHEETS = JSON.parse(readFileSync(new URL("../figures/fide-sheets.json", import.meta.url), "utf8"));
const signed = (number) => (number > 0 ? `+${number}` : `${number}`);

async function expectAnswer(page, change, rating) {
  await expect(page.getByTestId("change")).toHaveText(change);
  await expect(page.getByTestId("new-rating")).toHaveText(`${rating}`);
}

test("the documented link gives FIDE's figure, labelled as an estimate", async ({ page }) => {
  await page.goto("#/calc?rules=fide&date=2025-11-07&rating=2813&k=10&games=1787:1,2505:0.5");
  await expectAnswer(page, "-3.6", 2809);
  await expect(page.getByText("An estimate, by FIDE's rules of 1 Oct 2025")).toBeVisible();
});

for (const sheet of SHEETS) {
  test(`FIDE's sheet for the list of ${sheet.list}, typed and pasted`, async ({ page }) => {
    const last = sheet.last_rating ?? sheet.events[0].rating;
    await page.goto("#/calc");
    await page.getByText("More options").click();
    await field(page, "My rating").fill(`${last}`);
    await field(page, "K").fill(`${sheet.last_k ?? sheet.events[0].k}`);
    await field(page, "Event's first day").fill(sheet.events[0].start);
    for (let more = 1; more < sheet.events.length; more++) await press(page, "Add another event");
    for (const [at, event] of sheet.events.entries()) {
      const section = page.locator(".calculator section:has(.rows)").nth(at);
      if (event.rating !== last) await field(section, "Rating at its start").fill(`${event.rating}`);
      await paste(field(section, "Opponent 1"), event.games.map(([opponent, score]) => `${opponent}\t${score}`).join("\n"));
    }
    const points = sheet.events.flatMap((event) => event.games.map((game) => signed((game[2] * event.k) / 100)));
    await expect(page.getByTestId("working").locator("span + span")).toHaveText(points);
    await expectAnswer(page, signed(sheet.hundredths / 100), sheet.new_rating ?? last + (sheet.change ?? 6));
  });
}

test("five rounds by keyboard alone, with the answer in sight, survive a reload", async ({ page }) => {
  await page.goto("#/calc");
  await field(page, "My rating").waitFor();
  const tabTo = async (label) => {
    for (let tabs = 0; tabs < 20 && !(await field(page, label).evaluate((input) => input === document.activeElement)); tabs++) await page.keyboard.press("Tab");
  };
  await tabTo("My rating");
  await page.keyboard.type("2813\t");
  await tabTo("Opponent 1");
  for (const [at, [opponent, key]] of [["1787", "1"], ["2025", "1"], ["2310", "1"], ["2400", "1"], ["2505", "="]].entries()) {
    await expect(field(page, `Opponent ${at + 1}`)).toBeFocused();
    await page.keyboard.type(opponent);
    await page.keyboard.press("Tab");
    await page.keyboard.press(key);
    await page.keyboard.press("Enter");
  }
  await expectAnswer(page, "-2.5", 2810);
  await expect(page.getByTestId("new-rating")).toBeInViewport();
  await expect(field(page, "Opponent 6")).toBeInViewport();
  await expect(field(page, "Opponent 1")).toHaveAttribute("inputmode", "numeric");
  const box = await page.getByRole("button", { name: "Draw" }).first().boundingBox();
  expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
  await page.goto("");
  await expectAnswer(page, "-2.5", 2810);
});

test("a bad value is marked in its own field and hides the total", async ({ page }) => {
  await page.goto("#/calc?rating=1800&games=1800:1,2300:0,:1,1700:1f");
  await expect(page.getByTestId("working")).toHaveText([/expected 0.5\+10/, /counted as 400, expected 0.08-1.6/, /does not count/, /forfeit/]);
  await field(page, "Opponent 2").fill("23oo");
  await expect(field(page, "Opponent 2")).toHaveAccessibleDescription("A rating is a number, such as 1850.");
  await expect(page.getByTestId("new-rating")).toHaveCount(0);
  await expect(page.getByTestId("working").first()).toContainText("+10");
  await page.goto("#/calc?rating=1800&games=1800:7");
  await expect(page.getByRole("alert")).toContainText("The link is damaged");
  await page.goto(`#/calc?games=${"1".repeat(17_000)}`);
  await expect(page.getByRole("alert")).toContainText("16 KB");
});

test("the K helper says why", async ({ page }) => {
  await page.goto("#/calc?rating=1800&k=20&games=1800:1");
  await page.getByText("More options").click();
  await field(page, "Year of birth").fill("2010");
  await expect(page.getByTestId("why-k")).toContainText("K is 40: a junior");
  await expect(field(page, "K")).toHaveValue("40");
  await expectAnswer(page, "+20", 1820);
});

test("open games give a table by final score and the score for a goal", async ({ page }) => {
  await page.goto("#/calc?rating=1780&games=1780:1,1780,1780");
  await expect(page.getByTestId("working").nth(1)).toHaveText("Win 1800Draw 1790Loss 1780");
  await expect(page.getByTestId("by-score").locator("td")).toHaveText(["1810", "1800", "1790", "1780", "1770"]);
  await field(page, "I want to reach").fill("1800");
  await expect(page.getByTestId("goal")).toHaveText("To reach 1800 you need 1½ from the 2 games left.");
  await field(page, "I want to reach").fill("1811");
  await expect(page.getByTestId("goal")).toContainText("cannot be reached");
});

test("Utuado's 1361, and the same games under other rules", async ({ page }) => {
  await page.goto("#/calc");
  await field(page, "Rules").selectOption("Utuado");
  await field(page, "My rating").fill("1000");
  await paste(field(page, "Opponent 1"), "1000 1\n".repeat(5));
  await expectAnswer(page, "+360.55", 1361);
  await expect(page.getByText("1170 to 1550")).toBeVisible();
  await page.getByText("Same games, other rules").click();
  await expect(page.getByTestId("compare").locator("tr").last().locator("td")).toHaveText(["1050", "1100", "1361"]);
});

test("the first ratings and rises of the Vietnamese text", async ({ page }) => {
  await page.goto("#/calc/first");
  await field(page, "Average opponent").fill("1600");
  await field(page, "Games").fill("6");
  for (const [points, old, current] of [["1", "1327", "1457"], ["4,0", "1640", "1745"]]) {
    await field(page, "Points").fill(points);
    await expect(page.getByTestId("first-old")).toHaveText(old);
    await expect(page.getByTestId("first-new")).toHaveText(current);
  }
  for (const [before, after] of [["1000", "1400"], ["1500", "1700"], ["1900", "1940"]]) {
    await field(page, "Rating before the rise").fill(before);
    await expect(page.getByTestId("risen")).toHaveText(after);
  }
  await field(page, "What do you know?").selectOption("Game by game");
  await paste(field(page, "Opponent 1"), "1902 ½\n1877 =\n1884 1\n2012 0");
  await expect(page.getByText("Still missing: 1 more game")).toBeVisible();
  await press(page, "Add another event");
  await paste(field(page, "Opponent 1").last(), "1832 1");
  await expect(page.getByTestId("first-new")).toHaveText("1922");
});

test("norm level, met and not", async ({ page }) => {
  await page.goto(`#/calc/norm?games=${"2380:1,".repeat(6)}2380:0.5,2380:0,2380:0`);
  await expect(page.getByTestId("performance")).toHaveText("2546");
  await expect(page.getByTestId("norm-GM")).toContainText("Not metA performance of 2600 needs 7 of 9.");
  await expect(page.getByTestId("norm-IM")).toContainText("Norm-level performance");
  await page.goto("#/calc/norm?games=2380:1,2380:0.5");
  await expect(page.getByTestId("norm-IM")).toContainText("Too few games");
});

test("the Puerto Real table", async ({ page }) => {
  await page.goto("#/calc/event");
  for (const [at, name] of [..."ABCD"].entries()) await field(page, `Player ${at + 1}`).fill(name);
  await field(page, "Rating").nth(0).fill("1400");
  await field(page, "Rating").nth(1).fill("1200");
  for (const [one, other, result] of ["BA1", "AC1", "DA0", "BC1", "BD½", "CD1"]) await field(page, `${one} against ${other}`).selectOption({ label: result });
  const rows = page.getByTestId("finishes").locator("tbody tr");
  await expect(rows).toHaveText(["1B2½12001405+205", "2A214001405+5", "3C110001007+7", "4D½100010000"]);
  for (const name of ["A", "B"]) await press(rows, name);
  await expect(page.locator(".opened")).toHaveText(["Start1200Normal1230Levelling1405 (Finished above A without losing to them)", "Start1400Normal1388Simplified1405 (points asked: 1.83)"]);
  await field(page, "B: from 1230 to 1405 (+175)").uncheck();
  await expect(rows.first()).toHaveText("1B2½12001230+30");
});

test("what if I play… is what the ranking shows once the game is entered", async ({ page }) => {
  await open(page, ours("utuado.csv"));
  await follow(page, "Ana");
  await follow(page, "What if I play…");
  await expect(page.getByText("Already played this period")).toBeVisible();
  await field(page, "Opponent 1").selectOption("Beto · 1052");
  await press(page, "1 Win");
  const answer = await page.getByTestId("new-rating").textContent();
  expect(Number(answer)).toBeGreaterThan(985);
  await expect(page.getByTestId("change")).toHaveText(`+${answer - 985}`);
  const rows = await page.locator(".working :is(.gain, .loss)").allTextContents();
  expect(rows.reduce((sum, row) => sum + Number(row), 0)).toBe(answer - 985);
  await open(page, typed("more.csv", `${readFileSync(ours("utuado.csv"))}${TODAY},Ana,Beto,1-0,15+10\n`));
  await expect(page.getByRole("row", { name: /Ana/ }).locator(".rating")).toHaveText(answer);
});

test("the guide classifies clocks, and it and the calculator follow the open club's own rules", async ({ page }) => {
  const rules = { preset: "elo", daily_limit: 2, method: { elo: { k: 50 } } };
  await open(page, typed("club.json", JSON.stringify({ rules, games: [{ date: "2026-01-01", white: "A", black: "B", result: "1-0" }] })));
  await follow(page, "How these ratings are calculated");
  await expect(page.getByTestId("club-rules")).toContainText("K is 50 for everyone.");
  await expect(page.getByRole("main")).not.toContainText(/Glicko|Puerto Real|Blitz/);
  await page.goto("#/guide");
  await expect(page.getByTestId("pace")).toContainText("Rapid");
  await field(page, "Clock").fill("60");
  await expect(page.getByTestId("pace")).toContainText(/Classical.*the centre's own/);
  await page.goto("#/calc?rating=1500&games=1500:1");
  await field(page, "Rules").selectOption("The club's");
  await expectAnswer(page, "+25", 1525);
  await page.reload();
  await expectAnswer(page, "+25", 1525);
});

test("games are pasted from a box in plain sight, into a name's box, and with no paste event", async ({ page }) => {
  await page.goto("#/calc?rating=1800&games=&names=1");
  await press(page, "Paste games");
  await press(page, "Add these games");
  await expect(page.getByRole("alert")).toContainText("No game was found");
  await page.locator("textarea").fill("1800 Ana 1\n1800 Beto 1");
  await press(page, "Add these games");
  await expectAnswer(page, "+20", 1820);
  await paste(field(page, "Name of opponent 2"), "1800 Caro 1");
  await expectAnswer(page, "+30", 1830);
  await press(page, "Add a game");
  await expect(field(page, "Opponent 4")).toBeFocused();
  await page.keyboard.insertText("1800 Dani 1\n1800 Eva 1");
  await expectAnswer(page, "+50", 1850);
  await press(page, "Add a game");
  await field(page, "Name of opponent 6").fill("Ruiz Gil, Ana");
  await expect(field(page, "Name of opponent 6")).toHaveValue("Ruiz Gil, Ana");
});

test("a double tap does not clear a result, and a later tap does", async ({ page }) => {
  await page.goto("#/calc?rating=1800&games=1800");
  const win = page.getByRole("button", { name: "1 Win" });
  await win.dblclick();
  await expect(win).toHaveAttribute("aria-pressed", "true");
  await page.waitForTimeout(500);
  await win.click();
  await expect(win).toHaveAttribute("aria-pressed", "false");
});

test("a pasted list fills the players of a whole event", async ({ page }) => {
  await page.goto("#/calc/event");
  await paste(field(page, "Player 1"), ["Ana Ruiz\t1800", "Beto Gil\t1700", "Carmen Paz\t1600", "Dani\t1500", "Eva\t1400"].join("\n"));
  await expect(field(page, "Player 5")).toHaveValue("Eva");
  await expect(field(page, "Rating").nth(1)).toHaveValue("1700");
});
