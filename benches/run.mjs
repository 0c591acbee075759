// `make bench`: us and the peers, side by side in one run. It prints the tables of docs/performance.md.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { join } from "node:path";

import { firstVisit } from "./first-visit.mjs";
import { history } from "./history.mjs";
import { printMembersTimes } from "./members.mjs";
import { largeFile, median, pairing, publishing, resultEntry } from "./page.mjs";
import * as peer from "./peer.mjs";
import { largeSwiss } from "./swiss.mjs";

const FOLDER = "target/bench";
const RUNS = 7;
const COMMAND = ["target/release/escalafon", "rank", "--format", "csv", "--rules"];
const NATIVE = ["bench", "-q", "--features", "bench", "--bench", "native", "--"];

/**
 * @param {number} games
 * @param {number} players
 */
function seeded(games, players) {
  const file = join(FOLDER, `${games}.csv`);
  writeFileSync(file, history(games, players));
  return file;
}

/**
 * A club of 200 players that entered each game by itself, and three in ten a week late.
 * @param {number} games
 */
function clubFile(games) {
  const file = join(FOLDER, `${games}.json`);
  writeFileSync(file, execFileSync("cargo", [...NATIVE, seeded(games, 200), "--club-file"], { maxBuffer: 1 << 30 }));
  return file;
}

/**
 * Takes the jobs in turns, so that a busy spell of the machine falls on all of them.
 * @template T
 * @param {(() => T)[]} jobs
 * @returns {{ms: number, result: T}[]} each one's median time, and its first result
 */
function inTurns(...jobs) {
  const timed = (/** @type {() => T} */ job) => {
    const [start, result] = [performance.now(), job()];
    return { ms: performance.now() - start, result };
  };
  const rounds = Array.from({ length: RUNS }, () => jobs.map(timed));
  return rounds[0].map(({ result }, at) => ({ ms: median(rounds.map((round) => round[at].ms)), result }));
}

/** @param {string[]} command */
const wholeProcess = (command) => () => {
  const run = spawnSync("time", ["-f", "%M", ...command], { encoding: "utf8", maxBuffer: 1 << 30 });
  assert.equal(run.status, 0, run.stderr);
  return { megabytes: Number(run.stderr.trim().split("\n").at(-1)) / 1024, output: run.stdout };
};

/** @param {string} csv as the command prints it */
const numbersIn = (csv) => csv.trim().split("\n").slice(1).map((row) => row.split(",").slice(2, 4).join(","));
/** @param {number} value */
const ms = (value) => `${value < 20 ? value.toFixed(1) : Math.round(value)} ms`;
/** @param {(string | number)[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

mkdirSync(FOLDER, { recursive: true });
writeFileSync(join(FOLDER, "package.json"), '{"type": "commonjs"}');
const wasm = createRequire(import.meta.url)(`../${FOLDER}/bench-wasm.js`);
const files = { "1,000,000 seeded": seeded(1_000_000, 50_000), "100,000 seeded": seeded(100_000, 5000) };
const real = process.env.ESCALAFON_SAMPLES && join(process.env.ESCALAFON_SAMPLES, "sonas_65053_games.csv");
if (!real) console.log("The real games are skipped: ESCALAFON_SAMPLES is not set.");
console.log(`${cpus().length} cores, ${cpus()[0].model}, Node.js ${process.versions.node}\n`);

row("Round 7, whole process", "Ours", "gacrux", "gacrux / ours", "Our peak memory");
row("---", "---", "---", "---", "---");
process.env.PYTHONPATH = join(process.env.ESCALAFON_TOOLS ?? ".", "python");
for (const players of [100, 300, 1000]) {
  const file = largeSwiss(players, FOLDER);
  const commands = [["target/release/escalafon", "pair", file], ["python3", "-m", "gacrux.pairingchecker", "-i", file, "-p", "-n", "7", "-dT"]];
  // GNU time would add a process of its own to a run of a few milliseconds.
  const [ours, theirs] = inTurns(...commands.map(([program, ...options]) => () => execFileSync(program, options, { encoding: "utf8" })));
  const boards = (/** @type {string} */ output) => output.trim().split(/\r?\n/).map((line) => line.replace("\t", " ")).sort();
  assert.deepEqual(boards(ours.result), boards(theirs.result), "gacrux pairs otherwise");
  row(`${players} players`, ms(ours.ms), ms(theirs.ms), Math.round(theirs.ms / ours.ms), `${Math.round(wholeProcess(commands[0])().megabytes)} MB`);
}
console.log(`\nIn Chromium, slowed 4 times, 100 players from the tap to the first boards: ${ms(await pairing(largeSwiss(100, FOLDER)))}\n`);

