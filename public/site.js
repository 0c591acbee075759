// What the app needs from the site that serves it: its feed, its own files, and its next version.

/** Every stored name begins with the site's folder, since one GitHub owner's sites share an origin. */
const STORE = `escalafon:${new URL(".", location.href).pathname}`;
/** An app that came from the cache has not tried the network, which in a playing hall may never answer. */
const WAIT_MS = navigator.serviceWorker?.controller ? 4000 : 10_000;

/** How often a page that stays in sight asks for the feed again. */
const REFRESH_MS = 10 * 60_000;

/**
 * Gives up on a server that falls silent, before it answers or in the middle of the body.
 * @param {string | URL} url
 * @returns {Promise<{response: Response, text: string}>}
 */
async function revalidated(url) {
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
    return { response, text: await new Response(response.body?.pipeThrough(watch)).text() };
  } finally {
    clearTimeout(timer);
  }
}

const named = new URLSearchParams(location.search).get("feed");
const copyName = `feed-copy?${encodeURIComponent(named ?? "")}`;
const copies = () => caches.open(`${STORE}feed`);

/**
 * Network first.
 * @returns {Promise<[string | null, string | null, boolean, string]>} the feed, the last good copy, whether there should be a feed, and its origin if it is another site's
 */
async function fetchFeed() {
  const copy = Promise.resolve().then(copies).then(async (cache) => (await cache.match(copyName))?.text()).catch(() => null);
  let [text, isExpected, origin] = [/** @type {string | null} */ (null), named !== null, ""];
  try {
    const url = new URL(named ?? "feed.json", location.href);
    origin = named === null ? "" : url.host;
    const { response, text: body } = await revalidated(url);
    // Some hosts answer every missing file with a page.
    const isFile = response.ok && !response.headers.get("content-type")?.includes("html");
    isExpected ||= isFile || response.status >= 500;
    if (isFile) text = body;
  } catch {
    // With no copy, a site that is offline may simply have no feed.
    isExpected ||= navigator.onLine && !navigator.serviceWorker?.controller;
  }
  return [text, (await copy) ?? null, isExpected, origin];
}

let feed = fetchFeed();

/** A phone keeps a tab open for weeks. A site that has never had a feed is not asked again. */
async function refreshFeed() {
  const [text, copy, isExpected] = await feed;
  if (document.hidden || (text === null && copy === null && !isExpected)) return;
  const fresh = await fetchFeed();
  if (fresh[0] === (await feed)[0]) return;
  feed = Promise.resolve([fresh[0], fresh[1], true, fresh[3]]);
  dispatchEvent(new Event("escalafon-feed"));
}

document.addEventListener("visibilitychange", refreshFeed);
addEventListener("online", refreshFeed);
setInterval(refreshFeed, REFRESH_MS);

/** @type {ServiceWorker | null} */
let next = null;

export const site = {
  feed: () => feed,

  /** @param {string} text */
  keepFeed(text) {
    Promise.resolve().then(copies).then((cache) => cache.put(copyName, new Response(text))).catch(() => {});
  },

  /**
   * @param {string} url
   * @returns {Promise<string | null>}
   */
  async liveText(url) {
    // The Content-Security-Policy allows no other.
    if (!url.startsWith("https:") && !url.startsWith(`${location.origin}/`)) return null;
    return revalidated(url).then(({ response, text }) => (response.ok ? text : null)).catch(() => null);
  },

  /**
   * The app's files, each checked against the build's manifest so that two builds are never mixed.
   * @returns {Promise<File[]>}
   */
  async appFiles() {
    const manifest = await (await fetch("files.json")).text();
    const file = async (/** @type {[string, string]} */ [name, integrity]) => new File([await (await fetch(name, { integrity, cache: "no-cache" })).blob()], name);
    return [new File([manifest], "files.json"), ...(await Promise.all(Object.entries(JSON.parse(manifest).files).map(file)))];
  },

  storePrefix: STORE,

  /** @param {string} name */
  fidePlayers: async (name) => (await import("./fide-players.js")).search(name, `${STORE}lichess-pause`),

  hasUpgrade: () => next !== null,

  upgrade() {
    if (next?.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    next.postMessage("upgrade");
  },
};

/** Keeps the app for use with no network, and watches for a new version. */
export async function workOffline() {
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    next = registration.waiting;
    dispatchEvent(new Event("escalafon-upgrade"));
  };
  offer();
  registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", offer));
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
