// A club of 60 players and 1,500 games with a Swiss under way, and its members' pages. The tests of size and `make bench` share them.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FIRST_NAMES = ["María", "José Antonio", "Inés", "Nguyễn Thị", "Bartolomé", "Helen", "Tomás", "Lucía", "Ignacio", "Rosa"];
const SURNAMES = ["Fernández de Córdoba", "Peña", "Rodríguez Santiago", "Hương", "Quiroga", "Villalba"];
const NAMES = FIRST_NAMES.flatMap((first) => SURNAMES.map((surname) => `${first} ${surname}`));

function games() {
  let state = 1886;
  const random = (/** @type {number} */ below) => (state = (state * 48271) % 2147483647) % below;
  const result = () => ["1-0", "0-1", "1/2-1/2", "1-0", "0-1"][random(5)];
  const all = [];
  for (let week = 0; week < 50; week++) {
    const date = new Date(Date.UTC(2026, 0, 8 + 7 * week)).toISOString().slice(0, 10);
    const round = week - 46;
    for (let board = 0; board < 30; board++) {
      const white = NAMES[2 * board + (week % 2)];
      const black = NAMES[2 * ((board + Math.floor(week / 2) + week) % 30) + 1 - (week % 2)];
      const game = { date, white, black, result: round === 3 ? "*" : result(), clock: "15+10" };
      all.push(round > 0 ? { ...game, event: "Winter Open", round } : game);
    }
  }
  return all;
}

/**
 * Puts the club in a folder that has the app: as its file of games, or as the command publishes that.
 * @param {string} folder
 * @param {"games.json" | "feed.json"} kind
 * @param {string} command the path of `escalafon`
 * @returns {{name: string, address: string, shown: string}[]} each page, and a selector for what it is opened for
 */
export function writeClub(folder, kind, command) {
  const file = join(folder, "games.json");
  const events = [{ name: "Winter Open", system: "swiss", rounds: 7, finished: false }];
  writeFileSync(file, JSON.stringify({ name: "Club de Utuado", rules: "utuado", events, games: games() }, null, 1));
  const out = kind === "feed.json" ? folder : `${folder}-published`;
  execFileSync(command, ["publish", file, "--lang", "en", "--out", out], { stdio: "ignore" });
  if (kind === "feed.json") rmSync(file);
  const feed = JSON.parse(readFileSync(join(out, "feed.json"), "utf8"));
  const [one, other] = feed.players;
  const event = `#/event?source=feed&id=${feed.events[0].id}`;
  const app = ".frame > main";
  return [
    { name: "the front page", address: "", shown: `${app} .front` },
    { name: "the ranking", address: "#/ranking", shown: `${app} [data-testid=ranking] tbody tr` },
    { name: "a player", address: `#/player?source=feed&id=${one.id}`, shown: `${app} svg` },
    { name: "head to head", address: `#/versus?source=feed&id=${one.id}&other=${other.id}`, shown: `${app} [data-testid=versus]` },
    { name: "a what-if", address: `#/calc/club?source=feed&id=${one.id}&games=${other.id}:1`, shown: `${app} .outcome .answer` },
    { name: "a round", address: `${event}&show=rounds&round=3`, shown: `${app} .boards li` },
    { name: "standings", address: event, shown: `${app} [data-testid=standings] tbody tr` },
    { name: "the awards", address: "#/season?source=feed&from=2026-01-01", shown: `${app} .awards` },
    { name: "the report form", address: "#/report", shown: `${app} select` },
    { name: "the sign-up form", address: "#/sign-up", shown: `${app} input` },
  ];
}
