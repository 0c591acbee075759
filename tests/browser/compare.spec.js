import { save, visit } from "./office.js";
import { expect, expectAccessible, field, follow, keep, open, ours, press, test, typed } from "./support.js";

test("a few games are too few to tell the systems apart", async ({ page }) => {
  await open(page, ours("utuado.csv"));
  await follow(page, "Which rules suit us?");
  await expect(page.getByTestId("verdict")).toContainText("6 games are too few");
  await expect(page.getByRole("row", { name: /Always guessing/ })).toContainText("0.693");
});

test("a long history gives a setting to adopt, and a warning of groups that never met", async ({ page }) => {
  // The lower number always wins, so ratings cannot move too fast.
  const game = (at) => {
    const [one, other] = [at % 10, (at + 1 + (Math.floor(at / 10) % 9)) % 10].sort();
    return { date: new Date(Date.UTC(2024, Math.floor(at / 20))).toISOString().slice(0, 10), white: `P${one}`, black: `P${other}`, result: "1-0" };
  };
  const games = [...Array.from({ length: 600 }, (_, at) => game(at)), { ...game(0), white: "Ana", black: "Beto" }];
  await open(page, typed("club.json", JSON.stringify({ rules: "elo", games })));
  await keep(page);
  await visit(page, "Name and rules", "Which rules suit us");
  await expect(page.getByText(/2 groups of players have never met.*Ana's, of 2/)).toBeVisible();
  await expect(page.getByTestId("errors").getByRole("row")).toHaveCount(7);
  await expect(page.getByText("how far a game moves a rating → 80")).toBeVisible();
  await expectAccessible(page);
  await press(page, "See what changes");
  await save(page, "Change the rules");
  await expect(page.getByText(/The rules have a change dated 1 Jan 2027/)).toBeVisible();
  await field(page, "The change takes effect on").fill("2026-12-31");
  await expect(field(page, "K: how far a game moves a rating")).toHaveValue("32");
});
