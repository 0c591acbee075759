import { readFileSync } from "node:fs";
import { join } from "node:path";

import { createClub, expectSaved, on, visit } from "./office.js";
import { expect, expectAccessible, follow, open, press, sample, test, typed } from "./support.js";

const ROUND_ONE = readFileSync(join(import.meta.dirname, "../cases/league-round-1.csv"), "utf8");
const ROUND_TWO = `date,white,black,result,event,round
2026-12-24,Caro,Beto,1-0,Liga de invierno,2
2026-12-24,Ana,Eva,1-0,Liga de invierno,2
2026-12-24,Dani,Fito,1-0,Liga de invierno,2`;

const row = (page, table, name) => page.getByTestId(table).getByRole("row", { name: new RegExp(name) });

async function choose(page, text) {
  await visit(page, "Add games from a file");
  await page.locator("input[type=file]").setInputFiles(typed("liga.csv", text));
}

async function add(page) {
  await press(page, "Add to Centro");
  await expectSaved(page);
}

async function expectBeto(page, rating) {
  await visit(page, "Ranking");
  await expect(row(page, "ranking", "Beto").locator(".rating")).toHaveText(rating);
}

test("a first round is not levelled until the organiser says that the event has finished", async ({ page }) => {
  await createClub(page, "Centro", "Puerto Real");
  await choose(page, ROUND_ONE);
  await expect(page.getByText("It is taken as still under way.")).toBeVisible();
  await add(page);
  await expectBeto(page, "1237");

  await on(page, "2027-02-10");
  await expectBeto(page, "1237");
  await visit(page);
  await page.getByTestId("to-do").getByRole("link", { name: /Has it finished\?/ }).click();
  await expect(row(page, "finishes", "Beto").locator("b")).toHaveText("1237");
  await press(page, "It has finished: see the final ratings");
  await expect(row(page, "finishes", "Beto").locator("b")).toHaveText("1841");
  await press(page, "Close the tournament");
  await expect(page.getByRole("button", { name: "Close the tournament" })).toHaveCount(0);
  await expect(page.locator(".page-header")).not.toContainText("under way");
  await expectBeto(page, "1841");
});

test("a later round reopens an event that was said to be finished, and asks again", async ({ page }) => {
  await createClub(page, "Centro", "Puerto Real");
  await choose(page, ROUND_ONE);
  await press(page, "It has finished");
  await expect(page.getByText("It is taken as finished.")).toBeVisible();
  await add(page);
  await expectBeto(page, "1841");

  await choose(page, ROUND_TWO);
  await expect(page.getByText("It is taken as still under way.")).toBeVisible();
  await add(page);
  // 40 x (0.92 - 0.15) from 1200.
  await expectBeto(page, "1231");
});

test("a row of new ratings adds up, with the month's other games named", async ({ page }) => {
  await createClub(page, "Centro");
  await choose(page, "date,white,black,result,clock,event\n2026-12-01,Ana,Beto,1-0,10+5,Copa\n2026-12-02,Ana,Beto,1-0,10+5,Copa\n2026-12-20,Ana,Caro,0-1,10+5,");
  await add(page);
  await visit(page, "Tournaments", "Copa");
  await follow(page, "New ratings");
  await expect(row(page, "finishes", "Ana")).toHaveText(/Other games -100\s*2\s*1000\s*1100\s*\+200/);
  await expectAccessible(page);
});

test("a change of exactly a half is shown as the list rounds it", async ({ page }) => {
  await open(page, sample("womens_world_rapid_2024.pgn"));
  await expect(row(page, "finishes", "Zhu, Jiner")).toHaveText(/2449\s*2441\s*-8/);
});
