// A walk through every route, with the demo club and its published site. The tests of every page and `make screens` share it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { download, linkIn } from "./office.js";
import { ROSTER } from "./school.js";
import { expect, field, ours, press } from "./support.js";

const LEAGUE = "p1=Antonio+Ruiz&r1=1850&p2=Diego+Salas&r2=1250&p3=Pedro+Garrido&r3=1628&p4=Isabel+Romero&r4=1200&p5=Rosario+Vidal&r5=1010";
const LEAGUE_RESULTS = "1-2:1,1-3:1,1-4:1,1-5:1,2-3:1,2-4:1,2-5:1,3-4:0.5,3-5:1,4-5:1";

const OWN_TEXT = `# Qué partidas cuentan
Cuenta **toda partida** que se reporta al club:
- en un torneo,
- los jueves en la biblioteca.

# Preguntas frecuentes
### ¿Me cambia mi rating FIDE?
No. Lo calcula [otra organización](https://ratings.fide.com).`;

const WITHOUT_A_CLUB = {
  calculator: "#/calc?rating=1780&games=1850:1,1920:0.5",
  "calculator-open-games": "#/calc?rating=1780&games=1850:1,1700&games2=1900&target=1800",
  "calculator-faults": "#/calc?rules=utuado&rating=1780&games=1850:1,2300:0.5f,1700,19oo&detail=1&names=1",
  "first-rating": "#/calc/first?average=1650&count=7&points=4",
  norms: "#/calc/norm?games=2400:1,2480:0.5,2510:0.5",
  "whole-event": `#/calc/event?${LEAGUE}&results=${LEAGUE_RESULTS}`,
  guide: "#/guide",
  open: "#/open",
  hosting: "#/hosting",
  "no-ranking": "#/ranking",
  "start-a-club": "#/club/all",
  "no-such-page": "#/nowhere",
};

const OF_THE_DEMO = {
  today: "club",
  play: "club/play",
  results: "club/results",
  games: "club/games",
  tournaments: "events",
  "new-tournament": "club/event/new",
  ranking: "ranking",
  members: "club/players",
  "add-players": "club/players/add",
  awards: "season",
  download: "download",
  publish: "club/publish",
  "wall-list": "club/wall",
  "paper-list": "club/paper",
  reports: "club/inbox",
  "new-report": "club/inbox/new",
  club: "club/manage",
  settings: "club/settings",
  crest: "club/look",
  "new-season": "club/season",
  changes: "club/activity",
  export: "club/export",
  "which-rules": "compare",
};

const OF_AN_EVENT = {
  round: "show=rounds",
  standings: "show=standings",
  crosstable: "show=crosstable",
  "new-ratings": "show=ratings",
  prizes: "show=prizes",
  "round-by-name": "show=rounds&layout=names",
  "blank-sheet": "show=rounds&layout=blank",
  projector: "show=rounds&layout=large",
};

/** Gives the text of a message that has no variable. */
export function wordsOf(language) {
  const folder = join(import.meta.dirname, "../../src/i18n", language);
  const all = readdirSync(folder).map((topic) => readFileSync(join(folder, topic), "utf8")).join("");
  return (id) => all.match(new RegExp(`^${id} = (.*)$`, "m"))[1];
}

export async function settled(page) {
  await expect(page.locator("#top")).toBeAttached();
  await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
  // The worker's answers come one after another, and a long list is drawn over several frames.
  let before;
  await expect(async () => {
    const earlier = before;
    before = await page.locator("main").innerHTML();
    expect(before).toBe(earlier);
    expect(before).not.toMatch(/class="waiting" role="status"|aria-busy="true"/);
  }).toPass({ intervals: [150] });
}

/** Taps one of the three results on each of the first boards that have none. */
async function enterResults(page, choices) {
  for (const choice of choices) {
    const id = await page.locator(".boards .unfinished").first().getAttribute("id");
    await page.locator(`#${id} .segmented button`).nth(choice).click();
    await expect(page.locator(`#${id}`)).not.toHaveClass("unfinished");
  }
}