/** @type {[string, number, number][]} */
let predictions = [];
row("Games", "What", "Ours", "Peer", "Peer / ours");
row("---", "---", "---", "---", "---");
for (const [name, file] of Object.entries({ ...files, ...(real && { "65,053 real": real }) })) {
  const compare = (/** @type {string} */ what, /** @type {number} */ ours, /** @type {number} */ theirs) => row(name, what, ms(ours), ms(theirs), (theirs / ours).toFixed(1));
  const flags = file === real ? ["--predictions"] : [];
  const native = JSON.parse(execFileSync("cargo", [...NATIVE, file, ...flags], { encoding: "utf8" }));
  predictions = native.predictions ?? predictions;
  compare("Glicko-1 arithmetic, native; skillratings", native.ours, native.peer);
  row(name, "The whole replay, with histories and workings", ms(native.replay), "", "");

  const { games, names } = peer.read(file);
  const [asWasm, asScript] = inTurns(() => wasm.glicko2(games, names.length), () => peer.rate(games));
  compare("Glicko-2 arithmetic, Wasm; npm glicko2", asWasm.ms, asScript.ms);
  const [ours, theirs] = inTurns(wholeProcess([...COMMAND, "glicko2", file]), wholeProcess(["node", "benches/peer.mjs", file]));
  compare("CSV to ranking, whole process; npm glicko2", ours.ms, theirs.ms);
  row(name, "Its peak memory", ...[ours, theirs].map(({ result }) => `${Math.round(result.megabytes)} MB`), (theirs.result.megabytes / ours.result.megabytes).toFixed(1));
  const inWasm = Array.from(/** @type {Float64Array} */ (asWasm.result), (rating, at) => `${names[at]},${Math.round(rating)}`);
  assert.deepEqual(numbersIn(ours.result.output).sort(), inWasm.sort(), "the native and Wasm builds give different numbers");
}

console.log();
row("Ten times the games", "Time", "Memory");
row("---", "---", "---");
for (const rules of ["glicko2", "utuado", "puerto-real"]) {
  const [whole, tenth] = inTurns(...Object.values(files).map((file) => wholeProcess([...COMMAND, rules, file])));
  row(`\`escalafon rank --rules ${rules}\``, (whole.ms / tenth.ms).toFixed(1), (whole.result.megabytes / tenth.result.megabytes).toFixed(1));
}
const clubs = [20_000, 2000].map(clubFile);
const [years, tenth] = inTurns(...clubs.map((file) => wholeProcess([COMMAND[0], "publish", file, "--out", join(FOLDER, "published")])));
row(`\`escalafon publish\`, ${ms(years.ms)} for 20,000 results`, (years.ms / tenth.ms).toFixed(1), (years.result.megabytes / tenth.result.megabytes).toFixed(1));

const large = await largeFile(files["1,000,000 seeded"]);
assert.deepEqual(large.top, numbersIn(wholeProcess([...COMMAND, "utuado", files["1,000,000 seeded"]])().output).slice(0, large.top.length));
const entry = await resultEntry(seeded(20_000, 200));
console.log();
row("In Chromium", "Figure");
row("---", "---");
row("1,000,000 games, from choosing the file to the ranking", `${ms(large.opening)}, in ${large.steps} steps of progress`);
row("The longest main-thread task", large.longest ? ms(large.longest) : "under 50 ms");
row("The slowest frame while scrolling", ms(large.slowestFrame));
row("A search of 50,000 names", ms(large.search));
for (const { rate, save, list } of entry.figures) {
  const speed = rate === 1 ? "full speed" : `slowed ${rate} times`;
  row(`20,000 games, ${speed}: a result to "Saved" with both new ratings and places`, ms(save));
  row(`20,000 games, ${speed}: then opening the ranking, to its first screenful`, ms(list));
}
const published = await publishing(clubs[0]);
row('20,000 results, three in ten late: "Download the update"', ms(published.update));
row("The same club: a player's page, with its restated months", ms(published.player));
row("A first visit on a slow link, to the calculator's answer", ms(await firstVisit("dist", "[data-testid=what-if]")));
row("Written to the store for each result", `${Math.round(entry.bytes)} bytes`);

console.log();
await printMembersTimes(FOLDER, COMMAND[0]);

console.log();
row("On the real games", "Log loss", "Brier");
row("---", "---", "---");
for (const [name, logLoss, brier] of predictions) row(name, logLoss.toFixed(4), brier.toFixed(4));
