import { readdirSync } from "node:fs";
import { join } from "node:path";

import { refusal } from "./github/calls.js";
import { checkToken, comeOnline, connect, expectPublishing, openConnection, publish, publishing, restore } from "./github/organiser.js";
import { Repository } from "./github/repository.js";
import { SITE, test, TOKEN } from "./github/stand-in.js";
import { addPlayer, backup, clubWithAGame, createClub, linkIn, mergeFile, more, openResults, save, startSwiss, visit, win } from "./office.js";
import { expect, expectAccessible, expectRanking, field, follow, open, press, typed } from "./support.js";

const DATA_FILES = ["feed.json", "index.html", "ranking-by-name.html", "ranking.html"];
const wholeSite = () => [...new Set([".nojekyll", "club.webmanifest", ...readdirSync(join(import.meta.dirname, "../../dist")), ...DATA_FILES])].sort();
const names = (repository) => [...repository.tree().keys()].sort();
const commits = (repository) => repository.history(repository.branches.get("main"));
const gamesOn = (repository) => JSON.parse(repository.files(repository.pages.served)["feed.json"]).games.length;

async function anotherGame(page) {
  await openResults(page);
  await win(page, "Ana", "Beto");
  await visit(page);
}

test("from an empty repository to a visitor's ranking, and to new numbers in one tap", async ({ page, github, device }) => {
  await clubWithAGame(page, "Plain Elo");
  await openConnection(page);
  await checkToken(page);
  await expect(field(page, "Repository for the site")).toHaveValue("utuado/ranking");
  await expect(field(page, "Repository for the backup")).toHaveValue("utuado/club-backup");
  await expectAccessible(page);
  await press(page, "Connect");
  await publish(page);
  await expectAccessible(page);
  expect([await linkIn(page), names(github.site), commits(github.site).length]).toEqual([SITE, wholeSite(), 2]);
  await expect(field(page, "The site's address")).toHaveValue(SITE);

  // With K 32 from 1500 each, a win is worth 16, and the next 32 × (1 − 0.546) = 14.53.
  const visitor = await github.serve(await device());
  await visitor.goto(SITE);
  await expectRanking(visitor, ["Ana 1516", "Beto 1484"]);

  const before = github.site.tree();
  await anotherGame(page);
  await expect(page.getByTestId("to-do")).toContainText("not published yet");
  await expect(publishing(page)).toBeEmpty();
  await publish(page);
  await expect(page.getByText("not published yet")).toHaveCount(0);
  expect(names(github.site).filter((name) => github.site.tree().get(name) !== before.get(name))).toEqual(DATA_FILES);
  await visitor.reload();
  await expectRanking(visitor, ["Ana 1531", "Beto 1469"]);

  await publish(page, "There was nothing new to send");
  expect(commits(github.site)).toHaveLength(3);
});

test("a network that is cut at any request leaves nothing half published, and the rest goes when it is back", async ({ page, github }) => {
  test.setTimeout(600_000);
  await clubWithAGame(page);
  await connect(page);
  await publish(page);
  await publish(page, "nothing new");
  let at = 0;
  for (let isReached = true; isReached; at++) {
    github.empty();
    let requests = 0;
    github.interfere = () => (requests++ < at ? undefined : requests === at + 1 && at % 2 ? "answer lost" : "cut");
    await press(page, "Publish now");
    await expect.poll(async () => requests > at || (github.site.pages !== null && /has everything/.test(await publishing(page).textContent())), { timeout: 40_000 }).toBe(true);
    isReached = requests > at;
    if (isReached) await expectPublishing(page, /GitHub cannot be reached|GitHub has the files/);
    expect([[], [".nojekyll"], wholeSite()], `request ${at}`).toContainEqual(names(github.site));

    github.interfere = () => undefined;
    await comeOnline(page);
    await expectPublishing(page, "The site has everything");
    expect([gamesOn(github.site), commits(github.site).length, github.backup.everHad("Beto")], `request ${at}`).toEqual([1, 2, true]);
  }
  expect(at).toBeGreaterThan(20);
});

