// Looks a name up in FIDE's list, through Lichess's public API. It is fetched on the first search.
import { pieces, Trouble } from "./lichess.js";

const MOST_PLAYERS = 12;

/**
 * @param {string} name
 * @returns {Promise<"busy" | "paused" | string[][]>} each player as id, name, federation, year, title and three ratings, with "" for what is not known
 */
export async function search(name) {
  let answer = "";
  try {
    for await (const piece of pieces(`/api/fide/player?q=${encodeURIComponent(name)}`, "application/json")) answer += piece;
  } catch (error) {
    if (error instanceof Trouble && (error.message === "busy" || error.message === "paused")) return error.message;
    throw error;
  }
  /** @type {Record<string, unknown>[]} */
  const players = JSON.parse(answer);
  return players.slice(0, MOST_PLAYERS).map((player) => ["id", "name", "federation", "year", "title", "standard", "rapid", "blitz"].map((field) => String(player[field] ?? "")));
}
