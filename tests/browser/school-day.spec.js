import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { test } from "./host.js";
import { createClub, download, expectSaved, more, save, visit } from "./office.js";
import { CHILDREN, ROSTER, SCHOOLS, SECTIONS } from "./school.js";
import { expect, expectAccessible, field, follow, keep, open, press } from "./support.js";

const section = (page, at) => page.getByTestId("section").nth(at);
const boards = (scope) => scope.getByRole("group", { name: / against / });
const pairs = (scope) => boards(scope).evaluateAll((all) => all.map((board) => board.ariaLabel.split(" against ")));
const child = (name) => CHILDREN.find((own) => own.name === name);

/** From Today of an empty club, as far as the sections before their first round. Typing in a field begins with a tap on it. */
async function start(page) {
  await follow(page, "Add games from a file");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("input[type=file]").click()]);
  await chooser.setFiles(ROSTER);
  await press(page, "Add to Escolar");
  await expectSaved(page);
  await follow(page.getByRole("navigation", { name: "Main" }), "Play");
  await page.getByRole("link", { name: /^A tournament in sections/ }).click();
  for (const [label, text] of [["Name", "Día del Ajedrez"], ["Clock", "10+5"]]) {
    await field(page, label).click();
    await field(page, label).fill(text);
  }
  await press(page.getByRole("group", { name: "A section for each of" }), `All: ${SECTIONS.join(", ")}`);
  await press(page.getByRole("group", { name: "Schools or teams" }), `All: ${SCHOOLS.join(", ")}`);
  await expect(page.getByTestId("sections").locator("b")).toHaveText(["Sub-8: 14 players", "Sub-10: 13 players", "Sub-12: 13 players"]);
  await press(page, "Start it");
}

async function pairAll(page, round) {
  await press(page, `Pair round ${round} in every section`);
  await expect(page.getByRole("heading", { name: `Round ${round}`, exact: true })).toHaveCount(3);
  await expect(boards(page)).toHaveCount(19);
}

test("40 children go from a roster to three sections in 12 taps, and on to team standings and diplomas", async ({ page, host, device }) => {
  test.slow();
  await createClub(page, "Escolar");
  const taps = await page.evaluateHandle(() => {
    const taps = { count: 0 };
    addEventListener("pointerdown", () => taps.count++, true);
    return taps;
  });
  await start(page);
  await pairAll(page, 1);
  const count = await taps.evaluate(({ count }) => count);
  console.log(`from a roster to round 1: ${count} taps`);
  expect(count).toBeLessThanOrEqual(12);

  // White wins every game, and whoever has no board has the bye's point.
  const points = new Map(CHILDREN.map(({ name }) => [name, 2]));
  for (const round of [1, 2]) {
    if (round > 1) await pairAll(page, round);
    for (const [at, name] of SECTIONS.entries()) {
      for (const [white, black] of await pairs(section(page, at))) {
        expect([child(white).section, child(black).section]).toEqual([name, name]);
        expect(child(white).school).not.toBe(child(black).school);
        points.set(black, points.get(black) - 1);
      }
    }
    const lastTop = () => boards(page).last().evaluate((board) => board.getBoundingClientRect().top + scrollY);
    const top = await lastTop();
    for (const board of await boards(page).all()) {
      await press(board, "1-0");
      await expect(board.getByRole("button", { pressed: true })).toBeVisible();
      expect(await lastTop(), "a result moves no board").toBe(top);
    }
  }
  await expectAccessible(page);

  await follow(page, "Teams");
  const bestThree = (school) => CHILDREN.filter((own) => own.school === school).map(({ name }) => points.get(name)).sort().slice(-3);
  const totals = Object.fromEntries(SCHOOLS.map((school) => [school, String(bestThree(school).reduce((sum, own) => sum + own))]));
  const shownTotals = (scope) => scope.getByTestId("all-teams").locator("tbody tr").evaluateAll((rows) =>
    Object.fromEntries(rows.map((row) => [row.querySelector("th span").textContent, row.querySelector("b").textContent])));
  await expect.poll(() => shownTotals(page)).toEqual(totals);
  const printedTeams = () => expect.poll(() => page.getByTestId("all-teams").innerText());
  await page.emulateMedia({ media: "print" });
  for (const school of SCHOOLS) await printedTeams().not.toContain(school);
  await page.emulateMedia({ media: "screen" });
  await save(page, "Publish these groups");
  await page.emulateMedia({ media: "print" });
  for (const school of SCHOOLS) await printedTeams().toContain(school);
  await page.emulateMedia({ media: null });

  await follow(page, "Prizes");
  await follow(page, "Diplomas");
  await expect(page.getByText("The tournament is not over.")).toBeVisible();
  await field(page, "For everyone who played, and not only the winners").check();
  const names = page.locator(".diploma h2");
  await expect.poll(() => names.allTextContents()).toEqual(expect.arrayContaining(CHILDREN.map(({ name }) => name)));
  const paper = test.info().outputPath("diplomas.pdf");
  for (const format of ["A4", "Letter"]) {
    await page.pdf({ path: paper, format });
    expect(String(execFileSync("pdfinfo", [paper]))).toMatch(new RegExp(`Pages: +${await names.count()}\\n`));
  }

  await visit(page, "Publish");
  await save(page, "Save and continue");
  await field(page, "The site's address").fill(host.url("club"));
  host.upload("club", await download(page, "Download my site"));
  const parent = await device();
  await parent.goto(`${host.url("club")}#/events`);
  await parent.getByRole("link", { name: /Sub-10/ }).click();
  await follow(parent, "Teams");
  await expect.poll(() => shownTotals(parent)).toEqual(totals);
  await parent.getByTestId("all-teams").getByRole("button").first().click();
  await expect(parent.getByText("The club does not publish who scored for this team.")).toBeVisible();
  await expectAccessible(parent);
});