test("no private field, and no part of the token, reaches a public byte or a club file", async ({ page, github }) => {
  const marker = "zq7marker";
  await createClub(page, "Jueves");
  await addPlayer(page, "Ana", { "Date of birth": "1931-07-19", "E-mail": `${marker}@example.org`, Phone: `${marker}-phone`, "Parent or guardian, for a minor": `${marker}-guardian` });
  await addPlayer(page, `Beto ${marker}`);
  await anotherGame(page);
  await visit(page, "Players", "Beto");
  await field(page, "Publish them under their initials").check();
  await page.getByText("Other names and federation").click();
  await field(page, "Also known as").fill(`${marker}-alias`);
  await field(page, "FIDE id").fill("97531864");
  await save(page);
  await more(page, "Adjust the rating by hand");
  await field(page, "Points to add, or with - to take off").fill("5");
  await field(page, "Reason (private)").fill(`${marker}-reason`);
  await save(page, "Save the adjustment");
  await visit(page, "Changes and undo");
  await field(page, "This device's name").fill(`${marker}-device`);
  await save(page);
  await connect(page);
  await publish(page);

  const planted = ["1931-07-19", "97531864", `Beto ${marker}`, `${marker}@`, ...["phone", "guardian", "alias", "reason", "device"].map((kind) => `${marker}-${kind}`)];
  expect(planted.filter((text) => !github.backup.everHad(text))).toEqual([]);
  const sent = (repository) => [...repository.objects.values()].filter(Buffer.isBuffer);
  expect([marker, "ZQ7SECRET", ...planted].filter((text) => sent(github.site).some((bytes) => bytes.includes(text)))).toEqual([]);
  expect([...sent(github.backup), (await backup(page)).buffer, await page.content()].filter((bytes) => bytes.includes("ZQ7SECRET"))).toEqual([]);

  await visit(page, "Publish", "Picture or link");
  expect(decodeURIComponent(await linkIn(page))).toMatch(/^(?!.*(zq7|1931|9753)).*B\.\+Z\./s);
});

test("the token is kept only by choice, and Disconnect removes it from every tab", async ({ page, context, github }) => {
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  await clubWithAGame(page);
  await connect(page, { keep: false });
  await publish(page);
  expect(await stored()).not.toContain(TOKEN);
  await page.reload();
  await expect(page.getByText("Nothing goes to GitHub until you enter the token")).toBeVisible();
  await follow(page, "Enter a token");
  await expect(page.getByText(`every other site at ${new URL(page.url()).host}`)).toBeVisible();
  await connect(page);
  expect(await stored()).toContain(TOKEN);

  const other = await context.newPage();
  await other.goto(page.url());
  await publish(other, "nothing new");
  await openConnection(page);
  await press(page, "Disconnect");
  await expect(other.getByRole("button", { name: "Publish now" })).toHaveCount(0);
  const requests = github.log.length;
  await anotherGame(other);
  await visit(other, "Club");
  await Promise.all([page, other].map(comeOnline));
  await expect(other.getByRole("link", { name: "Back up automatically" })).toBeVisible();
  expect([(await stored()).includes(TOKEN), github.log.length]).toEqual([false, requests]);
});

test("checking a token names what is missing, also past the first page of repositories", async ({ page, github }) => {
  github.repositories.unshift(...Array.from({ length: 150 }, (_, at) => new Repository(`other-${at}`, false)));
  github.granted = [];
  await clubWithAGame(page);
  await openConnection(page);
  for (const [token, words] of [["my password", "This is not a token"], [TOKEN.slice(0, -1), "GitHub does not accept the token"], [TOKEN, "sees no private repository"]]) {
    await checkToken(page, { token });
    await expect(page.getByRole("main")).toContainText(words);
  }
  await press(page, "Connect");
  await expect(page.getByRole("alert")).toContainText("The token may not write to utuado/ranking");
  github.granted = ["ranking"];
  github.mayReadPages = false;
  await press(page, "Connect");
  await expect(page.getByRole("alert")).toContainText("set “Pages” to “Read and write”");
});

