// The stand-in also fails each of these tests on two requests at once, a cookie or a referrer.
import { test } from "./lichess/stand-in.js";
import { createClub, expectSaved, visit } from "./office.js";
import { expect, expectAccessible, field, press, TODAY } from "./support.js";

/** @import { Game, Tournament } from "./lichess/description.js" */

/** @type {Game[]} */
const GAMES = [
  { white: "irene_v", black: "Tadeo64", status: "mate", winner: "white" },
  { white: "Tadeo64", black: "NuriaPR", status: "draw" },
  { white: "NuriaPR", black: "irene_v", status: "resign", winner: "black" },
];
const ARENA = "https://lichess.org/tournament/arena001";
const ARENA_GAMES = "/api/tournament/arena001/games";

/** @type {(id: string, day: string, others?: Partial<Tournament>) => Tournament} */
const tournament = (id, day, others) => ({
  kind: "arena",
  id,
  team: "jueves",
  name: "Jueves Arena",
  startsAt: `${day}T19:00:00Z`,
  status: "finished",
  variant: "standard",
  games: GAMES,
  ...others,
});

const counts = (page) => page.getByTestId("counts");
const tickBoxes = (page) => page.getByRole("group", { name: "The team's tournaments" }).locator("label");

async function fetchLink(page, link) {
  await field(page, "Link of a tournament or a team").fill(link);
  await press(page, "Fetch from Lichess");
}

async function unfold(page) {
  await visit(page, "Add games from a file");
  await page.getByText("Or fetch them from Lichess").click();
}

async function store(page) {
  await press(page, "Add to Jueves");
  await expectSaved(page);
}

test.beforeEach(async ({ page, lichess }) => {
  lichess.tournaments = [tournament("arena001", "2026-10-01")];
  await createClub(page, "Jueves");
  await unfold(page);
});

test("an arena is fetched only on the tap, and a second time it adds nothing", async ({ page, lichess }) => {
  await fetchLink(page, "https://lichess.org/@/irene_v");
  await expect(page.getByRole("alert")).toContainText("not the link of a tournament or a team");
  await field(page, "Link of a tournament or a team").fill("lichess.org/es/tournament/arena001?from=chat#irene_v");
  await expectAccessible(page);
  expect(lichess.log).toEqual([]);

  await page.getByRole("button", { name: "Fetch from Lichess" }).dblclick();
  await expect(counts(page)).toContainText("3 new games · 3 new players");
  await expect(page.getByTestId("pools")).toHaveText("Blitz: 3 games");
  await expect(page.getByText("irene_v – Tadeo64 1-0, 1 Oct 2026")).toBeVisible();
  expect(lichess.log).toEqual(["/api/tournament/arena001", `${ARENA_GAMES}?moves=false`]);
  await store(page);

  await unfold(page);
  await fetchLink(page, ARENA);
  await expect(counts(page)).toContainText("0 new games · 0 new players · 3 already in the club");
  await expect(page.getByRole("button", { name: "Add to Jueves" })).toHaveCount(0);
});

test("outside a club, the games are shown without Lichess's ratings", async ({ page }) => {
  await page.goto("#/open");
  await page.reload();
  await page.getByText("Or fetch them from Lichess").click();
  await fetchLink(page, ARENA);
  await expect(page.getByRole("button", { name: "Keep as my club" })).toBeVisible();
  await expect(page.getByRole("link", { name: "irene_v" }).first()).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("2345");
});

test("a team's tournaments are listed, and the two that are ticked are fetched one after the other", async ({ page, lichess }) => {
  lichess.tournaments.push(
    tournament("swiss001", "2026-10-03", { kind: "swiss", name: "Campeonato_de_otoño_del_club_XL", games: GAMES.slice(1) }),
    tournament("arena002", "2026-10-08"),
    tournament("arena003", "2026-10-15", { variant: "atomic" }),
    tournament("swiss002", "2026-12-31", { kind: "swiss", status: "created" }),
  );
  await fetchLink(page, "https://lichess.org/team/jueves/tournaments");
  await expect(tickBoxes(page)).toHaveText([
    "Jueves Arena · 8 Oct 2026, 19:00 UTC · 3+2",
    "Campeonato_de_otoño_del_club_XL · 3 Oct 2026, 19:00 UTC · 3+2",
    "Jueves Arena · 1 Oct 2026, 19:00 UTC · 3+2",
  ]);
  await press(page, "Fetch the ticked tournaments");
  await expect(page.getByRole("alert")).toHaveText("Tick at least one tournament.");
  await tickBoxes(page).nth(1).click();
  await tickBoxes(page).nth(2).click();
  await expectAccessible(page);
  await press(page, "Fetch the ticked tournaments");
  await expect(counts(page)).toContainText("5 new games · 3 new players");
  expect(lichess.log).toEqual([
    "/api/team/jueves/arena?max=100",
    "/api/team/jueves/swiss?max=100",
    "/api/tournament/arena001",
    `${ARENA_GAMES}?moves=false`,
    "/api/swiss/swiss001",
    "/api/swiss/swiss001/games?moves=false",
  ]);
});

