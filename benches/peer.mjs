// npm's glicko2. Run alone, it does the whole job of `escalafon rank`: node benches/peer.mjs FILE
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { Glicko2 } = createRequire(import.meta.url)("glicko2");

/**
 * It checks nothing, which is to the peer's advantage.
 * @param {string} file
 * @returns {{games: Uint32Array, names: string[]}} each game as month, White, Black and White's score in halves
 */
export function read(file) {
  const rows = readFileSync(file, "utf8").trimEnd().split(/\r?\n/).slice(1);
  /** @type {Map<string, number>} */
  const numbers = new Map();
  const number = (/** @type {string} */ name) => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const games = new Uint32Array(4 * rows.length);
  rows.forEach((row, at) => {
    const [date, white, black, result] = row.split(",");
    games.set([12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7)), number(white), number(black), ["0-1", "1/2-1/2", "1-0"].indexOf(result)], 4 * at);
  });
  return { games, names: [...numbers.keys()] };
}

/**
 * @param {Uint32Array} games
 * @returns {number[]} each player's rating
 */
export function rate(games) {
  const ranking = new Glicko2({ tau: 0.5, rating: 1500, rd: 350, vol: 0.06 });
  /** @type {{getRating(): number}[]} */
  const players = [];
  const player = (/** @type {number} */ number) => (players[number] ??= ranking.makePlayer());
  let month = [];
  for (let at = 0; at < games.length; at += 4) {
    month.push([player(games[at + 1]), player(games[at + 2]), games[at + 3] / 2]);
    if (games[at + 4] === games[at]) continue;
    ranking.updateRatings(month);
    month = [];
  }
  return players.map((player) => player.getRating());
}

if (process.argv[1] === import.meta.filename) {
  const { games, names } = read(process.argv[2]);
  const list = rate(games).map((rating, at) => ({ name: names[at], rating: Math.round(rating) }));
  console.log(list.sort((a, b) => b.rating - a.rating).map(({ name, rating }) => `${name},${rating}`).join("\n"));
}
