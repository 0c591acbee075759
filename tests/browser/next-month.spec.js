import { expectSaved, visit } from "./office.js";
import { aCase, expect, expectAccessible, field, follow, keep, open, press, test, typed } from "./support.js";

/** @typedef {import("@playwright/test").Page} Page */


/** @param {Page} page */
const counts = (page) => page.getByTestId("counts");

/** @param {string} row */
const sheet = (row) => typed("more.csv", `Date,White,Black,Result\n${row}\n`);

/**
 * @param {Page} page
 * @param {string | ReturnType<typeof typed>} file
 */
async function choose(page, file) {
  await visit(page, "Add games from a file");
  await page.locator("input[type=file]").setInputFiles(file);
}

/** @param {Page} page */
const add = (page) => page.getByRole("button", { name: /^Add to / }).click();

/** @param {Page} page */
async function keepOctober(page) {
  await open(page, aCase("next-month_1.csv"));
  await keep(page);
}

test("renamed players are asked about once, and their old games are not added again", async ({ page }) => {
  await keepOctober(page);
  await choose(page, aCase("next-month_2-renamed.csv"));
  await expect(page.getByText("Pepe → Pepe Soto; Quique → Quique Lara")).toBeVisible();
  await expectAccessible(page);
  await add(page);
  await expect(page.getByText("Answer the questions above first.")).toBeVisible();
  await press(page, "Yes, and use the new names");
  await expect(page.getByTestId("readings")).toContainText("Yes, and use the new names");
  await expect(counts(page)).toHaveText("1 new game · 0 new players · 9 already in the club");
  await add(page);
  await expectSaved(page);
  await choose(page, aCase("next-month_2-renamed.csv"));
  await expect(page.getByText("The file has nothing new.")).toBeVisible();
});

test("a column of clocks corrects the old games", async ({ page }) => {
  await keepOctober(page);
  await choose(page, aCase("next-month_2-clocks.csv"));
  await expect(counts(page)).toHaveText("1 new game · 0 new players · 9 corrections");
  await add(page);
  await expectSaved(page);
});

test("a new name is said to be a member, which can be taken back and is remembered", async ({ page }) => {
  await keepOctober(page);
  await choose(page, sheet("2026-11-12,rookie77,Ana,1-0"));
  for (const member of ["Caro", "Quique"]) {
    if (member === "Quique") await press(page.getByTestId("matched"), "Change");
    await press(page.getByTestId("newcomers"), "This is…");
    await field(page, "Which member is “rookie77”?").fill(member.slice(0, 3));
    await expectAccessible(page);
    await page.getByTestId("newcomers").getByRole("button", { name: member }).click();
    await expect(page.getByTestId("matched")).toContainText(`“rookie77” is ${member}.`);
  }
  await add(page);
  await expectSaved(page);
  await choose(page, sheet("2026-11-19,Caro,rookie77,1-0"));
  await expect(counts(page)).toHaveText("1 new game · 0 new players");
});

test("a tournament says its rules above the table, and one tap changes them", async ({ page }) => {
  await open(page, aCase("six-weeks.trf"));
  const rules = page.getByTestId("rules-in-use");
  await expect(rules).toContainText("FIDE's rules are used");
  const table = page.getByTestId("finishes");
  await expect(table).toBeVisible();
  expect((await rules.boundingBox())?.y).toBeLessThan((await table.boundingBox())?.y ?? 0);
  await follow(rules, "Use other rules: Plain Elo");
  await expect(rules).toContainText("Rules in use: Plain Elo.");
});

test("children's years beside their names are asked about once, and never become ratings", async ({ page }) => {
  const october = "2026-10-01\nAna Ruiz (2015) - Beto Gil (2013) 1-0\nCaro Paz (2014) - Ana Ruiz (2015) 0-1\n";
  await open(page, typed("school.txt", october));
  await expect(page.getByText("may be ratings, or years of birth")).toBeVisible();
  await expect(page.getByTestId("ranking")).toHaveCount(0);
  await expectAccessible(page);
  await press(page, "Ratings");
  await expect(counts(page)).toHaveText("2 games · 3 players · 3 opening ratings");
  await press(page.getByRole("listitem").filter({ hasText: "years of birth" }), "Change");
  await press(page, "Years of birth");
  await expect(counts(page)).toHaveText("2 games · 3 players");
  await keep(page);
  await choose(page, typed("school.txt", `${october}2026-11-05\nBeto Gil (2013) - Caro Paz (2014) 1-0\n`));
  await expect(counts(page)).toHaveText("1 new game · 0 new players · 2 already in the club");
});

test("years that were kept as ratings are removed when the answer is changed", async ({ page }) => {
  const october = typed("school.txt", "2026-10-01\nAna Ruiz (2015) - Beto Gil (2013) 1-0\n");
  await open(page, october);
  await press(page, "Ratings");
  await keep(page);
  await choose(page, october);
  await press(page.getByRole("listitem").filter({ hasText: "Your answer: Ratings" }), "Change");
  await press(page, "Years of birth");
  await press(page, "No. Remove the 2 opening ratings that are years of birth");
  await expect(counts(page)).toContainText("new details of 2 members");
  await add(page);
  await choose(page, october);
  await expect(page.getByText("The file has nothing new")).toBeVisible();
});
