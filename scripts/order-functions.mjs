// Orders a Wasm file's functions so that each follows those that are most like it. gzip looks back only 32 KB, and this saves it about 4 %.
import { functions, withFunctionNames } from "./wasm-file.mjs";

/** Functions are compared by their runs of this many bytes. */
const RUN = 6;
/** How many bytes of the latest functions the next one is compared with. */
const RECENT_BYTES = 16_000;
/** A run that more functions have is within gzip's reach in any order. */
const MOST_SHARERS = 200;

/** @param {Buffer} code */
function runsOf(code) {
  const starts = Array.from({ length: Math.max(0, code.length - RUN + 1) }, (_, at) => at);
  return [...new Set(starts.map((at) => code.readUIntLE(at, RUN)))];
}

/**
 * @param {Buffer[]} codes
 * @returns {number[]} each function's new place
 */
function places(codes) {
  const all = codes.map((code) => ({ size: code.length, runs: runsOf(code), likeness: 0, place: -1 }));
  /** @type {Map<number, {sharers: typeof all, recent: number}>} */
  const byRun = new Map();
  for (const one of all) {
    for (const run of one.runs) byRun.set(run, byRun.get(run) ?? { sharers: [], recent: 0 }).get(run)?.sharers.push(one);
  }

  /** @type {(one: (typeof all)[number], step: 1 | -1) => void} */
  const countAsRecent = (one, step) => {
    for (const run of one.runs) {
      const found = byRun.get(run);
      if (!found || found.sharers.length > MOST_SHARERS) continue;
      const wasRecent = found.recent > 0;
      found.recent += step;
      if (wasRecent === found.recent > 0) continue;
      // A rare run says more than a common one, and more of a short function than of a long one.
      for (const other of found.sharers) other.likeness += step / Math.sqrt(found.sharers.length) / (other.runs.length + 20);
    }
  };

  const recent = [];
  let recentBytes = 0;
  for (let place = 0; place < all.length; place++) {
    const next = all.filter((one) => one.place < 0).reduce((best, one) => (one.likeness > best.likeness ? one : best));
    next.place = place;
    countAsRecent(next, 1);
    recent.push(next);
    recentBytes += next.size;
    while (recentBytes > RECENT_BYTES && recent.length > 1) {
      const [oldest] = recent.splice(0, 1);
      recentBytes -= oldest.size;
      countAsRecent(oldest, -1);
    }
  }
  return all.map((one) => one.place);
}

/**
 * Names the functions after their new places, for wasm-opt's `--reorder-functions-by-name`.
 * @param {Buffer} file
 */
export function namedInOrder(file) {
  const all = functions(file);
  const placed = places(all.map(({ code }) => code));
  return withFunctionNames(file, all.map(({ index }, at) => ({ index, name: `f${String(placed[at]).padStart(6, "0")}` })));
}
