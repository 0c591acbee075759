// wasm-split makes a chunk for each set of parts that share code, and so over a hundred. This joins them into a few files.

/**
 * How much it matters that a part fetches a byte that it does not use. For any other it is 1.
 * @type {Record<string, number>}
 */
const WEIGHTS = {
  club: 3,
  ranking: 0.5,
  feeds: 2,
  games: 3,
  events: 2,
  season: 1.5,
  calculators: 0.3,
  messages: 0.3,
  pairing: 0.2,
  worker: 0.05,
  organiser: 0.05,
};

/** @typedef {{chunks: string[], parts: string[], bytes: number}} Group */

/**
 * What joining the first group to the second makes the second's parts fetch for nothing.
 * @param {Group} group
 * @param {Group} other
 */
function waste(group, other) {
  const strangers = other.parts.filter((part) => !group.parts.includes(part));
  return strangers.reduce((sum, part) => sum + group.bytes * (WEIGHTS[part] ?? 1), 0);
}

/**
 * Joins the two groups that waste least, until there are few enough.
 * @param {Group[]} groups
 * @param {number} most
 * @returns {Group[]}
 */
export function grouped(groups, most) {
  if (groups.length <= most) return groups;
  const pairs = groups.flatMap((one, at) => groups.slice(0, at).map((other) => ({ one, other, cost: waste(one, other) + waste(other, one) })));
  const { one, other } = pairs.reduce((best, pair) => (pair.cost < best.cost ? pair : best));
  const joined = {
    chunks: [...one.chunks, ...other.chunks],
    parts: [...new Set([...one.parts, ...other.parts])],
    bytes: one.bytes + other.bytes,
  };
  return grouped([...groups.filter((group) => group !== one && group !== other), joined], most);
}
