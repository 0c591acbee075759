import { addPlayer, clubWithAGame, createClub, download, linkIn, more, openResults, startSwiss, visit, win } from "./office.js";
import { expect, expectAccessible, keep, open, press, test, typed } from "./support.js";

const rows = (page) => page.locator("tbody tr:visible").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")));

/** A PNG has its name at byte 1, and its width and height at 16 and 20. */
const header = ({ buffer }) => [buffer.toString("latin1", 1, 4), buffer.readUInt32BE(16), buffer.readUInt32BE(20)];

test("a ranking travels in a link that says whose it claims to be, and is refused when cut or altered", async ({ page, device }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await createClub(page, "Jueves", "Plain Elo");
  await openResults(page);
  await win(page, "+Peña", `+${markup}`);
  await visit(page, "Publish", "Picture or link");
  await expectAccessible(page);
  const [link, reader] = [await linkIn(page), await device("2027-02-01")];
  await reader.route("**/*.wasm*", (route) => route.abort());
  await reader.goto(link);
  await expect(reader.locator("#meanwhile tr")).toHaveText(["1Peña1516", `2${markup}1484`]);
  await reader.unrouteAll();
  await reader.reload();
  await expect(reader.getByText("This link says that it is from Jueves, on 25 Dec 2026.")).toBeVisible();
  expect(await rows(reader)).toEqual(["1|Peña|1516", `2|${markup}|1484`]);
  await expectAccessible(reader);
  for (const [damaged, words] of [[link.slice(0, -30), "cut short"], [link.replace("1516", "2516"), "damaged"], [`${link}&x=${"x".repeat(17_000)}`, "16 KB"]]) {
    await reader.goto(damaged);
    await expect(reader.getByRole("alert")).toContainText(words);
    await expect(reader.getByRole("table")).toHaveCount(0);
  }
});

test("a long list becomes several pictures, and no link", async ({ page }) => {
  const games = Array.from({ length: 330 }, (_, at) => `2026-09-03,Núñez Peña ${at},Nguyễn Văn ${at},1-0\n`);
  await open(page, typed("games.csv", `date,white,black,result\n${games.join("")}`));
  await keep(page);
  await visit(page, "Publish", "Picture or link");
  await expect(page.getByText("This list is too long for a link")).toBeVisible();
  await expect(page.getByText("1 of 27")).toBeVisible();
  const first = await download(page, "Download the picture");
  await press(page, "Next");
  const second = await download(page, "Download the picture");
  expect([header(first), header(second)]).toEqual([["PNG", 1080, 1706], ["PNG", 1080, 1706]]);
  expect([first.name === second.name, first.buffer.equals(second.buffer)]).toEqual([false, false]);
});

test("a round is sent with its boards and its bye, and follows the results", async ({ page, device }) => {
  await createClub(page, "Jueves", "Plain Elo");
  for (const name of ["Ana", "Beto", "Caro"]) await addPlayer(page, name);
  await startSwiss(page);
  await more(page, "Send as a picture or a link");
  const unplayed = await linkIn(page);
  await page.getByRole("button", { name: /^1-0/ }).click();
  await expect.poll(() => linkIn(page)).not.toBe(unplayed);
  const reader = await device();
  await reader.goto(await linkIn(page));
  await expect(reader.getByRole("heading", { level: 1 })).toHaveText("Abierto · Round 1");
  expect((await rows(reader)).join()).toMatch(/^1\|(Ana\|1-0\|Beto|Beto\|1-0\|Ana),–\|Caro\|\|\(does not play\)$/);
});

test("a club night's boards are sent as a picture", async ({ page }) => {
  await clubWithAGame(page);
  await visit(page, "Club night");
  for (const name of ["Ana", "Beto"]) await page.getByRole("checkbox", { name }).check();
  await page.getByRole("button", { name: /^Pair/ }).click();
  await expect(page.locator(".boards li")).toHaveCount(1);
  await more(page, "Send as a picture or a link");
  expect(header(await download(page, "Download the picture"))).toEqual(["PNG", 1080, 362]);
});
