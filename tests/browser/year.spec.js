import { addPlayer, backup, createClub, expectSaved, fillGame, more, on, openResults, pick, save, visit, win } from "./office.js";
import { expect, expectRanking, field, follow, press, setDay, test } from "./support.js";

async function takeDown(page, played, winner, loser) {
  await visit(page, "Reported games", "Write down a report");
  await field(page, "Date").fill(played);
  await field(page, "Clock").fill("10+5");
  await fillGame(page, winner, loser);
  await field(page, "Result").selectOption("1-0");
  await press(page, "Save");
}

async function notified(page, played, winner, loser) {
  await takeDown(page, played, winner, loser);
  await page.getByRole("link", { name: /not been told yet/ }).click();
  await save(page, "Write the opponent's notice");
}

async function disputed(page, played, winner, loser) {
  await notified(page, played, winner, loser);
  await page.getByText(`${loser} says that is not what happened`).click();
  await field(page, "Result").selectOption("0-1");
  await field(page, "What they say (private)").fill("I won on time");
  await save(page, "Save the dispute");
}

async function fault(page, day, consequence) {
  await on(page, day);
  await disputed(page, day, "Eva", "Dani");
  await page.getByText("The dispute seems to be in bad faith").click();
  await field(page, "The evidence (private)").fill("Ana saw the mate.");
  await save(page, "Write the notice");
  await expect(page.getByRole("button", { name: "Bad faith is proved" })).toHaveCount(0);
  await save(page, "Save their answer");
  await expect(page.getByTestId("charge")).toContainText(consequence);
  await press(page, "Bad faith is proved");
  await save(page, "Record the fault");
}

async function ranking(page, rows) {
  await visit(page, "Ranking");
  await expectRanking(page, rows);
}

