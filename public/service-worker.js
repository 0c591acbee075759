// Serves one build from a cache. The club's own pages come from the network first, and its feed or games are not its business.
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The build writes it in, so that this file changes whenever any other does. */
const BUILD = "%BUILD%";
const FOLDER = new URL(".", location.href).pathname;
const PREFIX = `escalafon:${FOLDER}:`;
/** Any of these makes the site a club's. */
const CLUB_FILES = ["feed.json", "games.json", "games.csv"];
/** These are published with the feed, and are no part of a build. */
const PLAIN_PAGES = ["ranking.html", "ranking-by-name.html", "club.webmanifest", "crest.png"];
const PLAIN_CACHE = `escalafon:${FOLDER}plain`;
/** An empty entry of that cache, which tells the next build to keep the whole app too. */
const KEEPS_ALL = "whole-app";
/** How long a plain page is waited for, when there is a copy to show instead. */
const WAIT_MS = 4000;

/** @typedef {{build: string, files: Record<string, string>, for_organisers: string[]}} Manifest */

/**
 * The same response with no address of its own. A browser refuses a redirected response as a page, and
 * a worker that is started from this one keeps the query that it was asked for with.
 * @param {Response} response
 */
const withoutAddress = (response) => new Response(response.body, response);

/**
 * Fetches a plain page, and keeps it for when there is no network.
 * @param {string} name
 */
async function fetchPlain(name) {
  const [response, cache] = await Promise.all([fetch(name, { cache: "no-cache" }), caches.open(PLAIN_CACHE)]);
  if (response.ok) await cache.put(name, response.clone());
  if (response.status === 404) await cache.delete(name);
  return response;
}

/** @param {string} name */
async function plainPage(name) {
  const fresh = fetchPlain(name);
  const copy = await caches.match(name, { cacheName: PLAIN_CACHE });
  if (!copy) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, WAIT_MS, copy));
  return Promise.race([fresh.catch(() => copy), late]);
}

const keepPlainPages = () => Promise.allSettled([...PLAIN_PAGES, "index.html"].map(fetchPlain));

/** The club's front page as it was last seen, which suits every build. On any other site, this build's own page. */
async function firstPage() {
  const published = await caches.match("index.html", { cacheName: PLAIN_CACHE });
  const isFrontPage = (await published?.clone().text())?.includes("data-front-page");
  return isFrontPage ? published : caches.match("app.html", { cacheName: PREFIX + BUILD });
}

async function isClubSite() {
  const isThere = async (/** @type {string} */ name) => {
    const response = await fetch(name, { method: "HEAD", cache: "no-cache" });
    return response.ok && !response.headers.get("content-type")?.includes("html");
  };
  return (await Promise.all(CLUB_FILES.map(isThere))).includes(true);
}

/** Whether the organiser's pages have been used here: they make the database, and ask for the whole app. */
async function hasOrganiser() {
  // eslint-disable-next-line no-restricted-properties -- Firefox before 126 goes by the cache alone.
  const databases = (await indexedDB.databases?.()) ?? [];
  if (databases.some(({ name }) => name === `escalafon:${FOLDER}`)) return true;
  return (await caches.match(KEEPS_ALL, { cacheName: PLAIN_CACHE })) !== undefined;
}

/**
 * Adds those of the build's files that the cache lacks. It adds none unless each is this build's own.
 * @param {Manifest} manifest
 * @param {string[]} names
 */
async function keep(manifest, names) {
  const cache = await caches.open(PREFIX + BUILD);
  const kept = new Set((await cache.keys()).map(({ url }) => url.split("/").pop()));
  const request = (/** @type {string} */ name) => new Request(name, { integrity: manifest.files[name], cache: "no-cache" });
  await cache.addAll(names.filter((name) => !kept.has(name)).map(request));
}

/** If it fails, the old build stays in charge. */
async function install() {
  const response = await fetch("files.json", { cache: "no-cache" });
  /** @type {Manifest} */
  const manifest = await response.clone().json();
  // eslint-disable-next-line no-restricted-properties -- Our own field, named like a newer method.
  if (manifest.build !== BUILD) throw new Error("the site is half updated");
  const isForMembers = !(await hasOrganiser()) && (await isClubSite());
  const names = Object.keys(manifest.files).filter((name) => !isForMembers || !manifest.for_organisers.includes(name));
  await keep(manifest, names).catch((error) => caches.delete(PREFIX + BUILD).then(() => Promise.reject(error)));
  await (await caches.open(PREFIX + BUILD)).put("files.json", response);
  await keepPlainPages();
}

async function keepWholeApp() {
  await (await caches.open(PLAIN_CACHE)).put(KEEPS_ALL, new Response());
  /** @type {Manifest} */
  const manifest = await (await caches.match("files.json", { cacheName: PREFIX + BUILD }))?.json();
  await keep(manifest, manifest.for_organisers);
}

/** The build before this one stays while a tab may still be running it. */
async function deleteOlderBuilds() {
  const builds = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = builds.slice(0, Math.max(0, builds.indexOf(PREFIX + BUILD)));
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  if (tabs.length > 0) older.pop();
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {string} name
 * @param {string | null} build a file that a page loads late names the page's build
 * @returns {Promise<Response | undefined>}
 */
async function keptFile(name, build) {
  if (PLAIN_PAGES.includes(name)) return plainPage(name);
  if (name === "index.html") return firstPage();
  const kept = (/** @type {string | null} */ build) => caches.match(name, { cacheName: PREFIX + build });
  return (await kept(build)) ?? kept(BUILD);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOlderBuilds().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => {
  if (event.data === "upgrade") void worker.skipWaiting();
  // With no network it fails, and the next of the organiser's pages asks again.
  if (event.data === "keep-whole-app") event.waitUntil(keepWholeApp().catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const isOurs = url.origin === location.origin && url.pathname.slice(0, url.pathname.lastIndexOf("/") + 1) === FOLDER;
  if (!isOurs || event.request.method !== "GET") return;
  if (event.request.mode === "navigate") event.waitUntil(deleteOlderBuilds());
  const asked = url.pathname.slice(FOLDER.length) || "index";
  // Some hosts redirect `x.html` to `x`.
  const name = asked.includes(".") ? asked : `${asked}.html`;
  // The plain pages are published with the feed, so their copies are renewed whenever the app asks for that.
  if (name === "feed.json") event.waitUntil(keepPlainPages());
  if (CLUB_FILES.includes(name)) return;
  event.respondWith(keptFile(name, url.searchParams.get("v")).then((kept) => (kept ? withoutAddress(kept) : fetch(event.request))));
});
