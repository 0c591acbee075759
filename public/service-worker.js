// Serves one whole build from a cache. The club's own pages come from the network first, and the feed is not its business.
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The build writes it in, so that this file changes whenever any other does. */
const BUILD = "%BUILD%";
const FOLDER = new URL(".", location.href).pathname;
const PREFIX = `escalafon:${FOLDER}:`;
/** These are published with the feed, and are no part of a build. */
const PLAIN_PAGES = ["ranking.html", "ranking-by-name.html", "club.webmanifest", "crest.png"];
const PLAIN_CACHE = `escalafon:${FOLDER}plain`;
/** How long a plain page is waited for, when there is a copy to show instead. */
const WAIT_MS = 4000;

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
  const [fresh, copy] = [fetchPlain(name), await caches.match(name, { cacheName: PLAIN_CACHE })];
  const late = new Promise((resolve) => setTimeout(resolve, WAIT_MS, copy));
  return copy ? Promise.race([fresh.catch(() => copy), late]) : fresh;
}

const keepPlainPages = () => Promise.allSettled([...PLAIN_PAGES, "index.html"].map(fetchPlain));

/** The club's front page as it was last seen, which suits every build. On any other site, this build's own page. */
async function firstPage() {
  const published = await caches.match("index.html", { cacheName: PLAIN_CACHE });
  return (await published?.clone().text())?.includes("data-front-page") ? published : caches.match("app.html", { cacheName: PREFIX + BUILD });
}

/** It fails, and leaves the old build in charge, unless every file is this build's own. */
async function install() {
  const manifest = await fetch("files.json", { cache: "no-cache" });
  /** @type {{build: string, files: Record<string, string>}} */
  const { build, files } = await manifest.clone().json();
  if (build !== BUILD) throw new Error("the site is half updated");
  const requests = Object.entries(files).map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }));
  const cache = await caches.open(PREFIX + BUILD);
  await cache.addAll(requests).catch((error) => caches.delete(PREFIX + BUILD).then(() => Promise.reject(error)));
  await cache.put("files.json", manifest);
  await keepPlainPages();
}

/** The build before this one stays, for a tab that is still running it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {URL} url
 * @returns {Promise<Response>}
 */
async function answer(request, url) {
  const name = url.pathname.slice(FOLDER.length) || "index.html";
  // A file that a page loads late names the page's build.
  const kept = (/** @type {string | null} */ build) => caches.match(name, { cacheName: PREFIX + build });
  const response = name === "index.html" ? await firstPage() : (await kept(url.searchParams.get("v"))) ?? (await kept(BUILD));
  // A copy has no address of its own, so a worker started from it keeps the query that it was asked for with.
  return response ? new Response(response.body, response) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "upgrade" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const isOurs = url.origin === location.origin && url.pathname.slice(0, url.pathname.lastIndexOf("/") + 1) === FOLDER;
  if (!isOurs || event.request.method !== "GET") return;
  const name = url.pathname.slice(FOLDER.length);
  // The plain pages are published with the feed, so their copies are renewed whenever the app asks for that.
  if (name === "feed.json") event.waitUntil(keepPlainPages());
  else event.respondWith(PLAIN_PAGES.includes(name) ? plainPage(name) : answer(event.request, url));
});
