// From the list on the wall to the new one, as a volunteer does it: in Spanish, on a phone.
import { execFileSync } from "node:child_process";

import { clubWithAGame, expectSaved, on, openResults, visit, win } from "./office.js";
import { expect, expectAccessible, expectRanking, field, follow, press, test } from "./support.js";

const NAMES = ["Antonio Ruiz", "Benito Salas", "Carmen Paz", "Diego Mora", "Elvira Cano", "Félix Rey", "Gloria Gil", "Hugo Vidal", "Isabel Lara", "Julián Soto", "Luisa Peña", "Manuel Ríos", "Nieves Luna", "Óscar León"];

test.describe("in Spanish", () => {
  test.use({ locale: "es-ES" });

  test("14 players go from a typed list to the printed new one in 12 taps beyond names and results", async ({ page }) => {
    test.slow();
    await page.addInitScript(() => (window.print = () => (window.isPrinted = true)));
    await page.goto("#/club/all");
    let taps = 0;
    const tap = (action) => (taps++, action);
    await field(page, "Nombre del club").fill("Centro de Mayores");
    await tap(field(page, "Reglas").selectOption("puerto-real"));
    await tap(press(page, "Crear el club"));

    // The last is 100 points under the others.
    await expect(field(page, "Nombre 1")).toBeFocused();
    for (const name of NAMES) await page.keyboard.type(`${name}\n${name === NAMES[13] ? 1100 : 1200}\n`, { delay: 5 });
    await tap(press(page, "Guardar"));
    await tap(follow(page, "Empezar un torneo"));
    await field(page, "Nombre").fill("Fin de Curso");
    await expect(field(page, NAMES[13])).toBeVisible();
    await tap(press(page, "Todos"));
    await tap(page.locator("main .button.main").click());
    await tap(follow(page, "Cuadro"));

    // Row by row, as on paper. Everyone draws, except that the last beats Antonio and Benito.
    await page.locator(".crosstable td input").first().focus();
    for (let game = 0; game < 91; game++) {
      const cell = await page.evaluate(() => document.activeElement.ariaLabel);
      const isUpset = cell.includes(NAMES[13]) && /Antonio|Benito/.test(cell);
      await page.keyboard.type(`${isUpset ? "0" : ["5", "0,5", "1/2"][game % 3]}\n`);
      await expect(page.locator(".crosstable span.paper").filter({ hasText: /\S/ })).toHaveCount(2 * game + 2);
    }
    await tap(page.locator("#next-step .main").click());

    // By FIDE's table, 100 points expect 0.64 and 0.36, and K is 40. Óscar has 7½ for 13 × 0.36 = 4.68: +113.
    // The eleven have 6½ for 6.64: -6. Antonio and Benito have 6: -26. Óscar has passed them all, so nobody is levelled.
    const finishes = page.getByTestId("finishes");
    await expect(finishes.getByRole("row", { name: /Óscar/ })).toContainText(/1100\s*1213\s*\+113/);
    await expectAccessible(page);
    await tap(press(page, "Cerrar el torneo"));
    await tap(follow(page, "Imprimir la nueva lista"));
    await tap(press(page, "Imprimir"));
    expect([taps <= 12, await page.evaluate(() => window.isPrinted)]).toEqual([true, true]);

    const paper = execFileSync("pdftotext", ["-layout", "-", "-"], { input: await page.pdf({ format: "A4" }) }).toString();
    expect(paper.match(/\f/g)).toHaveLength(1);
    for (const words of ["Centro de Mayores", "Fin de Curso", "Principiante", "no es un rating oficial"]) expect(paper).toContain(words);
    await expect(page.locator("tbody tr")).toHaveText([/Óscar León.*11001213/, ...Array(11).fill(/12001194/), /Antonio.*12001174/, /Benito.*12001174/]);
  });
});

test("those who may be levelled are listed with their jumps before the tournament can be closed", async ({ page }) => {
  await page.goto("#/club/all");
  await field(page, "Club's name").fill("Mayores");
  await field(page, "Rules").selectOption("puerto-real");
  await press(page, "Create the club");
  await expect(field(page, "Name 1")).toBeFocused();
  await page.keyboard.type("A\n1400\nB\n1200\nC\n1000\nD\n1000\n", { delay: 20 });
  await press(page, "Save");
  await follow(page, "Start a tournament");
  await field(page, "Name").fill("Liga");
  await expect(field(page, "D")).toBeVisible();
  await press(page, "All");
  await press(page, "Start it");
  await follow(page, "Crosstable");
  expect((await field(page, "Played on").boundingBox()).width).toBeGreaterThan(140);
  const cell = (one, other) => page.getByLabel(`${one} against ${other}`);
  await cell("A", "B").fill("7");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("“7” is not a result");
  await expect(cell("A", "B")).toHaveValue("");
  for (const [one, other, result] of ["BA1", "AC1", "DA0", "BC1", "BD5", "CD1"]) {
    await cell(one, other).fill(result);
    await page.keyboard.press("Enter");
    await expect(cell(other, one)).toHaveValue({ 1: "0", 0: "1", 5: "½" }[result]);
  }
  await page.locator("#next-step .main").click();

  // B has 1230 by the normal system, and A 1405 by the simplified one.
  const levelling = page.getByTestId("levelling");
  const candidate = field(levelling, "B: from 1230 to 1405 (+175)");
  await expect(levelling).toContainText("Finished above A without losing to them");
  const [listed, closing] = await Promise.all([candidate, page.getByRole("button", { name: "Close the tournament" })].map((one) => one.boundingBox()));
  expect(closing.y).toBeGreaterThan(listed.y);
  await expectAccessible(page);
  for (const [button, rating] of [["Level none", 1230], ["Level all", 1405], ["Level none", 1230]]) {
    await press(page, button);
    await expect(page.getByTestId("finishes").getByRole("row", { name: /B/ }).locator("b")).toHaveText(`${rating}`);
  }
  await press(page, "Close the tournament");
  await follow(page, "Print the new list");
  await expect(page.locator("tbody tr")).toHaveText([/A.*14001405/, /B.*12001230/, /C.*10001007/, /D.*10001000/]);
});

// With K 32 from 1500 each, a first win is worth 16, and a win from 32 points behind 17.
test("a new season files the final list, begins the ratings again, and can be taken back", async ({ page }) => {
  await clubWithAGame(page, "Plain Elo");
  await visit(page, "Start a new season");
  await field(page, "The ratings").selectOption("Begin again");
  await press(page, "Start the season");
  await expectSaved(page);
  await on(page, "2027-01-08");
  await openResults(page);
  await win(page, "Beto", "Ana");
  await visit(page, "Ranking");
  await expectRanking(page, ["Beto 1516", "Ana 1484"]);
  await expect(page.getByText("The ratings began again on 26 Dec 2026.")).toBeVisible();

  await follow(page, "Awards");
  await expect(page.getByTestId("seasons")).toContainText(/25 Dec 2026\s*Ana 1516/);
  await follow(page, "Final list");
  await expectRanking(page, ["Ana 1516", "Beto 1484"]);
  await follow(page, "See the current numbers");
  await expectRanking(page, ["Beto 1516", "Ana 1484"]);

  await visit(page, "Start a new season");
  await press(page, "Take it back");
  await visit(page, "Ranking");
  await expectRanking(page, ["Beto 1501", "Ana 1499"]);
});
