import { boards, clubOf, NAMES, pair, ratingOf, seating, wins } from "./nights.js";
import { addPlayer, createClub, expectSaved, more, on, save, visit } from "./office.js";
import { expect, expectAccessible, field, follow, press, test, typed } from "./support.js";

/** Gives a function that says how many taps there have been since. */
async function countTaps(page) {
  await page.evaluate(() => {
    window.taps = 0;
    window.onpointerdown = () => (window.taps += 1);
  });
  return () => page.evaluate(() => window.taps);
}

test("a new club goes from nothing to a wall list that fills its page", async ({ page }) => {
  await page.goto("#/club/all");
  await expect(field(page, "Club's name")).toBeVisible();
  const taps = await countTaps(page);
  await field(page, "Club's name").click();
  await page.keyboard.type("Jueves");
  await field(page, "Yes, our own list").click();
  await expect(page.getByText("Recommended for you.")).toBeVisible();
  await press(page, "Create the club");
  await expect(field(page, "Name 1")).toBeFocused();
  for (const [at, name] of NAMES.entries()) {
    await page.keyboard.type(`${name}\n`);
    await expect(page.locator(`#rating${at}`)).toBeFocused();
    await page.keyboard.type(`${ratingOf(at)}\n`);
    await expect(field(page, `Name ${at + 2}`)).toBeFocused();
  }
  await save(page);
  expect(await taps()).toBeLessThanOrEqual(5);

  await follow(page, "Wall list");
  await expect(page.locator(".wall tbody tr")).toHaveCount(16);
  await expect(page.locator(".wall tbody tr").last()).toContainText("Pilar Sanz1300");
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  const millimetres = (pixels) => (pixels * 25.4) / 96;
  expect(millimetres(await page.locator(".wall tbody th").first().evaluate((name) => parseFloat(getComputedStyle(name).fontSize)))).toBeGreaterThan(8.4);
  expect(millimetres((await page.locator(".wall table").boundingBox()).height)).toBeGreaterThan(210);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("a night of 15 is paired in one tap, and a latecomer without touching the games in play", async ({ page }) => {
  await clubOf(page, 15);
  await visit(page, "Club night");
  for (const name of NAMES.slice(0, 15)) await field(page, name).check();
  await page.reload();
  await expect(field(page, NAMES[14])).toBeChecked();
  const taps = await countTaps(page);
  await page.getByRole("button", { name: "Pair 15 players" }).dblclick();
  await expect(boards(page)).toHaveCount(7);
  expect(await taps()).toBeLessThanOrEqual(3);
  const before = await seating(page);
  const leftOut = await page.locator(".bye .seat").textContent();
  expect([...before.flat(), leftOut].sort()).toEqual(NAMES.slice(0, 15).sort());
  await expectAccessible(page);

  await page.getByLabel("Someone else, or someone new").fill("Quique Nuevo");
  await page.getByRole("button", { name: /Add .Quique Nuevo/ }).click();
  await press(page, "Pair 2 players");
  await expect(boards(page)).toHaveCount(8);
  expect((await seating(page)).slice(0, 7)).toEqual(before);
  expect((await seating(page))[7].sort()).toEqual([leftOut, "Quique Nuevo"].sort());

  await press(page, before[0][0]);
  await press(page, before[1][1]);
  await expect.poll(async () => (await seating(page)).slice(0, 2)).toEqual([[before[1][1], before[0][1]], [before[1][0], before[0][0]]]);
  await press(page.getByTestId("saved"), "Undo");
  await expect.poll(async () => (await seating(page)).slice(0, 7)).toEqual(before);
  await more(page, "Send the boards as a message");
  await expect(page.getByTestId("message").first()).toContainText(`1. ${before[0][0]} – ${before[0][1]}`);

  await wins(page, before[0][0]);
  await wins(page, before[1][0]);
  await press(page, "Tick all who have finished");
  await press(page, "Pair 4 players");
  await expect(boards(page)).toHaveCount(10);
  const pairs = (await seating(page)).map((board) => board.sort().join());
  expect(new Set(pairs).size).toBe(10);
  await more(page, "Projector");
  await expect(boards(page)).toHaveCount(8);

  await on(page, "2027-01-01");
  await page.goto("./");
  await expect(page.getByTestId("to-do")).toContainText("8 results to enter");
  await visit(page, "Club night");
  await expect(page.getByRole("group", { name: "Regulars" }).getByRole("checkbox")).toHaveCount(16);
  await expect(page.getByText("Tick two or more")).toBeVisible();
  await visit(page, "Ranking");
  await expect(page.getByText("2 games")).toBeVisible();
});

test("a Keizer season is run on the night's screen, and gives the totals worked by hand", async ({ page }) => {
  const [ana, beto, carmen, daniel, eva] = NAMES;
  await clubOf(page, 5);
  await visit(page, "Tournaments", "Start a tournament");
  await field(page, "Name").fill("Temporada");
  await page.getByLabel("Kind").selectOption("Keizer season");
  await press(page, "Start it");
  await follow(page, "Tonight's round");
  await pair(page, NAMES.slice(0, 5));
  await wins(page, beto);
  await press(boards(page).nth(1), "½-½");
  await expect(boards(page).nth(1).getByRole("button", { pressed: true })).toHaveText("½-½");

  await on(page, "2027-01-01");
  await visit(page, "Temporada");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Temporada · Round 2");
  await page.getByText("Excused absences").click();
  await page.getByTestId("excuses").getByLabel(daniel).click();
  await expectSaved(page);
  await pair(page, [ana, beto, carmen, eva]);
  await wins(page, carmen);
  await wins(page, eva);
  await more(page, "Standings");
  await expect(page.getByTestId("standings").locator("td b")).toHaveText(["12.5", "8.67", "7", "7", "2"]);
  await page.getByTestId("standings").getByText(daniel, { exact: true }).click();
  await expect(page.getByText("Round 2, excused: 1/3 × 3 = 1")).toBeVisible();
  await expectAccessible(page);
});

test("groups narrow the ranking and the wall list, and have their own awards and prizes", async ({ page }) => {
  await createClub(page, "Jueves", "Plain Elo");
  await visit(page, "Ranking");
  await expect(field(page, "Group")).toHaveCount(0);
  await visit(page, "Add games from a file");
  await page.locator("input[type=file]").setInputFiles([
    typed("socios.csv", "Nombre;Elo;Nacimiento;Colegio\nAna;1800;1950;\nBeto;1600;2014;San José\nCaro;1400;2015;San José\n"),
    typed("liga.csv", "Fecha;Blancas;Negras;Resultado;Torneo\n2026-10-01;Caro;Ana;1-0;Liga\n2026-10-08;Beto;Caro;0-1;Liga\n2026-10-15;Ana;Beto;1-0;Liga\n"),
  ]);
  await press(page, "Add to Jueves");
  await visit(page, "Ranking");
  await expect(page.getByText("The change is that of October 2026.")).toBeVisible();
  await field(page, "Group").selectOption("Under 12");
  await expect(page.getByTestId("ranking").locator("tbody .rank")).toHaveText(["1", "2"]);
  await visit(page, "Print the wall list");
  await save(page, "Save and continue");
  await field(page, "Group").selectOption("San José");
  await expect(page.locator(".wall tbody tr")).toHaveCount(2);

  await visit(page, "Awards");
  await expect(page.getByTestId("awards")).toContainText("beat Ana, rated 400 higher");
  await expect(page.getByTestId("champions")).toContainText("Caro");
  await expectAccessible(page);
  await follow(page, "Liga");
  await more(page, "Prizes");
  await field(page, "Prizes for the first places").fill("1");
  await page.getByRole("checkbox", { name: "Under 12" }).check();
  await field(page, "Only one prize each").check();
  await save(page, "Save the prizes");
  await expect(page.getByTestId("prizes")).toHaveText(/1st placeCaro.*Under 12Beto/);

  await visit(page, "Players", "Ana");
  await page.getByLabel("Has left the club").check();
  await save(page);
  await visit(page, "Ranking");
  await expect(page.getByTestId("ranking").locator("tbody tr")).toHaveCount(2);
});

test("a school whose name has a comma stays one group through a second sheet and a member's form", async ({ page }) => {
  const addSheet = async (text) => {
    await visit(page, "Add games from a file");
    await page.locator("input[type=file]").setInputFiles(typed("socios.csv", text));
    await press(page, "Add to Jueves");
  };
  const groupsOf = async (name) => {
    await visit(page, "Players", name);
    return field(page, "Groups");
  };
  await createClub(page, "Jueves", "Plain Elo");
  await addSheet("Nombre;Elo;Grupo\nAna;1800;San José, Cádiz\nBeto;1600;Rojo\n");
  await expect(await groupsOf("Ana")).toHaveValue("San José\nCádiz");
  await addSheet("Nombre;Elo;Colegio\nAna;1800;San José, Cádiz\nBeto;1600;San José, Cádiz\nFito;1400;San José, Cádiz\n");
  await expect(await groupsOf("Ana")).toHaveValue("San José, Cádiz");

  const groups = await groupsOf("Beto");
  await expect(groups).toHaveValue("Rojo\nSan José, Cádiz");
  await groups.fill([..."ABCDEFGHIJK"].join("\n"));
  await press(page, "Save");
  await expect(groups).toHaveAccessibleDescription("A player can be in at most 10 groups.");
  await expect(groups).toBeFocused();
  await groups.fill("San José, Cádiz\n\nEquipo A\n");
  await save(page);
  await visit(page, "Ranking");
  await expect(field(page, "Group").locator("option")).toHaveText(["Everyone", "Equipo A", "San José, Cádiz"]);
  await field(page, "Group").selectOption("San José, Cádiz");
  await expect(page.getByTestId("ranking").locator("tbody tr")).toHaveCount(3);
});

test("the log names the device that made a change", async ({ page }) => {
  await createClub(page, "Jueves");
  await visit(page, "Changes and undo");
  await field(page, "This device's name").fill("Pilar's phone");
  await save(page);
  await page.reload();
  await addPlayer(page, "Ana");
  await visit(page, "Changes and undo");
  await expect(page.getByTestId("log").getByRole("listitem").first()).toContainText(/Ana.*Pilar's phone/);
  await expect(page.getByTestId("log").getByRole("listitem").last()).not.toContainText("Pilar");
});
