// A site that is the package and a file of games, as a webmaster keeps it.
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { unzipSync } from "fflate";

import { hash, stampWithBuild } from "../../scripts/manifest.mjs";
import { test } from "./host.js";
import { writeClub } from "./members-site.js";
import { download, linkIn } from "./office.js";
import { COMMAND } from "./programs.js";
import { expect, expectAccessible, expectRanking, field, firstVisitBytes, follow, ours, press, TODAY } from "./support.js";

const ROOT = join(import.meta.dirname, "../..");

const GAMES = `{
  "name": "Peón <b>Pasado</b>",
  "color": "#7a1f2b",
  "meets": "Los martes a las seis",
  "rules": "elo",
  "games": [
    { "date": "2026-11-03", "white": "Ana", "black": "Beto", "result": "1-0" },
    { "date": "2026-11-10", "white": "Caro", "black": "Dani", "result": "1/2-1/2" },
    { "date": "2026-11-17", "white": "Caro", "black": "Ana", "result": "1-0" }
  ]
}
`;
/** From 1500 with K 32: Ana gains 16, and then loses 32 × 0.523 = 16.7 to Caro. */
const RANKING = ["Caro 1517", "Dani 1500", "Ana 1499", "Beto 1484"];

function packaged(host) {
  const zip = join(host.folder("made"), "escalafon-site.zip");
  execFileSync("node", ["scripts/package.mjs", process.env.ESCALAFON_SITE ?? "dist", zip], { cwd: ROOT });
  return { buffer: readFileSync(zip) };
}

/** Gives the path of the file of games. */
function siteWith(host, text, name = "games.json") {
  host.upload("club", packaged(host));
  const file = join(host.folder("club"), name);
  writeFileSync(file, text);
  return file;
}

function commandsRanking(file) {
  const { lists } = JSON.parse(execFileSync(COMMAND, ["rank", file, "--format", "json", "--as-of", TODAY], { stdio: "pipe" }));
  return lists[0].players.map(({ name, rating }) => `${name} ${rating}`);
}

/** A page of another origin with the table in a frame. */
async function framed(page, host, query) {
  const html = `<!doctype html><title>Ours</title><iframe src="${host.url("club")}embed.html?${query}" width="340" height="500"></iframe>`;
  writeFileSync(join(host.folder("own"), "index.html"), html);
  await page.goto(host.url("own").replace("pages.localhost", "127.0.0.1"));
  return page.frameLocator("iframe");
}

const embeddedRows = (frame) => frame.locator("tbody tr").evaluateAll((rows) => rows.map(({ cells }) => `${cells[1].textContent} ${cells[2].textContent}`));

test("the package and a hand-written games.json have the command's numbers, on the site and in another site's frame", async ({ page, host }) => {
  expect(commandsRanking(siteWith(host, GAMES))).toEqual(RANKING);
  await page.goto(host.url("club"));
  await expectRanking(page, RANKING);
  await expect(page.getByRole("banner")).toContainText("Peón <b>Pasado</b>");
  await expect(page.locator(".dateline")).toContainText("Los martes a las seis");
  await expect(page.locator(".notice")).toHaveCount(0);
  await expectAccessible(page);

  const frame = await framed(page, host, "top=3&lang=es");
  await expect.poll(() => embeddedRows(frame), { timeout: 30_000 }).toEqual(RANKING.slice(0, 3));
  await expect(frame.getByRole("columnheader", { name: "Nombre" })).toBeVisible();
  const [site] = await Promise.all([page.context().waitForEvent("page"), follow(frame, "Ana")]);
  await expect(site.getByRole("heading", { level: 1 })).toHaveText("Ana");
  await expect(site.locator("html")).toHaveAttribute("lang", "es");
});

