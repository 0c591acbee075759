// What an organiser does on a club night.
import { createClub, expectSaved, save } from "./office.js";
import { expect, field, follow, press } from "./support.js";

export const NAMES = ["Ana Ruiz", "Beto Gil", "Carmen Paz", "Daniel Sola", "Eva Mora", "Fernando Vega", "Gema Luna", "Hugo Rey", "Inés Peña", "José García", "Karina Ortiz", "Luis Díaz", "Manuel Ruiz", "Nuria Cano", "Óscar Duro", "Pilar Sanz"];
export const ratingOf = (at) => 1900 - 40 * at;
export const boards = (page) => page.locator(".boards > li");
export const seating = (page) => boards(page).evaluateAll((all) => all.map((board) => [...board.querySelectorAll(".side [translate]")].map((name) => name.textContent)));

export async function clubOf(page, count) {
  await createClub(page, "Jueves", "Plain Elo");
  await follow(page, "Add several players");
  const text = NAMES.slice(0, count).map((name, at) => `${at + 1}. ${name}\t${ratingOf(at)}`).join("\n");
  await field(page, "Name 1").evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
  await expect(field(page, `Name ${count}`)).toHaveValue(NAMES[count - 1]);
  await save(page);
}

export async function pair(page, names) {
  for (const name of names) await field(page, name).first().check();
  await page.getByRole("button", { name: /^Pair \d+ player/ }).click();
  await expectSaved(page);
}

export async function wins(page, name) {
  const board = boards(page).filter({ hasText: name }).last();
  const result = (await board.locator(".side.white").textContent()).includes(name) ? "1-0" : "0-1";
  await press(board, result);
  await expect(board.getByRole("button", { pressed: true })).toHaveText(result);
}
