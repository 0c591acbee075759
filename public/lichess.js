// Every request to Lichess's public API. It is fetched on first use.
import { STORE } from "./club-file.js";

const LICHESS = "https://lichess.org";
/** Lichess asks for a whole minute of silence after a 429. */
const PAUSE_MS = 60_000;
/** Local storage keeps a pause, so that it also holds in another tab and after a reload. */
const PAUSE_KEY = `${STORE}lichess-pause`;
/** How long an answer may take to begin, or to go on. */
const SILENCE_MS = 15_000;

/** Its message is one of the names in `src/workflow/lichess/trouble.rs`. */
export class Trouble extends Error {}

let pausedUntil = 0;
/**
 * Lichess asks for one request at a time. This is the one that is out, unless it has been aborted.
 * @type {AbortSignal | undefined}
 */
let latest;

/** @returns {Storage | undefined} nothing in a browser that refuses it */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @param {Response} response */
function checkStatus(response) {
  if (response.status === 429) {
    pausedUntil = Date.now() + PAUSE_MS;
    try {
      storage()?.setItem(PAUSE_KEY, String(pausedUntil));
    } catch {
      // With a full storage, the pause still holds in this tab.
    }
    throw new Trouble("paused");
  }
  if (response.status === 404) throw new Trouble("not-found");
  if (!response.ok) throw new Trouble("refused");
}

/**
 * The text of an answer, as it comes.
 * @param {string} path
 * @param {string} accept
 * @param {AbortController} [abort]
 * @returns {AsyncGenerator<string, undefined>}
 */
export async function* pieces(path, accept, abort = new AbortController()) {
  if (latest && !latest.aborted) throw new Trouble("busy");
  if (Date.now() < Math.max(pausedUntil, Number(storage()?.getItem(PAUSE_KEY) ?? 0))) throw new Trouble("paused");
  latest = abort.signal;

  let hasBegun = false;
  let isStalled = false;
  const giveUp = () => {
    isStalled = true;
    abort.abort();
  };
  let timer = setTimeout(giveUp, SILENCE_MS);
  try {
    const response = await fetch(LICHESS + path, { headers: { accept }, credentials: "omit", referrerPolicy: "no-referrer", signal: abort.signal });
    hasBegun = true;
    checkStatus(response);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    while (reader) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, SILENCE_MS);
      const piece = await reader.read();
      if (piece.done) return;
      yield piece.value;
    }
  } catch (error) {
    abort.abort();
    if (error instanceof Trouble) throw error;
    if (isStalled) throw new Trouble("stalled");
    throw hasBegun ? new Trouble("cut") : new Trouble("no-connection");
  } finally {
    clearTimeout(timer);
    if (latest === abort.signal) latest = undefined;
  }
}

/**
 * A request for the page's Rust. Nothing is sent until the first `next`, which gives nothing at the answer's end.
 * @param {string} path
 * @param {string} accept
 */
export function request(path, accept) {
  const abort = new AbortController();
  const answer = pieces(path, accept, abort);
  return { next: async () => (await answer.next()).value, cancel: () => abort.abort() };
}