test("a token that may not turn Pages on leads to the setting, and the wait goes on", async ({ page, github }) => {
  github.mayAdminister = false;
  await clubWithAGame(page);
  await connect(page);
  await publish(page, "One step is left");
  await expect(page.getByRole("link", { name: "Turn the site on" })).toHaveAttribute("href", "https://github.com/utuado/ranking/settings/pages");
  github.site.build();
  await expectPublishing(page, "Published.");
});

test("each failure has its message, and the site stays as it was until publishing works", async ({ page, github }) => {
  test.slow();
  await clubWithAGame(page, "Plain Elo");
  await connect(page, { backup: false });
  github.mostBlobBytes = 1000;
  await publish(page, "at most 100 MiB");
  github.mostBlobBytes = Infinity;
  await publish(page);

  // Interception turns the browser's cache off, so the request's own setting is what can be seen.
  const worker = page.workers().at(-1);
  await worker.evaluate(() => {
    const original = fetch;
    globalThis.cacheModes = new Set();
    globalThis.fetch = (url, options) => (url.startsWith("https://api.") && globalThis.cacheModes.add(options.cache), original(url, options));
  });
  const answering = (answer) => [github, "interfere", () => answer];
  let games = 1;
  for (const [[owner, setting, value], words] of [
    [[github.site, "isProtected", true], "The branch “main” of utuado/ranking is protected"],
    [[github, "buildError", "Page build failed."], "could not update the site"],
    [[github, "token", "a later one"], "It may have expired"],
    [[github, "repositories", []], "The token cannot see utuado/ranking"],
    [answering(refusal(502, "Server Error")), "GitHub is not working well"],
    [answering([...refusal(403, "You have exceeded a secondary rate limit."), { "retry-after": "0" }]), "too many requests"],
  ]) {
    await anotherGame(page);
    const usual = owner[setting];
    owner[setting] = value;
    await publish(page, words);
    expect(gamesOn(github.site), words).toBe(games);
    owner[setting] = usual;
    await publish(page, "The site has everything");
    expect(gamesOn(github.site), words).toBe(++games);
  }
  expect(await worker.evaluate(() => [...globalThis.cacheModes])).toEqual(["no-store"]);

  const reset = String(Math.round(Date.now() / 1000) + 3600);
  github.interfere = () => [...refusal(403, "API rate limit exceeded"), { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset }];
  await publish(page, "too many requests");
  const requests = github.log.length;
  await publish(page, "too many requests");
  expect(github.log).toHaveLength(requests);
});

test("what was published offline goes out when the app is next opened", async ({ page, github }) => {
  await clubWithAGame(page);
  await connect(page);
  github.interfere = () => "cut";
  await publish(page, "will be published by itself");
  github.interfere = () => undefined;
  await page.reload();
  await expectPublishing(page, "Published.");
  expect(gamesOn(github.site)).toBe(1);
});

test("the app is closed while a site with its own domain is first built, and a new phone has its address and publishes", async ({ page, github, device }) => {
  Object.assign(github, { domain: "ajedrez.test", holdsBuilds: true });
  github.site.name = "ajedrez";
  github.granted.push("ajedrez");
  await clubWithAGame(page);
  await connect(page);
  await publish(page, "GitHub has the files");
  await expect.poll(() => github.backup.everHad("https://ajedrez.test/")).toBe(true);
  await page.reload();
  await expectPublishing(page, "GitHub has the files");
  await page.close();
  github.holdsBuilds = false;
  github.site.build();

  const phone = await github.serve(await device());
  await restore(phone, "Jueves");
  await anotherGame(phone);
  await expect(phone.getByTestId("to-do")).toContainText("not published yet");
  await publish(phone);
  expect([await linkIn(phone), gamesOn(github.site)]).toEqual(["https://ajedrez.test/", 2]);
  await visit(phone, "Publish", "Poster");
  await expect(phone.locator(".poster")).toContainText("https://ajedrez.test/");
});

