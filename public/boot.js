// Starts the small build of the app, and the whole one in its place when a route needs it.
import { site, workOffline } from "./site.js";

Object.assign(window, { escalafonSite: site });

// No file has a hash in its name, so the build goes in the query.
const build = "?v=%BUILD%";
// The build writes these in from the router's own table.
const wholeBuildPaths = "%WHOLE_BUILD_PATHS%".split(" ");
const needsWholeBuild = () => wholeBuildPaths.includes(location.hash.split("?")[0].replace(/^[#/]+|[#/]+$/g, ""));

/**
 * @param {"app" | "office"} program
 * @returns {Promise<void>}
 */
async function start(program) {
  // Side by side with its script, which would otherwise have to arrive first.
  const binary = fetch(`${program}_bg.wasm${build}`);
  try {
    await Promise.all([binary, import(`./${program}.js${build}`).then((script) => script.default({ module_or_path: binary }))]);
  } catch (error) {
    console.error(error);
    document.getElementById("opening")?.remove();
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
// The rest of the app is fetched only once the first page is on show.
void start(isWholeBuild ? "office" : "app").then(() => setTimeout(workOffline, 1000));

// A published front page says so while the page that a link asks for is on its way.
const sayOpening = () => /^#\/./.test(location.hash) && document.getElementById("opening")?.removeAttribute("hidden");
sayOpening();
addEventListener("hashchange", sayOpening);

addEventListener("hashchange", () => {
  if (isWholeBuild || !needsWholeBuild()) return;
  isWholeBuild = true;
  const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
  // The small build has not taken the page yet, so it cannot be told to leave it.
  if (!splash.hidden) return location.reload();
  dispatchEvent(new Event("escalafon-leave"));
  splash.hidden = false;
  void start("office");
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
