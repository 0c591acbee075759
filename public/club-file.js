// Fetches the file that holds the site's club: its feed, or else its games. It keeps the last good feed.

/** Every stored name begins with the site's folder, since one GitHub owner's sites share an origin. */
export const STORE = `escalafon:${new URL(".", location.href).pathname}`;
/** An app that came from the cache has not tried the network, which in a playing hall may never answer. */
const WAIT_MS = navigator.serviceWorker?.controller ? 4000 : 10_000;
/** How often a page that stays in sight asks for the file again. */
const REFRESH_MS = 10 * 60_000;
const GAME_FILES = ["games.json", "games.csv"];

/**
 * @typedef {object} ClubFile
 * @property {File} [file] absent if there is none, or it could not be fetched
 * @property {File} [sheet] games.csv, if the file is a games.json beside it
 * @property {string} text the file's, as UTF-8
 * @property {string} [copy] the last good feed
 * @property {boolean} isExpected whether there should be a file
 * @property {string} origin the host of a file that `?feed=` names
 * @property {string} state changes with the files, and with the day, since games give other numbers as months close
 */

/**
 * Gives up on a server that falls silent, before it answers or in the middle of the body.
 * @param {string | URL} url
 * @returns {Promise<{response: Response, body: Blob}>}
 */
export async function revalidated(url) {
  const abort = new AbortController();
  const deadline = () => setTimeout(() => abort.abort(), WAIT_MS);
  let timer = deadline();
  try {
    const response = await fetch(url, { cache: "no-cache", credentials: "same-origin", signal: abort.signal });
    const watch = new TransformStream({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = deadline();
        stream.enqueue(chunk);
      },
    });
    return { response, body: await new Response(response.body?.pipeThrough(watch)).blob() };
  } finally {
    clearTimeout(timer);
  }
}

export const namedAddress = new URLSearchParams(location.search).get("feed");
const copyName = `feed-copy?${encodeURIComponent(namedAddress ?? "")}`;
// A browser that refuses storage throws at the mere mention of `caches`.
const copies = async () => caches.open(`${STORE}feed`);

/** @param {string} feed */
export function keepFeed(feed) {
  copies().then((cache) => cache.put(copyName, new Response(feed))).catch(() => {});
}

class ServerError extends Error {}

/**
 * @param {string} address
 * @returns {Promise<File | undefined>} nothing if the host has no such file
 */
async function fileAt(address) {
  const url = new URL(address, location.href);
  const { response, body } = await revalidated(url);
  if (!response.ok && ![403, 404, 410].includes(response.status)) throw new ServerError();
  // Some hosts answer every missing file with a page.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) return undefined;
  return new File([body], url.pathname.split("/").pop() ?? "");
}

async function findFiles() {
  // index.html fetches that program only when it has found none of the files.
  if (await Reflect.get(window, "escalafonCalculator")) return [];
  const named = await fileAt(namedAddress ?? "feed.json");
  return named || namedAddress !== null ? [named] : (await Promise.all(GAME_FILES.map(fileAt))).filter(Boolean);
}

/**
 * Network first.
 * @returns {Promise<ClubFile>}
 */
async function fetchClubFile() {
  const fetching = findFiles();
  fetching.catch(() => {});
  let copy = await copies().then(async (cache) => (await cache.match(copyName))?.text()).catch(() => undefined);
  /** @type {(File | undefined)[]} */
  let files = [];
  let origin = "";
  let isExpected = namedAddress !== null;
  try {
    if (namedAddress !== null) origin = new URL(namedAddress, location.href).host;
    files = await fetching;
    // The club has taken its file down, and may not want it seen.
    if (!files[0] && copy !== undefined) {
      copy = undefined;
      await (await copies()).delete(copyName);
    }
  } catch (error) {
    // With no copy, a site that is offline may simply have no club.
    isExpected ||= error instanceof ServerError || (navigator.onLine && !navigator.serviceWorker?.controller);
  }
  const [file, sheet] = files;
  const text = (await file?.text()) ?? "";
  const state = [new Date().toDateString(), text, await sheet?.text()].join();
  return { file, sheet, text, copy, isExpected: isExpected || Boolean(file ?? copy), origin, state };
}

let latest = fetchClubFile();

export const clubFile = () => latest;

/** A phone keeps a tab open for weeks. A site that has never had a club is not asked again. */
async function refresh() {
  if (document.hidden || !(await latest).isExpected) return;
  const fresh = await fetchClubFile();
  if (fresh.state === (await latest).state) return;
  latest = Promise.resolve({ ...fresh, isExpected: true });
  dispatchEvent(new Event("escalafon-feed"));
}

document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
setInterval(refresh, REFRESH_MS);
