import { createClub, save, visit } from "./office.js";
import { expect, expectAccessible, field, follow, paste, press, test, withStandIn } from "./support.js";

const change = (page) => page.getByTestId("change");
const fields = (page) => Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));

async function keepAs(page, name) {
  await field(page, "This tournament's name").fill(name);
  await press(page, "Keep it on this device");
  await expect(page.getByText("Kept on this device, with each change")).toBeVisible();
}

test("a tournament is kept with its names through starting again, and an old link does not write over it", async ({ page, context }) => {
  await page.goto("");
  await field(page, "My rating").click();
  await page.keyboard.type("1843");
  await expect(field(page, "My rating")).toHaveValue("1843");
  await field(page, "K").fill("40");
  await paste(field(page, "Opponent 1"), "1843 Peña, Ana 1\n1843 Ruiz ½");
  await page.getByText("My tournaments").click();
  await keepAs(page, "Abierto");
  const oldLink = page.url();
  await page.getByRole("group", { name: "Result 2" }).getByRole("button", { name: "Win" }).click();
  await expect(change(page)).toHaveText("+40");
  await expectAccessible(page);

  await press(page, "Start again");
  await expect.poll(() => fields(page)).toEqual({ rating: "1843", k: "40", games: "" });
  await press(page, "Undo");
  await expect(change(page)).toHaveText("+40");
  await press(page, "Start again");

  const other = await context.newPage();
  await other.goto(oldLink);
  await field(other, "Opponent 1").fill("1500");
  await expect(other.getByText("What is on the screen is not kept")).toBeVisible();
  await page.reload();
  await follow(page, "Abierto");
  await expect(change(page)).toHaveText("+40");
  await expect(field(page, "Name of opponent 2")).toHaveValue("Ruiz");

  await page.getByRole("button", { name: "Remove game 1" }).dblclick();
  await expect(change(page)).toHaveText("+20");
  await press(page, "Undo");
  await page.goto("");
  await expect.poll(() => fields(page).name).toBe("Abierto");
  await expect(change(page)).toHaveText("+40");
  await press(page, "Stop keeping it");
  // What was typed in the old link remains, as an earlier calculation.
  await expect(page.getByRole("link", { name: /Abierto/ })).toHaveText(["Abierto · 1843 · 2 games"]);
  await expect(page.getByRole("navigation", { name: "My tournaments" })).toHaveCount(0);
});

test("someone with no rating gets a first one from the same games", async ({ page }) => {
  await page.goto("#/calc?rating=0&games=1902:0.5,1877:0.5,1884:1,2012:0,1832:1");
  await expect(field(page, "My rating")).toHaveAccessibleDescription(/I have no rating/);
  await press(page, "I have no rating");
  await expect(page.getByRole("status").getByTestId("first-new")).toHaveText("1922");
  await expect(page.getByRole("status").getByTestId("first-old")).toHaveCount(0);
  await field(page, "Opponent 1").fill("1250");
  await expect(page.getByTestId("working").first()).toHaveText("Under 1400, so not a FIDE rating: does not count");
  await expect(page.getByText("Still missing: 1 more game")).toBeVisible();
});

/** Lichess's search, as its API describes the answer. Only known fields are there. */
async function lichess(page) {
  const service = { asked: [], status: 200, wait: Promise.resolve() };
  const players = [
    { id: 1503014, name: "Peña, Ana", federation: "ESP", year: 1990, title: "WFM", standard: 2101, rapid: 2050, blitz: 1999 },
    { id: 8, name: "Peña, Leo", federation: "ESP", standard: 1888 },
    { id: 7, name: "Peña, <b>Eva</b>", federation: "PUR" },
  ];
  withStandIn.add(page.context());
  await page.context().route("https://lichess.org/api/fide/player?*", async (route) => {
    service.asked.push(new URL(route.request().url()).searchParams.get("q"));
    await service.wait;
    await (service.status ? route.fulfill({ status: service.status, json: service.asked.at(-1) === "Pe" ? [] : players, headers: { "access-control-allow-origin": "*" } }) : route.abort());
  });
  return service;
}

test("a FIDE player is found on a tap, one search at a time, with a minute's pause after a 429", async ({ page }) => {
  const service = await lichess(page);
  const lookUp = (at) => page.getByRole("button", { name: "Look up" }).nth(at).click();
  await page.goto("#/calc?rating=1600&pool=rapid&games=");
  await press(page, "Find by name");
  await expect(page.getByText("sends that name to lichess.org")).toBeVisible();
  await field(page, "My name").fill("Peña & co");
  await field(page, "Name of opponent 1").fill("eva");
  expect(service.asked).toEqual([]);

  let answer;
  service.wait = new Promise((resolve) => (answer = resolve));
  await lookUp(0);
  await expect.poll(() => service.asked).toEqual(["Peña & co"]);
  await lookUp(1);
  await expect(page.getByRole("alert")).toContainText("Another search is under way");
  answer();
  await expect(page.getByText("These are today's ratings")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: /Peña, Ana.*WFM · ESP · 1990 · Rapid: 2050/ }).click();
  await expect(field(page, "My rating")).toHaveValue("2050");
  await lookUp(1);
  await page.getByRole("button", { name: /<b>Eva/ }).click();
  await expect(field(page, "Opponent 1")).toHaveValue("0");

  for (const [status, words] of [[0, "could not be reached"], [429, "asked for a pause"]]) {
    service.status = status;
    await lookUp(1);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  service.status = 200;
  await page.reload();
  await lookUp(1);
  await expect(page.getByRole("alert")).toContainText("asked for a pause");
  expect(service.asked).toHaveLength(4);
  await page.clock.setFixedTime("2026-12-25T12:01:01");
  await lookUp(1);
  await expect(page.getByText("These are today's ratings")).toBeVisible();
});