test("a long list shows ten tournaments, and more on a tap", async ({ page, lichess }) => {
  lichess.tournaments = Array.from({ length: 12 }, (_, at) => tournament(`arena0${10 + at}`, `2026-10-${10 + at}`));
  await fetchLink(page, "lichess.org/team/jueves");
  await expect(tickBoxes(page)).toHaveCount(10);
  await press(page, "Show older ones");
  await expect(tickBoxes(page)).toHaveCount(12);
  await expect(page.getByLabel("11 Oct 2026")).toBeFocused();
});

test("Cancel, and leaving the page, end the request and add nothing", async ({ page, lichess }) => {
  lichess.interfere = (path) => (path === ARENA_GAMES ? "silent" : undefined);
  await fetchLink(page, ARENA);
  await expect(page.getByRole("progressbar", { name: "Tournament 1 of 1, “Jueves Arena”: 0 games so far…" })).toBeVisible();
  await press(page, "Fetch from Lichess");
  await press(page, "Cancel");
  await expect.poll(() => lichess.open.size).toBe(0);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(counts(page)).toHaveCount(0);
  expect(lichess.log).toHaveLength(2);

  await press(page, "Fetch from Lichess");
  await expect.poll(() => lichess.log).toHaveLength(4);
  await visit(page);
  await expect.poll(() => lichess.open.size).toBe(0);

  lichess.interfere = () => undefined;
  await unfold(page);
  await fetchLink(page, ARENA);
  await expect(counts(page)).toContainText("3 new games");
});

test("a cut stream, an unknown id, an error and no connection each say so, and add nothing", async ({ page, lichess }) => {
  for (const [spoil, words] of [
    [(text) => text.slice(0, -20), "was cut short"],
    [(text) => text.slice(text.indexOf("\n") + 1), "Only 2 of the 3 games"],
    [() => 404, "no such tournament or team"],
    [() => 503, "answered with an error"],
    [() => "offline", "could not be reached"],
  ]) {
    lichess.interfere = (path, text) => (path === ARENA_GAMES ? spoil(text) : undefined);
    await fetchLink(page, ARENA);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(counts(page)).toHaveCount(0);
  }
});

test("an answer that stalls is given up", async ({ page, lichess }) => {
  lichess.interfere = (path) => (path === ARENA_GAMES ? "silent" : undefined);
  await fetchLink(page, ARENA);
  await expect(page.getByRole("progressbar", { name: "0 games so far" })).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByRole("alert")).toContainText("stopped answering", { timeout: 30_000 });
  await expect.poll(() => lichess.open.size).toBe(0);
});

test("after a 429 nothing is asked for a minute, even after a reload", async ({ page, lichess }) => {
  lichess.interfere = () => 429;
  await fetchLink(page, ARENA);
  await expect(page.getByRole("alert")).toContainText("Wait a full minute");
  lichess.interfere = () => undefined;
  await page.reload();
  await unfold(page);
  await fetchLink(page, ARENA);
  await expect(page.getByRole("alert")).toContainText("Wait a full minute");
  expect(lichess.log).toHaveLength(1);
  await page.clock.setFixedTime(`${TODAY}T12:01:01`);
  await press(page, "Fetch from Lichess");
  await expect(counts(page)).toContainText("3 new games");
});

test("a variant game and an aborted one do not count", async ({ page, lichess }) => {
  lichess.tournaments[0].games = [
    ...GAMES,
    { white: "irene_v", black: "NuriaPR", status: "mate", winner: "black", variant: "chess960" },
    { white: "Tadeo64", black: "irene_v", status: "aborted" },
  ];
  await fetchLink(page, ARENA);
  await expect(counts(page)).toContainText("3 new games");
  await expect(page.getByTestId("pools")).toHaveText("Blitz: 3 games");
});

test("a tournament under way says so, and when it is over adds only the rest", async ({ page, lichess }) => {
  const inPlay = { white: "NuriaPR", black: "irene_v", status: "started" };
  lichess.tournaments = [tournament("arena001", "2026-10-01", { status: "started", games: [...GAMES.slice(0, 2), inPlay] })];
  await fetchLink(page, ARENA);
  await expect(page.getByText("is still under way. Finished games that arrived: 2.")).toBeVisible();
  await expect(counts(page)).toHaveCount(0);
  await expectAccessible(page);
  await press(page, "Go on with these games");
  await expect(counts(page)).toContainText("2 new games");
  await store(page);

  lichess.tournaments = [tournament("arena001", "2026-10-01")];
  await unfold(page);
  await fetchLink(page, ARENA);
  await expect(counts(page)).toContainText("1 new game · 0 new players · 2 already in the club");
});
