import { execFileSync } from "node:child_process";

import { test } from "./host.js";
import { createClub, download, expectSaved, openResults, save, visit, win } from "./office.js";
import { expect, expectAccessible, field, follow, paste, press } from "./support.js";

const FIVE = ["Ana", "Beto", "Caro", "Dani", "Eva"];

/** The first has the highest rating. */
async function clubOf(page, names) {
  await createClub(page, "Jueves", "Puerto Real");
  await visit(page, "Players", "Add several players");
  await paste(page.locator(".roster-row input").first(), names.map((name, at) => `${name} ${2000 - 10 * at}`).join("\n"));
  await save(page);
}

async function startCup(page, names) {
  await clubOf(page, names);
  await visit(page, "Tournaments", "Start a tournament");
  await field(page, "Name").fill("Copa");
  await field(page, "Kind").selectOption("Knockout cup");
  await field(page, "Play for third place").check();
  await press(page, "All");
  await expect(page.getByText(`Players chosen: ${names.length}`)).toBeVisible();
  await press(page, "Start it");
}

const board = (page, players) => page.getByRole("group", { name: players, exact: true }).last();

async function score(page, players, sign) {
  await press(board(page, players), sign);
  await expect(page.getByRole("group", { name: players, exact: true }).getByRole("button", { name: sign, pressed: true }).last()).toBeVisible();
}

async function publish(page, host, device) {
  await visit(page, "Publish");
  await field(page, "The site's address").fill(host.url("club"));
  host.upload("club", await download(page, "Download my site"));
  return device();
}

test("a cup goes through a tie-break to its final, and a correction asks about the ties that it undoes", async ({ page, host, device }) => {
  await startCup(page, FIVE);
  await field(page, "Round").selectOption("All");
  await score(page, "Dani against Eva", "½-½");
  await expect(page.getByText("Tie-break game · 5+3")).toBeVisible();
  await score(page, "Eva against Dani", "1-0");
  await expect(page.getByRole("group", { name: "Dani against Eva" })).toHaveCount(2);
  await score(page, "Dani against Eva", "0-1");
  await score(page, "Eva against Ana", "1-0");
  await score(page, "Caro against Beto", "0-1");
  await score(page, "Beto against Eva", "0-1");
  await score(page, "Ana against Caro", "1-0");
  await expect(page.getByText("Eva wins the cup.")).toBeVisible();

  await press(board(page, "Caro against Beto"), "1-0");
  await expect(page.getByRole("dialog")).toContainText("Final: Beto against Eva. Third place: Ana against Caro.");
  await press(page, "Cancel");
  await expect(page.getByText("Eva wins the cup.")).toBeVisible();
  await press(board(page, "Caro against Beto"), "1-0");
  await press(page, "Yes, change it and remove them");
  await expect(board(page, "Caro against Eva")).toBeVisible();
  await press(page, "Undo");
  await expect(page.getByText("Eva wins the cup.")).toBeVisible();

  const member = await publish(page, host, device);
  await member.goto(`${host.url("club")}#/events`);
  await member.getByRole("link", { name: /^Copa/ }).click();
  await expect(member.locator(".bracket .through")).toHaveText(["Eva2½", "Eva1", "Beto1", "Eva1", "Ana1"]);
  await expectAccessible(member);
});

test("the bracket of 64 fits one sheet", async ({ page }) => {
  const names = Array.from({ length: 64 }, (_, at) => `María Fernández de Córdoba ${"ABCDEFGH"[at % 8]}${"aeiouylr"[Math.floor(at / 8)]}`);
  await startCup(page, names);
  await follow(page, "Bracket");
  await expect(page.locator(".tie")).toHaveCount(64);
  const paper = test.info().outputPath("bracket.pdf");
  for (const format of ["A4", "Letter"]) {
    await page.pdf({ path: paper, format });
    expect(String(execFileSync("pdfinfo", [paper]))).toMatch(/Pages: +1\n/);
  }
});

test("a ladder follows the games, on the club's site too, and is not there until it is asked for", async ({ page, host, device }) => {
  await clubOf(page, FIVE);
  await visit(page, "Ranking");
  await expect(page.getByTestId("ranking")).toBeVisible();
  await expect(page.getByText("Ladder")).toHaveCount(0);
  await visit(page, "Name and rules");
  await field(page, "Also show the list as a ladder").check();
  await field(page, "A challenge counts").selectOption("up to 2 places up");
  await save(page, "Save the list's settings");
  await openResults(page);
  await win(page, "Eva", "Ana");
  await win(page, "Dani", "Beto");
  await expectSaved(page);

  const member = await publish(page, host, device);
  await member.goto(`${host.url("club")}#/ranking`);
  await visit(page, "Ranking");
  for (const reader of [page, member]) {
    await follow(reader, "Ladder");
    await expect(reader.getByTestId("ladder").getByRole("rowheader")).toHaveText(["Ana", "Dani", "Beto", "Caro", "Eva"]);
    await press(reader, "Caro");
    await expect(reader.getByText("May challenge: Beto, Dani.")).toBeVisible();
    await expect(reader.getByText("place 4, passed by Dani")).toBeVisible();
    await expectAccessible(reader);
  }
});
