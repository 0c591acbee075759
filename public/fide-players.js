// Looks a name up in FIDE's list, through Lichess's public API. It is fetched on the first search.

const SEARCH = "https://lichess.org/api/fide/player?q=";
/** Lichess asks for a whole minute of silence after a 429. */
const PAUSE_MS = 60_000;
const ANSWER_MS = 15_000;
const MOST_PLAYERS = 12;

let [isAsking, pausedUntil] = [false, 0];

/** @returns {Storage | undefined} nothing in a browser that refuses it */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string} pauseKey where local storage keeps a pause, so that it also holds in another tab and after a reload
 * @returns {Promise<"busy" | "paused" | string[][]>} each player as id, name, federation, year, title and three ratings, with "" for what is not known
 */
export async function search(name, pauseKey) {
  if (isAsking) return "busy";
  if (Date.now() < Math.max(pausedUntil, Number(storage()?.getItem(pauseKey) ?? 0))) return "paused";
  isAsking = true;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), ANSWER_MS);
  try {
    const response = await fetch(SEARCH + encodeURIComponent(name), { credentials: "omit", referrerPolicy: "no-referrer", signal: abort.signal });
    if (response.status === 429) {
      pausedUntil = Date.now() + PAUSE_MS;
      storage()?.setItem(pauseKey, String(pausedUntil));
      return "paused";
    }
    if (!response.ok) throw new Error(`Lichess answered ${response.status}`);
    /** @type {Record<string, unknown>[]} */
    const players = await response.json();
    return players.slice(0, MOST_PLAYERS).map((player) => ["id", "name", "federation", "year", "title", "standard", "rapid", "blitz"].map((field) => String(player[field] ?? "")));
  } finally {
    clearTimeout(timer);
    isAsking = false;
  }
}
