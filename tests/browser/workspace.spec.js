// The organiser's five places, running a round, and the demo club.
import { execFileSync } from "node:child_process";

import { clubOf, pair, NAMES } from "./nights.js";
import { clubWithAGame, createClub, expectClub, expectGames, expectReceipt, expectSaved, more, on, visit } from "./office.js";
import { expect, field, follow, open, press, test, typed, usePhoneFont } from "./support.js";

const DESKTOP = { width: 1280, height: 800 };
const boards = (page) => page.locator(".boards > li");
const chosen = (page) => boards(page).evaluateAll((all) => all.map((board) => board.querySelector("[aria-pressed=true]")?.textContent ?? ""));
const mainButton = (page) => page.locator(".page-header .main");

async function demoRound(page) {
  await page.goto("#/club?source=demo");
  await page.getByRole("link", { name: /^Abierto del Puente, round 3/ }).click();
  await expect(boards(page)).toHaveCount(10);
  await usePhoneFont(page);
}

async function startLeague(page) {
  await visit(page, "Tournaments", "Start a tournament");
  await field(page, "Name").fill("Liga");
  await press(page, "All");
  await expect(page.getByText(/Players chosen: [1-9]/)).toBeVisible();
  await press(page, "Start it");
}

test("each weekly task is at most two taps from Today", async ({ page }) => {
  await page.goto("#/club?source=demo");
  const tasks = [
    [["Start tonight's games"], "Club night"],
    [["Enter results"], "Enter results"],
    [["Abierto del Puente"], "Abierto del Puente"],
    [["1 report is waiting", "Inés Maldonado"], "A reported game"],
    [["Wall list"], "Wall list"],
    [["Publish", "WhatsApp"], "Print or send the ranking"],
    [["Play", "Start a tournament"], "Start a tournament"],
    [["Players", "Members"], "Members"],
    [["Club", "Changes and undo"], "Changes and undo"],
    [["All games", "Trần Minh Đức"], "Correct a game"],
  ];
  for (const [taps, heading] of tasks) {
    await visit(page);
    for (const name of taps) await page.getByRole("link", { name: new RegExp(`^${name}`) }).first().click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }
});

test("Today's main button follows the club's habit, and a backup is one tap there", async ({ page }) => {
  await createClub(page, "Centro", "Puerto Real");
  await follow(page, "Add several players");
  for (const [at, name] of ["Ana", "Beto", "Caro"].entries()) await field(page, `Name ${at + 1}`).fill(name);
  await press(page, "Save");
  await expect(mainButton(page)).toHaveText("Start a tournament");
  await expect(page.getByRole("main")).not.toContainText(/night/i);
  await startLeague(page);
  await expect(boards(page)).toHaveCount(1);
  await visit(page);
  await expect(mainButton(page)).toHaveText("Enter the results of round 1");

  await clubWithAGame(page);
  await visit(page);
  await expect(mainButton(page)).toHaveText("Enter results");
  await press(page.getByTestId("to-do"), "Download the club file");
  await press(page, "Yes, I have it");
  await expect(page.getByTestId("to-do")).toContainText("Nothing is waiting.");
});

test("six boards fit a phone, and ten a desktop", async ({ page }) => {
  await demoRound(page);
  const bottomOf = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y + height;
  };
  const bar = await page.getByRole("navigation", { name: "Main" }).boundingBox();
  expect(await bottomOf(boards(page).nth(5).getByRole("group"))).toBeLessThanOrEqual(bar.y);
  await page.setViewportSize(DESKTOP);
  expect(await bottomOf(boards(page).nth(9))).toBeLessThanOrEqual(DESKTOP.height);
});