/** Starts a cup of eleven in the demo, plays some of it, and gives its address. */
async function playCup(page, say, stop) {
  await page.goto("#/club/event/new?source=demo");
  await field(page, say("name")).fill("Copa de Invierno");
  await field(page, say("event-kind")).selectOption("cup");
  await field(page, say("cup-with-third-place")).check();
  await expect(page.locator(".ticks input")).toHaveCount(20);
  for (const tick of (await page.locator(".ticks input").all()).slice(0, 11)) await tick.check();
  await press(page, say("event-start"));
  await enterResults(page, [0, 2, 1]);
  await stop("cup-round");
  await page.getByRole("link", { name: say("cup-bracket") }).click();
  await stop("bracket");
  return page.url();
}

/** In the club that is in use. */
async function runSchoolDay(page, say, stop) {
  const tab = (id) => page.locator(".tabs").getByRole("link", { name: say(id), exact: true }).click();
  await page.goto("#/club");
  await page.getByRole("link", { name: say("import-title") }).click();
  await page.locator("input[type=file]").setInputFiles(ROSTER);
  await page.getByRole("button", { name: say("import-offer").replace(/{.*/, "") }).click();
  await expect(page.getByTestId("saved")).toBeVisible();
  await page.goto("#/club/event/new?show=sections");
  await field(page, say("name")).fill("Día del Ajedrez Escolar");
  await page.getByRole("group", { name: say("sections-which") }).getByRole("button", { name: /Sub-8, / }).first().click();
  await page.getByRole("group", { name: say("teams-which") }).getByRole("button").first().click();
  await stop("new-sections");
  await press(page, say("event-start"));
  await page.getByRole("button", { name: say("sections-pair-all").replace("{ $round }", "1") }).click();
  await enterResults(page, [0, 2, 1, 0, 0, 2, 0, 1, 0, 2]);
  await stop("sections");
  for (const [name, label] of [["standings", "standings"], ["teams", "teams-tab"], ["prizes", "prizes-title"]]) {
    await tab(label);
    await stop(`sections-${name}`);
  }
  const sections = page.url().replace(/&(show|layout)=\w*/g, "");
  await page.getByRole("link", { name: say("diplomas-title") }).click();
  await stop("diplomas");
  await page.goto(`${sections}&layout=large`);
  await stop("sections-projector");
  await page.goto(sections);
  await page.getByRole("link", { name: say("sections-open") }).first().click();
  await press(page, say("more"));
  await press(page, say("export-title"));
  await press(page, say("report-for-rating"));
  await stop("rating-report");
}

/** Calls `look` with each page's name while that page is on show. */
export async function visitEveryPage(page, host, language, look) {
  const say = wordsOf(language);
  const stop = async (name) => {
    await settled(page);
    await look(name);
  };
  const visit = async (name, address) => {
    await page.goto(address);
    await stop(name);
  };
  const linkTo = async (route, place = 0) => page.locator(`main a[href^="#/${route}?"]`).nth(place).getAttribute("href");
  const demo = (route, fields = "") => `#/${route}?source=demo${fields && `&${fields}`}`;

  for (const [name, address] of Object.entries(WITHOUT_A_CLUB)) await visit(name, address);
  for (const [name, route] of Object.entries(OF_THE_DEMO)) await visit(name, demo(route));

  await page.goto(demo("club/about"));
  await field(page, say("about-text")).fill(OWN_TEXT);
  await press(page, say("save"));
  await expect(page.getByTestId("about")).toContainText("Preguntas");
  await stop("own-text");
  await page.goto(demo("club/season"));
  await field(page, say("season-first-day")).fill("2026-09-01");
  await press(page, say("season-start"));
  await page.getByRole("link", { name: say("seasons-past") }).click();
  await expect(page.getByTestId("seasons")).toBeVisible();
  await stop("past-seasons");
  await page.goto(demo("events"));
  await visit("new-list", (await linkTo("event", 1)).replace("#/event", "#/club/new-list"));

  await page.goto(demo("club"));
  await settled(page);
  const event = (await linkTo("event")).replace(/&show=\w+/, "");
  const [game, player, other] = [await linkTo("club/game"), await linkTo("player"), await linkTo("player", 1)];
  const idIn = (link) => new URLSearchParams(link.split("?")[1]).get("id");
  for (const [name, fields] of Object.entries(OF_AN_EVENT)) await visit(name, `${event}&${fields}`);
  await page.goto(`${event}&show=rounds`);
  await press(page, say("more"));
  await stop("round-menu");
  await press(page, say("swap-title"));
  await page.locator(".unfinished .segmented button").first().click();
  await expect(page.getByTestId("saved")).toBeVisible();
  await stop("round-tool-and-receipt");
  await visit("correct-a-game", game);
  await visit("member", demo("club/player", `id=${idIn(player)}`));
  await visit("poster", demo("club/paper", "show=poster"));
  await visit("message", demo("club/paper", "show=message"));
  await visit("picture", demo("club/paper", "show=picture"));
  const sharedList = (await page.getByTestId("message").first().textContent()).match(/http\S+/)[0];

  await visit("night", demo("club/night"));
  for (const tick of (await page.locator(".ticks input").all()).slice(0, 11)) await tick.check();
  await page.locator(".pair-bar .main").click();
  await expect(page.locator(".boards li")).toHaveCount(5);
  await stop("night-boards");

  await page.goto(demo("club/inbox"));
  await page.goto(await linkTo("club/report"));
  await press(page, say("step-notify"));
  const notice = await linkIn(page);
  await stop("report");
  await visit("notice", notice);
  await visit("shared-list", sharedList);

  await page.goto(demo("club/settings"));
  await field(page, say("ladder-tick")).check();
  await field(page, say("ladder-from")).fill("2026-09-01");
  await press(page, say("listing-save"));
  await page.getByRole("link", { name: say("ladder-title") }).click();
  await page.getByTestId("ladder").getByRole("button").nth(4).click();
  await stop("ladder");
  const cup = await playCup(page, say, stop);

  const site = host.url("club");
  await page.goto(demo("club/publish"));
  await field(page, say("site-address")).fill(site);
  host.upload("club", await download(page, say("site-download")));
  const members = {
    front: "#/front",
    ranking: "#/ranking",
    player: `#/player?source=feed&id=${idIn(player)}`,
    "head-to-head": `#/versus?source=feed&id=${idIn(player)}&other=${idIn(other)}`,
    "what-if": `#/calc/club?source=feed&id=${idIn(player)}&games=${idIn(other)}:1`,
    tournaments: "#/events",
    round: `#/event?source=feed&id=${idIn(event)}&show=rounds`,
    standings: `#/event?source=feed&id=${idIn(event)}`,
    bracket: `#/event?source=feed&id=${idIn(cup)}`,
    guide: "#/guide",
    about: "#/about",
    "sign-up": "#/sign-up",
    report: "#/report",
  };
  for (const [name, address] of Object.entries(members)) await visit(`site-${name}`, site + address);
  for (const [label, index] of [["report-me", 1], ["opponent", 3], ["my-color", 1], ["my-result", 1]]) await field(page, say(label)).selectOption({ index });
  await field(page, say("clock")).fill("15+10");
  await press(page, say("letter-write"));
  await stop("site-hand-over");
  await visit("site-agree", await linkIn(page, "hand-over"));
  await press(page, say("notice-accept"));
  await page.goto(await linkIn(page));
  await expect(page.getByTestId("sender")).toContainText(/\w/);
  await stop("agreed-report");

  await page.goto(`${site}#/sign-up`);
  await field(page, say("name")).fill("Rosario Vidal");
  await field(page, say("birth-date")).fill("1951-03-08");
  await field(page, say("terms-accept")).check();
  await press(page, say("letter-write"));
  const signUp = await linkIn(page);
  await visit("cut-link", site + signUp.slice(signUp.indexOf("#"), -1));
  await page.goto(signUp);
  await expect(page.getByRole("button", { name: say("sign-up-answered") })).toBeVisible();
  await stop("signed-up");
  await visit("site-welcome", await linkIn(page));

  await page.goto("#/open");
  await page.locator("input[type=file]").setInputFiles(ours("swiss.trf"));
  await expect(page.getByTestId("finishes")).toBeVisible();
  await stop("opened-file");

  await page.goto("#/club/all");
  await field(page, say("club-name")).fill("Club de Ajedrez del Centro de Mayores de Puerto Real");
  await field(page, say("rules")).selectOption("puerto-real");
  await press(page, say("club-create"));
  await expect(page.locator(".roster-row").first()).toBeVisible();
  await visit("today-of-a-new-club", "#/club");
  await visit("backup", "#/club/manage");
  await visit("github", "#/club/github");
  await runSchoolDay(page, say, stop);
}