test("a child moves to another section, and gacrux gives the same boards from the TRF", async ({ page }) => {
  await createClub(page, "Escolar");
  await start(page);
  await more(page, "Move a player to another section");
  await field(page, "Who").selectOption(`${CHILDREN[0].name} (Sub-8)`);
  await field(page, "To the section").selectOption("Sub-10");
  await save(page, "Move them");
  await expect(page.getByTestId("overview").locator("li")).toHaveText(["Sub-813 players", "Sub-1014 players", "Sub-1213 players"]);
  await pairAll(page, 1);
  await press(page, "Undo");
  await expect(boards(page)).toHaveCount(0);
  await pairAll(page, 1);

  await follow(section(page, 1), "Open the section");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Día del Ajedrez · Sub-10");
  await more(page, "Export to Excel or PGN");
  const path = test.info().outputPath("event.trf");
  const file = await download(page, "TRF without accents");
  writeFileSync(path, file.buffer);
  expect(String(file.buffer).match(/^260 /gm)).toHaveLength(4);
  const env = { ...process.env, PYTHONPATH: join(process.env.ESCALAFON_TOOLS, "python") };
  expect(String(execFileSync("python3", ["-m", "gacrux.pairingchecker", "-i", path, "-c", "-dT"], { env }))).toContain("Check: True");

  await press(page, "Report for a federation");
  await expect(page.getByText("This file is private.")).toBeVisible();
  await expect(page.getByTestId("report-gaps")).toContainText("Chief arbiter");
  await field(page, "Chief arbiter").fill("Rosa Vidal");
  await save(page, "Save the changes");
  await expect(page.getByTestId("report-gaps")).not.toContainText("Chief arbiter");
  expect(String((await download(page, "Download the report")).buffer)).toMatch(/^102 Rosa Vidal[^]*Lucia Rivera .*2018\/00\/00/m);
});

test("where one school is most of a section, the page offers to let it meet in that round", async ({ page }) => {
  await createClub(page, "Escolar");
  await start(page);
  await visit(page, "Tournaments", "Start a tournament");
  await field(page, "Name").fill("Amistoso");
  await field(page, "Kind").selectOption("Swiss, or paired by hand");
  await field(page, "Clock").fill("10+5");
  await press(page.getByRole("group", { name: "Tick a whole group" }), "La Salle");
  await field(page, "Search the members").fill("los alamos");
  await expect(page.locator(".ticks input")).toHaveCount(10);
  for (const at of [0, 1]) await page.locator(".ticks input").nth(at).check();
  await expect(page.getByText("Players chosen: 12")).toBeVisible();
  await press(page, "Start it");
  await more(page, "Players who must not meet");
  await save(page, "All: La Salle, Los Álamos");
  await press(page, "Pair round 1");
  await expect(page.getByRole("alert")).toContainText("It can be paired if these may meet: La Salle.");
  await press(page, "Let them meet in this round");
  await expect(boards(page)).toHaveCount(6);
  const mates = (await pairs(page)).filter(([white, black]) => child(white).school === child(black).school);
  expect(mates.map(([white]) => child(white).school)).toEqual(Array(4).fill("La Salle"));
  await expect(page.getByTestId("kept-apart")).toContainText("May meet in round 1");
});

test("the form for sections keeps children's full names and schools, and its chips, off paper", async ({ page }) => {
  await open(page, ROSTER);
  await keep(page);
  await page.goto("#/club/event/new?show=sections");
  const chips = page.getByRole("group", { name: "A section for each of" });
  const members = page.locator(".ticks");
  await press(chips, `All: ${SECTIONS.join(", ")}`);
  const inSection = page.getByTestId("sections").getByText(CHILDREN[0].name);
  const offPaper = [chips, inSection, members.getByText(CHILDREN[0].name), members.getByText(CHILDREN[0].school).first()];
  for (const part of offPaper) await expect(part).toBeVisible();
  await page.emulateMedia({ media: "print" });
  for (const part of offPaper) await expect(part).toBeHidden();
});