for (const viewport of [{ width: 360, height: 740 }, DESKTOP]) {
  test(`at ${viewport.width} px the receipt covers no control, and moves no board`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await demoRound(page);
    await boards(page).last().scrollIntoViewIfNeeded();
    const reachable = () =>
      page.locator("main button, nav a").evaluateAll((all) =>
        all.filter((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map((control) => `${control.textContent} at ${control.getBoundingClientRect().y}`),
      );
    const before = await reachable();
    await press(boards(page).nth(8), "1-0");
    await expectSaved(page);
    expect(await reachable()).toEqual(before);
    await expect(page.getByTestId("saved").getByRole("button", { name: "Undo" })).toBeInViewport({ ratio: 1 });
  });
}

test("results go in by keyboard, however they are spelt, and lead to the next round", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await demoRound(page);
  await press(page, "Type the results");
  await expect(boards(page).nth(4).getByRole("group")).toBeFocused();
  await page.keyboard.type("1\n0-1\n1/2\n=\n10\n0");
  await expect.poll(async () => (await chosen(page)).slice(4)).toEqual(["1-0", "0-1", "½-½", "½-½", "1-0", "0-1"]);
  await expect(page.getByRole("heading", { name: "10 of 10 results" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Pair round 4" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "0 of 10 results" })).toBeVisible();
});

test("a new league opens on round 1, each round leads to the next, and the last to the new ratings", async ({ page }) => {
  await clubOf(page, 4);
  await startLeague(page);
  for (const next of ["Enter the results of round 2", "Enter the results of round 3", "See the new ratings, and close"]) {
    await expect.poll(() => chosen(page)).toEqual(["", ""]);
    for (const board of await boards(page).all()) await press(board, "1-0");
    await expect(page.getByRole("link", { name: next })).toBeInViewport();
    await follow(page, next);
  }
  await expect(page.getByTestId("finishes").locator("tbody tr")).toHaveCount(4);
});

test("a phone's standings have tie-breaks only where players are tied, in the reader's words", async ({ page }) => {
  await clubOf(page, 3);
  await startLeague(page);
  const headings = page.getByTestId("standings").getByRole("columnheader");
  await press(page.getByRole("group", { name: "Beto Gil against Carmen Paz" }), "1-0");
  await follow(page, "Standings");
  await expect(headings).toHaveText(["No.", "Name", "Pts", "Direct", "SB"]);
  await follow(page, "Enter the results of round 2");
  // The first in the alphabet wins each game, so the table ends 2, 1 and 0.
  for (const next of ["Enter the results of round 3", "Standings"]) {
    const [white, black] = (await boards(page).getByRole("group").getAttribute("aria-label")).split(" against ");
    await press(boards(page), white < black ? "1-0" : "0-1");
    await expectSaved(page);
    await follow(page, next);
    await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);
  }
  await expect(headings).toHaveText(["No.", "Name", "Pts"]);
});

for (const [tieBreaks, columns] of [[["DE", "BH", "WIN"], 6], [["WIN", "DE", "BH"], 5]]) {
  test(`a phone's standings have a third tie-break only if it decides a place: ${tieBreaks}`, async ({ page }) => {
    // Ana and Beto draw, and end on 1½ against the same field. Only Ana has a win.
    const results = ["Ana Beto ½-½", "Caro Dani 0-1", "Ana Caro 1-0", "Beto Dani ½-½", "Dani Ana 1-0", "Beto Caro ½-½"];
    const games = results.map((line) => line.split(" ")).map(([white, black, result], at) => ({ date: "2026-10-01", white, black, result, clock: "90+30", event: "Copa", round: 1 + (at >> 1) }));
    await open(page, typed("games.json", JSON.stringify({ name: "Jueves", events: [{ name: "Copa", system: "swiss", tie_breaks: tieBreaks }], games })));
    await expect(page.getByTestId("ranking")).toBeVisible();
    await page.goto("#/events?source=file");
    await page.getByRole("link", { name: /^Copa/ }).click();
    const standings = page.getByTestId("standings");
    await expect(standings.locator("tbody th")).toHaveText(["Dani", "Ana", "Beto", "Caro"]);
    await expect(standings.getByRole("columnheader")).toHaveCount(columns);
    expect(await standings.locator("table").evaluate((table) => table.scrollWidth <= table.parentElement.clientWidth)).toBe(true);
  });
}

test.describe("in Spanish, on a desktop", () => {
  test.use({ locale: "es-ES", viewport: DESKTOP });

  test("the organiser's ranking has a player's number on the line of their name", async ({ page }) => {
    await page.goto("#/ranking?source=demo");
    const row = page.getByTestId("ranking").getByRole("row", { name: /Bienvenido Arocho/ });
    await expect(row).toContainText("▼");
    await usePhoneFont(page);
    const [name, number] = await Promise.all([row.getByRole("link"), row.getByText("Jugador 102")].map((part) => part.boundingBox()));
    expect(number.x).toBeGreaterThan(name.x + name.width);
  });
});

test("a new board comes into view", async ({ page }) => {
  await clubOf(page, 16);
  await visit(page, "Club night");
  await pair(page, NAMES.slice(0, 14));
  await expect(boards(page).first()).toBeInViewport({ ratio: 1 });
  await pair(page, NAMES.slice(14));
  await expect(boards(page).nth(7)).toBeInViewport({ ratio: 1 });
});

test("a result that is typed slowly is read whole, and a typed draw is one change", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await demoRound(page);
  const chosen = (board) => page.locator(".boards li").nth(board).getByRole("button", { pressed: true });
  await press(page, "Type the results");
  await page.keyboard.type("1-0\n", { delay: 1600 });
  await expect(chosen(4)).toHaveText("1-0");
  await page.keyboard.type("1/2");
  await expect(chosen(5)).toHaveText("½-½");
  await press(page, "Undo");
  await expect(chosen(5)).toHaveCount(0);
});

test("a double tap on a board's menu chooses nothing in it", async ({ page }) => {
  await demoRound(page);
  const { x, y } = await page.locator(".boards li").nth(4).getByRole("button", { name: /^More/ }).boundingBox();
  // Safari on a phone gives each tap the count of 1, as two clicks do.
  await page.mouse.click(x + 20, y + 20);
  await page.mouse.click(x + 20, y + 20);
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a menu closes with Escape or a tap outside, and gives the focus back", async ({ page }) => {
  await demoRound(page);
  const button = page.getByRole("button", { name: "More", exact: true });
  for (const close of [() => page.keyboard.press("Escape"), () => page.mouse.click(180, 5)]) {
    await button.click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await close();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(button).toBeFocused();
  }
  await more(page, "Start list and withdrawals");
  await expect(page.getByRole("heading", { name: "Start list and withdrawals" })).toBeInViewport();
});

test("the demo is kept, shared by tabs and reset, and is never one of the user's clubs", async ({ page, context }) => {
  await page.goto("");
  await follow(page, "Try a demo club");
  await expect(page.locator(".brand img")).toHaveAttribute("src", /^data:image\/png/);
  await demoRound(page);
  await press(boards(page).nth(9), "1-0");
  await expectSaved(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("heading", { name: "5 of 10 results" })).toBeVisible();

  await page.goto("");
  await expect(field(page, "My rating"), "the app does not open on the demo").toBeVisible();
  await clubWithAGame(page);
  await page.goto("#/club/all");
  await expect(page.locator(".card", { hasText: "Kept in this browser" }).getByRole("link")).toHaveText(["Jueves"]);

  await page.goto("#/club/github?source=demo");
  await expect(page.getByText("cannot be connected to GitHub")).toBeVisible();
  await on(page, "2027-02-01");
  await visit(page);
  for (let times = 0; times < 2; times++) {
    await press(page, "Reset the demo");
    await press(page, "Yes, reset it");
    await expectReceipt(page, "The demo is as new");
    await expect(page.getByTestId("to-do")).toContainText("4 of 10 results");
  }
  await expect(other.getByRole("heading", { name: "4 of 10 results" })).toBeVisible();
  await page.goto("");
  await expectClub(page, "Jueves");
  await expectGames(page, 1);
});

test("every sheet of paper has the crest and the club's name, and a round of twenty takes one", async ({ page }) => {
  await demoRound(page);
  const event = page.url().replace(/&show=\w+/, "");
  for (const show of ["rounds", "standings", "crosstable", "prizes"]) {
    await page.goto(`${event}&show=${show}`);
    await expect(page.locator("main :is(tbody tr, .boards li)").first()).toBeVisible();
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".brand img")).toBeVisible();
    await expect(page.getByRole("navigation").or(page.getByRole("combobox"))).toHaveCount(0);
    for (const format of ["A4", "Letter"]) expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g), show).toHaveLength(1);
    await page.emulateMedia({ media: "screen" });
  }
});

test("a list that runs on to a second sheet says there which list it is", async ({ page }) => {
  await page.goto("#/club/paper?source=demo");
  await expect(page.locator("main table")).toHaveCount(3);
  const second = execFileSync("pdftotext", ["-layout", "-f", "2", "-l", "2", "-", "-"], { input: await page.pdf({ format: "A4" }) });
  expect(String(second).trim().split("\n")[0]).toMatch(/Blitz|Rapid|Classical/);
});

test("a result in the log stays on one line at any width", async ({ page }) => {
  await page.goto("#/club/activity?source=demo");
  const results = page.getByTestId("log").getByText("0-1", { exact: true });
  await expect(results.first()).toBeVisible();
  for (let width = 320; width <= 420; width += 5) {
    await page.setViewportSize({ width, height: 740 });
    expect(await results.evaluateAll((all) => Math.max(...all.map((result) => result.getClientRects().length)))).toBe(1);
  }
});