test("Enter looks a name up, and a miss advises the whole surname", async ({ page }) => {
  await lichess(page);
  await page.goto("#/calc?rating=1600&games=&names=1");
  await field(page, "Name of opponent 1").fill("Pe");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Type the whole surname")).toBeVisible();
  await page.keyboard.type("ña\n");
  await expect(page.getByRole("button", { name: /Peña, Leo/ })).toBeVisible();
});

test("a standard rating counts in rapid, and a search never lands on another game", async ({ page }) => {
  const service = await lichess(page);
  const lookUp = (at) => page.getByRole("button", { name: "Look up" }).nth(at).click();
  const leo = page.getByRole("button", { name: /Peña, Leo.*Rapid: 1888, the standard rating/ });
  await page.goto("#/calc?rating=1600&pool=rapid&games=1500:1::Peña,1600:0::Peña,1700:1::Peña");
  await lookUp(1);
  await expect(leo).toBeVisible();
  await press(page, "Remove game 1");
  await expect(leo).toHaveCount(0);

  let answer;
  service.wait = new Promise((resolve) => (answer = resolve));
  await lookUp(0);
  await expect.poll(() => service.asked).toHaveLength(2);
  await press(page, "Remove game 1");
  const answered = page.waitForEvent("requestfinished");
  answer();
  await answered;
  await press(page, "Undo");
  await lookUp(1);
  await leo.click();
  await expect(leo).toHaveCount(0);
  expect(fields(page).games).toBe("1600:0::Peña,1888:1::Peña~c Leo");
  await expect(field(page, "Name of opponent 2")).toHaveValue("Peña, Leo");
});

test("the organiser's form takes a FIDE id and rating from the same search", async ({ page }) => {
  await lichess(page);
  await createClub(page, "Jueves");
  await visit(page, "Players", "Add a player");
  await field(page, "Name").fill("Ana Peña");
  await page.getByText("Other names and federation").click();
  await press(page, "Look up");
  await page.getByRole("button", { name: /Peña, Ana/ }).click();
  await expect(field(page, "FIDE id")).toHaveValue("1503014");
  await expect(field(page, "Federation rating")).toHaveValue("2101");
  await save(page);
});

test("an event's own rating and K apply only while they are on show", async ({ page }) => {
  await page.goto("#/calc?rating=1800&k=10&games=1800:1&rating1=1400&k1=40&games2=");
  await page.getByRole("button", { name: "Remove this event" }).last().click();
  await expect(change(page)).toHaveText("+5");
  await page.goto("#/calc?rating=1800&k=10&games=1800:1&k1=40");
  await expect(change(page)).toHaveText("+20");
  await expect(field(page, "K at its start")).toHaveValue("40");
});

test("the games of Norms stay, unless every event of Rating change is asked for", async ({ page }) => {
  await page.goto("#/calc?rating=1800&games=2000:1&games2=2200:0");
  await follow(page, "Norms");
  await paste(field(page, "Opponent 1"), "2600 ½\n".repeat(9));
  await follow(page, "Rating change");
  await follow(page, "Norms");
  await expect(page.getByTestId("performance")).toHaveText("2600");
  await press(page, "Use the games of “Rating change”");
  await expect(page.getByTestId("performance")).toHaveText("2100");
  await press(page, "Undo");
  await expect(page.getByTestId("performance")).toHaveText("2600");
});

test("a whole event warns of missing results, and drops return games and one player at a time", async ({ page }) => {
  await page.goto("#/calc/event?p1=A&p2=B&p3=C&p4=D&results=1-2:1,2-1:0");
  await expect(page.getByText("10 games have no result")).toBeVisible();
  await field(page, "Everyone meets twice").uncheck();
  expect(fields(page).results).toBe("1-2:1");
  await expect(page.getByText("5 games have no result")).toBeVisible();
  await page.getByRole("button", { name: "Remove Player 3" }).dblclick();
  await expect(field(page, "Player 3")).toHaveValue("D");
});

test("Back works after a change of language on a link that names one", async ({ page }) => {
  await page.goto("?lang=en#/calc");
  await follow(page, "Norms");
  await field(page, "Language").selectOption("Español");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Calculadora de rating de ajedrez");
});

test("on a desktop the answer stays in sight beside a long list", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`#/calc?rating=1800&games=${Array(15).fill("1800:1")}`);
  await field(page, "Opponent 15").focus();
  await expect(page.getByTestId("new-rating")).toBeInViewport();
});

test("a link with a club's own rules opens on a device that has no club", async ({ page }) => {
  await page.goto(`#/calc?rules=own&method=${encodeURIComponent('{"elo":{"start":1200,"k":50}}')}&rating=1500&games=1500:1`);
  await expect(change(page)).toHaveText("+25");
});
