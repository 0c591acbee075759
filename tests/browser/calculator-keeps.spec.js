import { expect, expectAccessible, field, follow, paste, press, test } from "./support.js";

const change = (page) => page.getByTestId("change");
const link = (page, name) => page.getByRole("link", { name, exact: true });

async function typeOwnGames(page) {
  await page.goto("");
  await field(page, "My rating").fill("1800");
  await paste(field(page, "Opponent 1"), "1800 1\n1800 1");
  await expect(change(page)).toHaveText("+20");
}

test("someone else's link leaves one's own calculation, even once it is typed in", async ({ page }) => {
  const friends = "#/calc?rating=2000&games=2000:0";
  await typeOwnGames(page);
  await page.goto(friends);
  await expect(change(page)).toHaveText("-10");
  await page.goto("");
  await expect(change(page)).toHaveText("+20");

  await page.goto(friends);
  await press(page, "1 Win");
  await page.goto("");
  await expect(change(page)).toHaveText("+10");
  await expectAccessible(page);
  await press(page, "Forget these");
  await expect(link(page, "1800 · 2 games")).toHaveCount(0);
  await press(page, "Undo");
  await follow(page, "1800 · 2 games");
  await expect(change(page)).toHaveText("+20");
  await expect(link(page, "2000 · 1 game")).toBeVisible();
});

test("a name typed over another keeps both tournaments, and stopping can be undone", async ({ page, context }) => {
  await typeOwnGames(page);
  await page.getByText("My tournaments").click();
  const name = field(page, "This tournament's name");
  await name.fill("Abierto");
  await press(page, "Keep it on this device");
  await name.selectText();
  await page.keyboard.type("Liga");
  await press(page, "Keep it as another tournament");
  await press(page, "Remove game 2");
  await follow(page, "Abierto");
  await expect(change(page)).toHaveText("+20");

  await name.fill("Abierto 2026");
  await press(page, "Rename “Abierto”");
  await expect(page.getByRole("navigation", { name: "My tournaments" }).getByRole("link")).toHaveText(["Abierto 2026", "Liga"]);

  const other = await context.newPage();
  await other.goto("");
  await expect(link(other, "Abierto 2026")).toBeVisible();
  await page.getByRole("button", { name: "Stop keeping it" }).dblclick();
  await expect(link(other, "Abierto 2026")).toHaveCount(0);
  await press(page, "Undo");
  await expect(link(other, "Abierto 2026")).toBeVisible();
  await page.reload();
  await follow(page, "Liga");
  await expect(change(page)).toHaveText("+10");
});

test("a junior's games are there on a later visit, and those typed elsewhere are added on request", async ({ page }) => {
  const rating = page.getByTestId("first-new");
  await page.goto("");
  await press(page, "I have no rating");
  await paste(field(page, "Opponent 1"), "1600 1\n1600 1\n1600 1\n1600 0\n1600 0");
  await page.goto("");
  await press(page, "I have no rating");
  await expect(page.getByText("3 of 5")).toBeVisible();

  await page.goto("");
  await paste(field(page, "Opponent 1"), "1610 1\n1590 *");
  await press(page, "I have no rating");
  await expect(page.getByText("3 of 5")).toBeVisible();
  await press(page, "Add them");
  // Four points of six: (9610 + 2 × 1800) / 8, and 95 for 63 %.
  await expect(rating).toHaveText("1746");
  await expect(page.getByRole("button", { name: "Add them" })).toHaveCount(0);
});

test("the next round's card adds only its new game, and says so", async ({ page }) => {
  const rounds = ["1\tRuiz, Ana\t1800\t1", "2\tPaz, Leo\t1800\t1", "3\tLee, Kim\t1800\t1"];
  const card = (count) => ["Rd.\tName\tRtg\tRes.", ...rounds.slice(0, count)].join("\n");
  await page.goto("#/calc?rating=1800&games=");
  await paste(field(page, "Opponent 1"), card(2));
  await press(page, "Add a game");
  await paste(field(page, "Opponent 3"), card(3));
  await expect(page.getByText("Games added: 1. Already here: 2.")).toBeVisible();
  await expect(change(page)).toHaveText("+30");
  await paste(field(page, "Opponent 1"), card(3));
  await expect(page.getByText("Games added: 0. Already here: 3.")).toBeVisible();
  await press(page, "Add them all as new games");
  await expect(change(page)).toHaveText("+60");
  await press(page, "Undo");
  await expect(change(page)).toHaveText("+30");
});

test("a norm in reach, a low average and a clock of two stages read as they are", async ({ page }) => {
  await page.goto(`#/calc/norm?games=${"2380:1,".repeat(5)}2380:0,2380:0,2380,2380`);
  await expect(page.getByTestId("norm-GM")).toContainText("Still in reach");
  await page.goto("#/calc/first?average=1300&count=6&points=3");
  await expect(page.getByTestId("first-old")).toHaveText("1300");
  await expect(page.getByTestId("first-new")).toHaveCount(0);
  await page.goto("#/guide");
  await field(page, "Clock").fill("90/40+30+30");
  await expect(page.getByTestId("pace")).toContainText("150");
});
