// Starts the app, and shows what it can of a club meanwhile.
import { site, workOffline } from "./site.js";

// No file has a hash in its name, so the build goes in the query.
const BUILD = String("%BUILD%");

/**
 * The key is one of `prefs.rs`.
 * @param {string} key
 */
function preference(key) {
  try {
    return localStorage.getItem(site.storePrefix + key);
  } catch {
    return null;
  }
}

const namesFeed = new URLSearchParams(location.search).has("feed");
// An organiser who opens the app, and not a link to one of its pages, lands on their club.
if (!location.hash && !namesFeed && preference("club") !== null) history.replaceState(null, "", "#/club");

/** Does early what the app will ask for first. A wrong guess costs only time. */
function prepareLanguage() {
  // As `language.rs` chooses it.
  const asked = [new URLSearchParams(location.search).get("lang"), preference("language")];
  const codes = [...asked, ...navigator.languages, document.documentElement.lang].map((tag) => tag?.slice(0, 2).toLowerCase());
  const language = codes.find((code) => code && ["es", "en", "vi"].includes(code)) ?? "en";
  const isCalculator = /^(#\/?(calc(\/first)?)?)?(\?|$)/.test(location.hash);
  void site.words(language, !isCalculator || namesFeed || "frontPage" in document.documentElement.dataset);
  // A browser takes long over its first date and its first number, and is idle now.
  setTimeout(() => {
    new Intl.DateTimeFormat(language, { timeZone: "UTC", month: "short" }).format();
    new Intl.NumberFormat(language).format(0);
  });
}

async function start() {
  const binary = fetch(`app_bg.wasm?v=${BUILD}`);
  binary.catch(() => {});
  prepareLanguage();
  const app = await import(`./app.js?v=${BUILD}`);
  await app.default({ module_or_path: binary });
  if (!(await app.startApp())) throw new Error("the messages could not be fetched");
  // The rest is fetched only once the first page is on show. A copy of a development build would hide the next change.
  if (BUILD !== "unnumbered") setTimeout(workOffline, 1000);
}

start().catch((error) => {
  console.error(error);
  document.getElementById("opening")?.remove();
  document.getElementById("cannot-start")?.removeAttribute("hidden");
});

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

// The app itself says what is wrong with the file.
site.clubFile().then(({ file, text, copy }) => {
  const isFeed = text.includes('"escalafon-feed"');
  if (!isFeed) document.getElementById("plain")?.remove();
  if (!file) return;
  if (isFeed || copy) return showMeanwhile(JSON.parse(isFeed ? text : String(copy)));
  document.getElementById("meanwhile")?.remove();
}).catch(() => {});

// A published front page says so while the page that a link asks for is on its way.
const sayOpening = () => /^#\/./.test(location.hash) && document.getElementById("opening")?.removeAttribute("hidden");
sayOpening();
addEventListener("hashchange", sayOpening);

// A browser would otherwise leave the app to show the dropped file.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  Object.assign(window, { escalafonDropped: event.dataTransfer.files });
  dispatchEvent(new Event("escalafon-drop"));
  // The organiser's part takes the files away. If they are still here, it must be fetched first.
  if ("escalafonDropped" in window) location.hash = "#/open";
});