test("games.csv is a site too, as Excel saves it in Spain, and so is a file that ?feed= names", async ({ page, host }) => {
  const sheet = "Fecha;Blancas;Negras;Resultado\r\n17/11/2026;Peña;Beto;1-0\r\n";
  const file = siteWith(host, Buffer.from(sheet, "latin1"), "games.csv");
  const expected = commandsRanking(file);
  // Under Glicko a first win between newcomers with an RD of 350 is worth 162.
  expect(expected).toEqual(["Peña 1162", "Beto 838"]);
  await page.goto(`${host.url("club")}#/ranking`);
  await expectRanking(page, expected);
  await expect(page.getByRole("contentinfo")).toContainText("Utuado's rules are used");
  writeFileSync(join(host.folder("club"), "games.json"), '{"name": "Jueves", "rules": "elo", "games": []}');
  await page.reload();
  await expectRanking(page, ["Peña 1516", "Beto 1484"]);
  await expect(page.getByRole("banner")).toContainText("Jueves");
  writeFileSync(join(host.folder("other"), "partidas.json"), GAMES);
  await page.goto(`${host.url("club")}?feed=../other/partidas.json#/ranking`);
  await expectRanking(page, RANKING);
});

test("a feed that is saved as games.json is that feed, and a feed.json comes before any file of games", async ({ page, host }) => {
  siteWith(host, readFileSync(ours("version-1/feed.json")));
  await page.goto(`${host.url("club")}#/ranking`);
  await expectRanking(page, ["Eva 1217", "Beto 1128", "Ana 985", "Caro 878"]);
  writeFileSync(join(host.folder("club"), "feed.json"), GAMES);
  await page.reload();
  await expectRanking(page, RANKING);
});

test("a wrong row costs that row, a broken file shows the last good copy, and mending it clears the notice", async ({ page, host }) => {
  const file = siteWith(host, GAMES);
  const comeBack = () => page.evaluate(() => dispatchEvent(new Event("online")));
  await page.goto(`${host.url("club")}#/ranking`);
  await expectRanking(page, RANKING);

  writeFileSync(file, GAMES.replace('"Ana", "result": "1-0"', '"Ana", "result": "won?"'));
  await comeBack();
  await expectRanking(page, ["Ana 1516", "Caro 1500", "Dani 1500", "Beto 1484"]);
  await expect(page.locator(".notice.warning")).toContainText(/line 9/i);

  writeFileSync(file, GAMES);
  await page.reload();
  await expectRanking(page, RANKING);
  writeFileSync(file, GAMES.replace('"white": "Caro", "black": "Dani"', '"white": "Caro, "black": "Dani"'));
  await page.reload();
  await expect(page.locator(".notice.warning")).toContainText(/line 8.*last good copy/is);
  await expectRanking(page, RANKING);

  writeFileSync(file, GAMES);
  await comeBack();
  await expect(page.locator(".notice.warning")).toHaveCount(0);

  rmSync(file);
  await page.goto(host.url("club"));
  await expect(page.getByTestId("what-if"), "a file that was taken down is not kept").toBeVisible();
});

test("a sign-up's link shows what it says to whoever keeps the file", async ({ page, host }) => {
  siteWith(host, GAMES.replace('"elo"', '"utuado"'));
  await page.goto(`${host.url("club")}#/sign-up`);
  await field(page, "Name").fill("Eva Luz");
  await field(page, "Date of birth").fill("1960-05-04");
  await field(page, "E-mail").fill("eva@example.org");
  await field(page, "Phone").fill("787 555 0101");
  await page.getByRole("checkbox").check();
  await press(page, "Write the message");
  await page.goto(await linkIn(page));
  await expect(page.locator(".facts")).toContainText("eva@example.org");
});

