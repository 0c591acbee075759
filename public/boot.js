// Starts the small build of the app, and the whole one in its place when a route needs it.
import { site, workOffline } from "./site.js";

Object.assign(window, { escalafonSite: site });

const { js = "", wasm = "" } = /** @type {HTMLElement} */ (document.querySelector("script[data-wasm]")).dataset;

// These files have no hash in their names, so the build goes in the query.
const build = "?v=%BUILD%";
// The build writes these in from the router's own table.
const wholeBuildPaths = "%WHOLE_BUILD_PATHS%".split(" ");
const needsWholeBuild = () => wholeBuildPaths.includes(location.hash.split("?")[0].replace(/^[#/]+|[#/]+$/g, ""));

/**
 * @param {string} script
 * @param {string} binary
 * @returns {Promise<void>}
 */
async function start(script, binary) {
  try {
    await (await import(script)).default({ module_or_path: binary });
  } catch (error) {
    console.error(error);
    document.getElementById("cannot-start")?.removeAttribute("hidden");
  }
}

/**
 * Shows the top of a published ranking while the app is on its way, or if it cannot start.
 * @param {{club: {name: string, date: string}, lists: {players: {rank: number?, name: string, rating: number?}[]}[]}} feed
 */
function showMeanwhile({ club, lists }) {
  const { players } = lists.reduce((longest, list) => (list.players.length > longest.players.length ? list : longest));
  const table = Object.assign(document.createElement("table"), { translate: false });
  table.createCaption().textContent = `${club.name} · ${club.date}`;
  for (const { rank, name, rating } of players.slice(0, 30)) {
    const row = table.insertRow();
    for (const text of [rank, name, rating]) row.insertCell().textContent = String(text ?? "–");
  }
  document.getElementById("meanwhile")?.replaceWith(table);
}

// The app itself says what is wrong with a feed.
site.feed().then(([text]) => (text ? showMeanwhile(JSON.parse(text)) : document.getElementById("plain")?.remove())).catch(() => {});

/** Whether a club has been used in this browser. The key is that of `prefs.rs`. */
function keepsAClub() {
  try {
    return localStorage.getItem(`escalafon:${new URL(".", location.href).pathname}club`) !== null;
  } catch {
    return false;
  }
}

// An organiser who opens the app, and not a link to one of its pages, lands on their club.
if (!location.hash && !new URLSearchParams(location.search).has("feed") && keepsAClub()) history.replaceState(null, "", "#/club");

let isWholeBuild = needsWholeBuild();
const startWholeBuild = () => start(`./office.js${build}`, `office_bg.wasm${build}`);
// The rest of the app is fetched only once the first page is on show.
void (isWholeBuild ? startWholeBuild() : start(js, wasm)).then(() => setTimeout(workOffline, 1000));

addEventListener("hashchange", () => {
  if (isWholeBuild || !needsWholeBuild()) return;
  isWholeBuild = true;
  const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
  // The small build has not taken the page yet, so it cannot be told to leave it.
  if (!splash.hidden) return location.reload();
  dispatchEvent(new Event("escalafon-leave"));
  splash.hidden = false;
  void startWholeBuild();
});

// A browser would otherwise leave the app to show the dropped file.
window.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
window.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  Object.assign(window, { escalafonDropped: event.dataTransfer.files });
  if (isWholeBuild) dispatchEvent(new Event("escalafon-drop"));
  else location.hash = "#/open";
});
