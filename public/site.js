// What the app needs from the site that serves it: its club, its own files, and its next version.
import { clubFile, keepFeed, namedAddress, revalidated, STORE } from "./club-file.js";

/** @type {ServiceWorker | null} */
let next = null;
let takesUpgradeUnasked = false;
// An upgrade reloads the page, which would lose what has been typed.
addEventListener("input", () => (takesUpgradeUnasked = false));
/** @type {Map<string, Promise<string>>} */
const wordFiles = new Map();

export const site = {
  clubFile,
  keepFeed,

  /** @param {string} key one of `prefs.rs` whose text is a code, which earlier releases stored without JSON's quotes */
  preference(key) {
    try {
      return localStorage.getItem(STORE + key)?.replaceAll('"', "") ?? null;
    } catch {
      return null;
    }
  },

  /**
   * A file of messages, which is fetched once.
   * @param {string} name such as `es` or `es-members`
   * @returns {Promise<string>}
   */
  words(name) {
    const read = (/** @type {Response} */ response) => (response.ok ? response.text() : Promise.reject(new Error(name)));
    const words = wordFiles.get(name) ?? fetch(`${name}.ftl?v=%BUILD%`).then(read);
    wordFiles.set(name, words);
    words.catch(() => wordFiles.delete(name));
    return words;
  },

  /** @param {string} name a picture beside the file of games */
  async crest(name) {
    const url = new URL(encodeURIComponent(name), new URL(namedAddress ?? ".", location.href));
    const [{ asCrest }, { response, body }] = await Promise.all([import("./crest.js"), revalidated(url)]);
    return asCrest(new Blob([body], { type: response.headers.get("content-type") ?? "" }));
  },

  /**
   * @param {string} url
   * @returns {Promise<string | null>}
   */
  async liveText(url) {
    // The Content-Security-Policy allows no other.
    if (!url.startsWith("https:") && !url.startsWith(`${location.origin}/`)) return null;
    return revalidated(url).then(({ response, body }) => (response.ok ? body.text() : null)).catch(() => null);
  },

  /**
   * The app's files, each checked against the build's manifest so that two builds are never mixed.
   * @returns {Promise<File[]>}
   */
  async appFiles() {
    const manifest = await (await fetch("files.json")).text();
    const file = async (/** @type {[string, string]} */ [name, integrity]) => {
      const response = await fetch(name, { integrity, cache: "no-cache" });
      return new File([await response.blob()], name);
    };
    const files = await Promise.all(Object.entries(JSON.parse(manifest).files).map(file));
    return [new File([manifest], "files.json"), ...files];
  },

  /**
   * The app calls it once its first page is on show. A copy of a development build would hide the next change.
   * @param {boolean} isBehind whether it could not read the club's file, as when the site has a newer app
   */
  workOffline(isBehind) {
    takesUpgradeUnasked = isBehind;
    if (String("%BUILD%") !== "unnumbered") setTimeout(workOffline, 1000);
  },

  /** A club's site keeps only the members' pages for use offline, until this is called. */
  keepWholeApp() {
    void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-whole-app"));
  },

  /** @param {string} name */
  fidePlayers: async (name) => (await import("./fide-players.js")).search(name),

  /**
   * @param {string} path
   * @param {string} accept
   */
  lichessRequest: async (path, accept) => (await import("./lichess.js")).request(path, accept),

  hasUpgrade: () => next !== null,

  upgrade() {
    if (next?.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    next.postMessage("upgrade");
  },
};

Object.assign(window, { escalafonSite: site });

/** Keeps the app for use with no network, and watches for a new version. */
async function workOffline() {
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    next = registration.waiting;
    if (takesUpgradeUnasked && next.state === "installed") site.upgrade();
    else dispatchEvent(new Event("escalafon-upgrade"));
  };
  offer();
  registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", offer));
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
