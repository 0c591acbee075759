// Swiss events after six rounds, for timing the seventh.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ROUNDS = 7;

/**
 * An event that our own command pairs, with results from a fixed sequence.
 * @param {number} players an even number
 * @param {string} file
 */
function seededSwiss(players, file) {
  const cards = Array.from({ length: players }, () => "");
  const write = () => {
    const line = (/** @type {string} */ cells, /** @type {number} */ at) =>
      `001 ${String(at + 1).padStart(4)}      ${`Player ${at + 1}`.padEnd(33)} ${2600 - Math.floor((1000 * at) / players)}${" ".repeat(37)}${cells}`;
    writeFileSync(file, ["012 Seeded", "042 2026/09/05", "052 2026/09/06", `142 ${ROUNDS}`, "152 W", ...cards.map(line), ""].join("\n"));
  };
  let seed = 1;
  for (let round = 1; round < ROUNDS; round++) {
    write();
    for (const board of execFileSync("target/release/escalafon", ["pair", file], { encoding: "utf8" }).trim().split("\n").slice(1)) {
      const [white, black] = board.split(" ");
      seed = (seed * 48271) % 2147483647;
      const results = ["10", "10", "==", "01", "01"][seed % 5];
      cards[Number(white) - 1] += `  ${black.padStart(4)} w ${results[0]}`;
      cards[Number(black) - 1] += `  ${white.padStart(4)} b ${results[1]}`;
    }
  }
  write();
  return file;
}

/**
 * The event of that size that bbpPairings made, if it is beside the samples, or else a seeded one.
 * @param {number} players
 * @param {string} folder
 */
export function largeSwiss(players, folder) {
  const given = join(process.env.ESCALAFON_SAMPLES ?? folder, "..", "swiss", `large_${players}.trf`);
  const file = join(folder, `swiss_${players}.trf`);
  if (!existsSync(given)) return seededSwiss(players, file);
  // Of the last round, only the absences stay. The points would be those after it.
  const lastRound = 89 + 10 * (ROUNDS - 1);
  const before = (/** @type {string} */ line) => `${line.slice(0, 80)}    ${line.slice(84, lastRound)}${/[HZF]/.test(line.slice(lastRound)) ? line.slice(lastRound) : ""}`;
  const lines = readFileSync(given, "latin1").split(/[\r\n]+/);
  writeFileSync(file, lines.map((line) => (line.startsWith("001") ? before(line) : line)).join("\n"));
  return file;
}