test("a tap during an upload is kept, another language is news, and a failed build is shown until it is mended", async ({ page, github }) => {
  await clubWithAGame(page);
  await connect(page, { backup: false });
  await publish(page);
  await anotherGame(page);
  let end;
  const mayEnd = new Promise((resolve) => (end = resolve));
  const hasBegun = new Promise((begin) => {
    github.interfere = (call) => (call.startsWith("PATCH") ? (begin(), mayEnd) : undefined);
  });
  await press(page, "Publish now");
  await hasBegun;
  await anotherGame(page);
  await press(page, "Publish now");
  end();
  await expectPublishing(page, "Published.");
  expect(gamesOn(github.site)).toBe(3);

  github.buildError = "Page build failed.";
  await page.locator("#language").selectOption("es");
  await press(page, "Publicar ahora");
  await expectPublishing(page, "Page build failed.");
  await page.reload();
  await expectPublishing(page, "Page build failed.");
  github.site.build();
  await comeOnline(page);
  await expectPublishing(page, "Publicado.");
  expect(github.site.files()["index.html"].toString()).toContain('<html lang="es"');
});

test("a volunteer who is behind does not replace the newer site, and nobody's own file is touched", async ({ page, github, device }) => {
  github.site.commitFile("README.md", "Our club");
  await clubWithAGame(page);
  const other = await github.serve(await device());
  await open(other, await backup(page));
  await anotherGame(page);
  for (const volunteer of [page, other]) await connect(volunteer, { backup: false });
  await publish(page);
  await publish(other, "has changes that this device lacks");
  await field(other, "The site's address").fill(SITE);
  await press(other, "Is it live?");
  await expect(other.getByTestId("live")).toContainText("has changes that this device lacks");
  await mergeFile(other, await backup(page));
  await expectPublishing(other, "The site has everything");
  await anotherGame(other);
  await publish(other);
  expect([gamesOn(github.site), github.site.files()["README.md"].toString()]).toEqual([3, "Our club"]);
});

test("a tournament publishes each round by itself, and a player reads their board", async ({ page, github, device }) => {
  await createClub(page, "Jueves", "Plain Elo");
  for (const name of ["Ana", "Beto", "Caro", "Dani"]) await addPlayer(page, name);
  await connect(page);
  await startSwiss(page);
  await field(page, "Publish each round by itself").check();
  await expectPublishing(page, "Published.");
  const player = await github.serve(await device());
  await player.goto(await linkIn(page));
  await expect(player.locator(".boards > li")).toHaveCount(2);

  const published = commits(github.site).length;
  for (const board of await page.locator(".boards > li").all()) await press(board, "1-0");
  await expect.poll(() => commits(github.site).length).toBe(published + 1);
  await press(page, "Pair round 2");
  await expect.poll(() => commits(github.site).length).toBe(published + 2);
  await player.reload();
  await expect(player.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await expect(player.locator(".boards > li")).toHaveCount(2);
});

test("a zip whose feed is over 25 MiB says that GitHub's page will not take it", async ({ page }) => {
  test.slow();
  // Each of these letters is three bytes, and a feed has each name twice.
  const game = (_, at) => `2026-09-03,W${at} ${"ễ".repeat(190)},B${at} ${"ễ".repeat(190)},1-0\n`;
  await open(page, typed("games.csv", `date,white,black,result\n${Array.from({ length: 10_000 }, game).join("")}`));
  await page.getByRole("button", { name: "Keep as my club" }).click({ timeout: 60_000 });
  await expect(page.getByText("Kept in this browser")).toBeVisible({ timeout: 90_000 });
  await visit(page, "Publish");
  await press(page, "Download the update");
  await expect(page.getByRole("alert")).toContainText("over 25 MiB", { timeout: 90_000 });
});