test("a member whose kept app cannot read the site's sheet gets the site's newer app", async ({ device, host }) => {
  const file = siteWith(host, "date,white,black,result\n2026-11-17,Ana,Beto,1-0\n", "games.csv");
  const page = await device(undefined, { serviceWorkers: "allow" });
  await page.goto(`${host.url("club")}#/ranking`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  // The next version has the same code, in files with other hashes.
  const inSite = (name) => join(host.folder("club"), name);
  const { build, files, for_organisers } = JSON.parse(readFileSync(inSite("files.json")));
  let loader = readFileSync(inSite("parts.js"), "utf8");
  for (const name of for_organisers.filter((name) => name.startsWith("part-"))) {
    appendFileSync(inSite(name), Buffer.from([0, 2, 1, 120]));
    loader = loader.replace(files[name], hash(readFileSync(inSite(name))));
  }
  writeFileSync(inSite("parts.js"), loader);
  for (const name of ["index.html", ...Object.keys(files).filter((name) => name.endsWith(".js"))]) {
    // The page's inline script is left alone, since the policy has its hash.
    const before = name === "index.html" ? ".js?v=" : "";
    writeFileSync(inSite(name), readFileSync(inSite(name), "utf8").replaceAll(before + build, `${before}next`));
  }
  rmSync(file);
  stampWithBuild(host.folder("club"), "next");
  writeFileSync(file, "date,white,black,result\n2026-11-17,Ana,Beto,0-1\n");

  await page.reload();
  await expect(page.getByTestId("ranking").locator("tbody tr").first()).toContainText("Beto", { timeout: 30_000 });
});

test("private fields are shown nowhere, and the site says that they are public", async ({ page, host }) => {
  siteWith(host, GAMES.replace('"games"', '"players": [{ "name": "Ana", "email": "zq7@example.org", "birth_date": "1931-07-19" }], "games"'));
  await page.goto(`${host.url("club")}#/ranking`);
  await follow(page, "Ana");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ana");
  await expect(page.locator(".notice.warning")).toContainText("games.json");
  expect(await page.content()).not.toMatch(/zq7|1931/);
});

test("a crest is a picture beside the file, and a missing one is named", async ({ page, host }) => {
  siteWith(host, GAMES.replace('"rules"', '"crest": "escudo.png", "rules"'));
  await page.goto(host.url("club"));
  await expect(page.locator(".notice.warning")).toContainText("escudo.png");
  copyFileSync(join(ROOT, "public/icon.png"), join(host.folder("club"), "escudo.png"));
  await page.reload();
  await expect(page.locator(".brand img")).toHaveAttribute("src", /^data:image\/png/);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("the app offers the same zip, whose sample is a whole site once it is renamed", async ({ page, host }) => {
  await page.goto("#/open");
  await page.getByRole("link", { name: "A site from a file of games" }).click();
  await expectAccessible(page);
  const files = host.upload("club", await download(page, "Download escalafon-site.zip"));
  const made = unzipSync(packaged(host).buffer);
  expect(Object.keys(files).sort()).toEqual(Object.keys(made).sort());
  expect(Object.keys(made).filter((name) => Buffer.compare(files[name], made[name]))).toEqual([]);
  // GitHub's page takes 100 files at once, and its Pages leaves out some names.
  expect(Object.keys(files).length).toBeLessThan(100);
  expect(Object.keys(files).filter((name) => /^[_.]|\//.test(name))).toEqual([]);

  const file = join(host.folder("club"), "games.json");
  renameSync(join(host.folder("club"), "games.example.json"), file);
  await page.goto(`${host.url("club")}#/ranking`);
  await expectRanking(page, commandsRanking(file));
  await expect(page.locator(".notice.warning")).toHaveCount(0);
});

test("with a feed of 60 players the frame is under 60 KB, transparent, and light or dark", async ({ page, host }) => {
  host.copyApp("club");
  writeClub(host.folder("club"), "feed.json", COMMAND);
  const untilShown = () => expect(page.locator("tbody tr")).toHaveCount(60);
  const bytes = await firstVisitBytes(page, `${host.url("club")}embed.html`, untilShown, { countsFeed: true });
  console.log(`embed.html: ${Math.round(bytes / 1000)} KB gzipped`);
  expect(bytes).toBeLessThan(60_000);

  for (const [theme, color] of [["light", "rgb(0, 0, 0)"], ["dark", "rgb(255, 255, 255)"]]) {
    const frame = await framed(page, host, `theme=${theme}&pool=rapid&top=5`);
    await expect(frame.locator("tbody tr")).toHaveCount(5);
    await expect(frame.locator("tbody a").first()).toHaveCSS("color", color);
    for (const tag of ["html", "body"]) await expect(frame.locator(tag)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  }

  rmSync(join(host.folder("club"), "feed.json"));
  await page.goto(`${host.url("club")}embed.html?feed=nothing.json`);
  await expect(page.getByText("The ranking could not be loaded.")).toBeVisible();
});