// The ratings up to December are the club's worked example. The later ones were worked out apart, from Glickman's formulas.
test("an organiser's year", async ({ page, device }) => {
  test.setTimeout(300_000);
  await setDay(page, "2026-09-03");

  await test.step("set-up", async () => {
    await createClub(page, "Club de Utuado");
    await addPlayer(page, "Ana", { "Member number": "0002", "Date of birth": "1950-04-02", "E-mail": "ana@example.org" });
    for (const name of ["Beto", "Caro", "Dani"]) await addPlayer(page, name);
  });

  await test.step("weekly games", async () => {
    await openResults(page);
    await win(page, "Ana", "Beto");
    await expect(page.getByTestId("saved")).toContainText(/Ana now no. 1\s*1162 \+162\s*Beto now no. 2\s*838 -162/);
    await fillGame(page, "Beto", "Ana");
    await press(page, "½-½ Draw");
    await expect(field(page, "White")).toHaveValue("");
    await on(page, "2026-10-01");
    await win(page, "Beto", "Caro");
    await expect(field(page, "Clock")).toHaveValue("10+5");
  });

  await test.step("a report on day 60, one on day 61, and silence", async () => {
    await on(page, "2026-11-09");
    await takeDown(page, "2026-09-09", "Caro", "Ana");
    await expect(page.getByRole("alert")).toHaveText("The game was 61 days before the report, and the limit is 60.");
    await notified(page, "2026-09-10", "Caro", "Ana");
    await on(page, "2026-11-16");
    await expect(page.getByTestId("state")).toContainText("has until 16 Nov 2026");
    await on(page, "2026-11-17");
    await expect(page.getByTestId("state")).toContainText("Accepted by silence");
    await save(page, "Confirm the game");
    await visit(page, "Ranking", "Beto");
    await expect(page.getByTestId("restated")).toContainText(/17 Nov 2026.*October 2026: from 1003 to 1052.*Caro – Ana 1-0, 10 Sept? 2026/);
  });

  await test.step("a dispute", async () => {
    await on(page, "2026-12-03");
    await notified(page, "2026-12-03", "Ana", "Caro");
    await page.getByText("Caro says that is not what happened").click();
    await field(page, "Result").selectOption("1/2-1/2");
    await save(page, "Save the dispute");
    await expect(page.locator(".versions .card")).toContainText([/Ana says.*1-0/, /Caro says.*½-½/]);
    await expect(page.locator(".differs")).toHaveText([/^Result: 1-0/, /^Result: ½-½/]);
    await save(page, "Confirm Caro's version");
    await ranking(page, ["Beto 1052", "Ana 985", "Caro 949"]);
  });

  await test.step("three faults", async () => {
    await addPlayer(page, "Eva");
    await fault(page, "2026-12-10", "25 points come off");
    await ranking(page, ["Eva 1162", "Beto 1052", "Ana 985", "Caro 949", "Dani 813"]);
    await follow(page, "Dani");
    await expect(page.getByTestId("history")).toContainText(/Adjustment for a fault\s*838 -25 = 813/);
    await fault(page, "2027-01-07", "for 6 months");
    await takeDown(page, "2027-01-07", "Dani", "Ana");
    await expect(page.getByRole("alert")).toContainText("may not report, accept or dispute casual games until 7 Jul 2027");
    await fault(page, "2027-07-08", "expels");
    await ranking(page, ["Eva 1217", "Beto 1052", "Ana 985", "Caro 949"]);
  });

  await test.step("a duplicate player", async () => {
    await openResults(page);
    await win(page, "+Betito", "Caro");
    await visit(page, "Players", "Beto");
    await more(page, "Join with a duplicate record");
    await pick(page, "The other record", "Betito");
    await press(page, "See what changes");
    await save(page, "Merge the two");
    await ranking(page, ["Eva 1217", "Beto 1139", "Ana 985", "Caro 870"]);
  });

  const final = ["Eva 1217", "Beto 1128", "Ana 985", "Caro 878"];
  await test.step("a rule change", async () => {
    await visit(page, "Name and rules");
    await page.getByText("Advanced").click();
    await field(page, "How fast the margin grows each month (c)").fill("0");
    await field(page, "The change takes effect on").fill("2027-07-01");
    await press(page, "See what changes");
    await expect(page.getByText("2 numbers move.")).toBeVisible();
    await save(page, "Change the rules");
    await ranking(page, final);
  });

  await test.step("backup, and restore in a clean profile", async () => {
    await visit(page);
    await expect(page.getByTestId("to-do")).toContainText("no backup yet");
    const file = await backup(page);
    await expect(page.getByTestId("backup")).toContainText("has everything");
    const laptop = await device("2027-08-20");
    await laptop.goto("#/club");
    await field(laptop, "Open my club file").setInputFiles(file);
    await expectRanking(laptop, final);
    await follow(laptop, "Ana");
    await expect(laptop.getByText("Member 0002 · Player 101")).toBeVisible();
    expect((await backup(laptop)).buffer.equals(file.buffer)).toBe(true);
  });
});

test("results are typed by keyboard, and survive a reload, a double tap and a mistake", async ({ page }) => {
  await createClub(page, "Jueves");
  await openResults(page);
  await win(page, "+José Peña", "+Đặng Dũng");
  await press(page, "Undo");
  await expect(page.getByTestId("saved")).toContainText("Undone");
  await fillGame(page, "+José Peña", "+Đặng Dũng");
  await page.reload();
  await page.getByRole("button", { name: "1-0 White wins" }).dblclick();
  await expectSaved(page);
  await expect(field(page, "White")).toBeFocused();
  for (const [text, next] of [["dang", field(page, "Black")], ["103", page.getByRole("group", { name: "Result" })]]) {
    await page.keyboard.type(`${text}\n`);
    await expect(next).toBeFocused();
  }
  await page.keyboard.press("=");
  await expect(field(page, "White")).toHaveValue("");
  await follow(page, "All games");
  await expect(page.getByText("2 games. Tap one")).toBeVisible();
  await page.getByRole("link", { name: /½-½/ }).click();
  await save(page, "Void the game");
  await ranking(page, ["José Peña 1162", "Đặng Dũng 838"]);
});
