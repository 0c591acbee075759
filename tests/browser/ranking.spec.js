import { readFileSync } from "node:fs";

import { visit } from "./office.js";
import { expect, expectRanking, field, follow, keep, open, ours, press, sample, test, typed } from "./support.js";

const RAPID = ["Beto 1052", "Ana 985", "Caro 949"];

test("the Candidates give the ratings that FIDE published in May 2024", async ({ page }) => {
  await open(page, sample("candidates_2024.pgn"));
  await follow(page, "See the ranking");
  await expectRanking(page, [
    "Caruana, Fabiano 2805",
    "Nakamura, Hikaru 2794",
    "Nepomniachtchi, Ian 2770",
    "Gukesh D 2763",
    "Praggnanandhaa R 2747",
    "Firouzja, Alireza 2737",
    "Vidit, Santosh Gujrathi 2721",
    "Abasov, Nijat 2621",
  ]);
  await expect(page.getByText("so FIDE's rules are used")).toBeVisible();
});

test("a sheet has a tab for each pool, a list for each month, and reasons for what did not count", async ({ page }) => {
  await open(page, ours("utuado.csv"));
  await expectRanking(page, RAPID);
  await expect(page.getByRole("row", { name: /Beto/ })).toContainText("provisional");
  await page.getByText("Games that did not count (1)").click();
  await expect(page.getByText("Over the daily limit")).toBeVisible();
  await field(page, "List as of").selectOption({ label: "October 2026" });
  await expect(page.getByText("Calculated on 31 Oct 2026 with 5 games")).toBeVisible();
  await follow(page, "Blitz");
  await expectRanking(page, ["Ana 1162", "Beto 838"]);
});

test("a game file brings its own rules, which can be switched, and search ignores accents", async ({ page }) => {
  await open(page, ours("club.json"));
  await expectRanking(page, ["Amalia Ibáñez 1405", "Bartolomé Ruiz 1405", "Carmen Peña 1007", "Đặng Dũng 1000"]);
  await field(page, "Find a player").fill("dang");
  await expectRanking(page, ["Đặng Dũng 1000"]);
  await field(page, "Rules").selectOption("FIDE");
  await expectRanking(page, ["Đặng Dũng –"]);
});

test("a file can be dropped on any page", async ({ page }) => {
  await page.goto("");
  await expect(field(page, "My rating")).toBeVisible();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "match.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, readFileSync(ours("match.pgn"), "utf8"));
  await follow(page, "See the ranking");
  // 2000 against 1900 expects 0.64: 20 x (1.5 - 1.28) = 4.4.
  await expectRanking(page, ["Soler, Eva 2004", "Vidal, Raúl 1896"]);
  await expect(page.getByRole("navigation", { name: "Main" })).toHaveCount(1);
});

test("a name leads to the chart, the months and what each game gave", async ({ page }) => {
  await open(page, ours("utuado.csv"));
  await follow(page, "Blitz");
  await expectRanking(page, ["Ana 1162", "Beto 838"]);
  await follow(page, "Ana");
  await expect(page.getByTestId("rating")).toHaveText("1162");
  await expect(page.getByRole("img", { name: /from 1000 to 1162/ }).locator(".band")).toHaveAttribute("points", /\d/);
  await expect(page.getByTestId("history")).toContainText("September 2026");
  await expect(page.getByTestId("history")).toContainText("1000 +162 = 1162");
  await expect(page.getByTestId("history").getByRole("listitem").first()).toContainText("+162");
});

test("a kept club is there after a reload, apart from the demo and untouched by a bad file", async ({ page }) => {
  await open(page, ours("utuado.csv"));
  await keep(page);
  await page.goto("#/open");
  await follow(page, "Try a demo club");
  await visit(page, "Ranking");
  await expect(page.getByText("invented players")).toBeVisible();
  await page.getByText("Earlier months and other rules").click();
  await expect(field(page, "List as of").getByRole("option", { name: "January 2025" })).toBeAttached();
  await open(page, typed("empty.csv", ""));
  await expect(page.getByRole("alert")).toHaveText("empty.csv: The file is empty.");
  await page.goto("#/ranking");
  await page.reload();
  await expectRanking(page, RAPID);
});

test("a bad row is named with its line, in the user's language, and the rest is ranked", async ({ page }) => {
  await page.goto("?lang=es#/open");
  const rows = "date,white,black,result,clock\n2026-09-03,Ana,Beto,1-0,5\n2026-02-30,Ana,Beto,1-0,5\n2026-09-03,Ana,ana,1-0,5\n";
  await page.locator("input[type=file]").setInputFiles(typed("jueves.csv", rows));
  await expectRanking(page, ["Ana 1162", "Beto 838"]);
  await expect(page.getByRole("alert")).toContainText("jueves.csv, línea 3: «2026-02-30»: Ese día no existe.");
  await expect(page.getByRole("alert")).toContainText("línea 4: Ana no puede jugar contra sí.");
});

test("what a file leaves open is asked, never guessed", async ({ page }) => {
  await open(page, typed("sheet.csv", "Fecha;Blancas;Negras;Resultado\n4/3/2026;Ana;Beto;1-0\n"));
  await press(page, "4 Mar 2026");
  await expect(page.getByText("1 game gives no clock and is taken as classical.")).toBeVisible();
  await field(page, "Clock of the games that give none").fill("5+3");
  await press(page, "Use this clock");
  await expect(page.getByRole("link", { name: "Blitz" })).toBeVisible();
  await expect(field(page, "List as of").getByRole("option").last()).toHaveText("March 2026");
});

test("a name that looks like markup stays text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await open(page, typed("x.csv", `date,white,black,result\n2026-09-03,${name},Beto,1-0\n`));
  await follow(page, name);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page.locator("main img")).toHaveCount(0);
});
