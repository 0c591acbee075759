// wasm-split makes a chunk for each set of parts that share code, and so over a hundred. This joins them into a few files.

/**
 * How much it matters that a first visit to a page fetches a byte that it does not use. The heaviest pages matter most, and then the ranking, which is read most.
 * @type {Record<string, number>}
 */
const PAGES = { ranking: 2, players: 3, events: 4, season: 1, messages: 1, calculators: 0.3, pairing: 0.05, organiser: 0.05 };
/**
 * The same for the part that reads the club's file.
 * @type {Record<string, number>}
 */
const READERS = { feeds: 1, games: 2 };

const VISITS = Object.keys(PAGES).flatMap((page) =>
  Object.keys(READERS).map((reader) => ({ parts: ["club", reader, page], weight: PAGES[page] * READERS[reader] })));

/** @typedef {{chunks: string[], parts: string[], bytes: number}} Group */

/**
 * @param {Group[]} groups
 * @returns {Group}
 */
const joined = (groups) => ({
  chunks: groups.flatMap((group) => group.chunks),
  parts: [...new Set(groups.flatMap((group) => group.parts))],
  bytes: groups.reduce((sum, group) => sum + group.bytes, 0),
});

/** @param {string[]} parts */
const visitsFetching = (parts) => VISITS.filter((visit) => visit.parts.some((part) => parts.includes(part)));

/**
 * Chunks that the same visits fetch waste nothing together.
 * @param {Group[]} chunks
 */
function joinAlike(chunks) {
  /** @type {Map<string, Group[]>} */
  const alike = new Map();
  for (const chunk of chunks) {
    const key = JSON.stringify(visitsFetching(chunk.parts));
    alike.set(key, [...(alike.get(key) ?? []), chunk]);
  }
  return [...alike.values()].map(joined);
}

/**
 * What all the visits together pay for a file of these chunks.
 * @param {Group[]} chunks
 */
function cost(chunks) {
  const { parts, bytes } = joined(chunks);
  return bytes * visitsFetching(parts).reduce((sum, visit) => sum + visit.weight, 0);
}

/**
 * Joins the two files that waste least, until there are few enough.
 * @param {Group[][]} files
 * @param {number} most
 * @returns {Group[][]}
 */
function fewer(files, most) {
  if (files.length <= most) return files;
  const costs = files.map(cost);
  const pairs = files.flatMap((one, at) =>
    files.slice(0, at).map((other, before) => ({ one, other, waste: cost([...one, ...other]) - costs[at] - costs[before] })));
  const { one, other } = pairs.reduce((best, pair) => (pair.waste < best.waste ? pair : best));
  return fewer([...files.filter((file) => file !== one && file !== other), [...one, ...other]], most);
}

/**
 * An early join can turn out badly, so each chunk then moves to the file in which it wastes least.
 * @param {Group[][]} files
 */
function resettle(files) {
  for (const chunk of files.flat()) {
    const home = /** @type {Group[]} */ (files.find((file) => file.includes(chunk)));
    home.splice(home.indexOf(chunk), 1);
    const added = (/** @type {Group[]} */ file) => cost([...file, chunk]) - cost(file);
    files.reduce((best, file) => (added(file) < added(best) ? file : best), home).push(chunk);
  }
}

/**
 * @param {Group[]} chunks
 * @param {number} most
 * @returns {Group[]}
 */
export function grouped(chunks, most) {
  const files = fewer(joinAlike(chunks).map((chunk) => [chunk]), most);
  resettle(files);
  return files.filter((file) => file.length > 0).map(joined);
}
