// Starts the smallest build of the app that has the page, and a larger one in its place when a route needs it.
import { site, workOffline } from "./site.js";

Object.assign(window, { escalafonSite: site });

/** Each has all the pages of the one before. */
const PROGRAMS = ["app", "visitor", "office"];
/** A development build has only the largest. */
const SMALLEST = String("%FIRST_PROGRAM%");
// No file has a hash in its name, so the build goes in the query.
const build = "?v=%BUILD%";
// The build writes in each path's program, from the router's own table.
const programs = new URLSearchParams("%ROUTES%");
/** @type {(one: string, other: string) => string} */
const larger = (one, other) => (PROGRAMS.indexOf(one) > PROGRAMS.indexOf(other) ? one : other);

/** The smallest program that has the page. One that is about a club needs more than the calculators. */
function programOfAddress() {
  const ofRoute = programs.get(location.hash.split("?")[0].replace(/^[#/]+|[#/]+$/g, "")) ?? "app";
  return larger(ofRoute, /[?&]source=/.test(location.hash) ? "visitor" : "app");
}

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

/**
 * Fetches a program's three files side by side, where each would otherwise wait for the one before.
 * @param {string} program
 * @param {Promise<Response>} binary
 */
function fetchProgram(program, binary = fetch(`${program}_bg.wasm${build}`)) {
  // As `language.rs` chooses it. A wrong guess costs only time.
  const tags = [new URLSearchParams(location.search).get("lang"), preference("language"), ...navigator.languages, document.documentElement.lang];
  const language = tags.map((tag) => tag?.slice(0, 2).toLowerCase()).find((code) => code && ["es", "en", "vi"].includes(code));
  const messages = `${program === "app" ? "" : `${program}-`}${language}.ftl${build}`;
  document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: messages }));
  // A browser takes long over its first date and its first number, and is idle now.
  setTimeout(() => [new Intl.DateTimeFormat(language, { timeZone: "UTC", month: "short" }).format(), new Intl.NumberFormat(language).format(0)]);
  const fetched = Promise.all([import(`./${program}.js${build}`), binary]);
  // It is awaited only if this program is the one that starts.
  fetched.catch(() => {});
  return fetched;
}

/** @param {ReturnType<typeof fetchProgram>} fetched */
async function start(fetched) {
  try {
    const [script, binary] = await fetched;
    await script.default({ module_or_path: binary });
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

const namesFeed = new URLSearchParams(location.search).has("feed");
const keepsAClub = preference("club") !== null;
// An organiser who opens the app, and not a link to one of its pages, lands on their club.
if (!location.hash && !namesFeed && keepsAClub) history.replaceState(null, "", "#/club");

// A published front page says so while the page that a link asks for is on its way.
const sayOpening = () => /^#\/./.test(location.hash) && document.getElementById("opening")?.removeAttribute("hidden");
sayOpening();
addEventListener("hashchange", sayOpening);

const hasFeed = namesFeed || "frontPage" in document.documentElement.dataset;
let running = larger(programOfAddress(), larger(hasFeed ? "visitor" : "app", SMALLEST));
// Only the whole app prints a kept club's ranking with its public names.
if (keepsAClub) running = "office";

/** index.html may have begun to fetch the calculators. They are given up if the page needs more, or the site has a feed. */
async function startFirst() {
  /** @type {{abort: AbortController, binary: Promise<Response>} | undefined} */
  const early = Reflect.get(window, "escalafonEarly");
  if (running === "app") {
    const calculators = fetchProgram(running, early?.binary);
    if (!(await site.feed()).slice(0, 3).some(Boolean)) return start(calculators);
    running = "visitor";
  }
  early?.abort.abort();
  await start(fetchProgram(running));
}

// The rest of the app is fetched only once the first page is on show. An offline copy of a development build would hide the next change.
void startFirst().then(() => SMALLEST === "app" && setTimeout(workOffline, 1000));

/** @param {string} program */
function need(program) {
  if (larger(running, program) === running) return;
  running = program;
  const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
  // The smaller build has not taken the page yet, so it cannot be told to leave it.
  if (!splash.hidden) return location.reload();
  dispatchEvent(new Event("escalafon-leave"));
  splash.hidden = false;
  void start(fetchProgram(program));
}

for (const event of ["hashchange", "popstate"]) addEventListener(event, () => need(programOfAddress()));
// The calculators say this while they are reading the address, and must finish that first.
addEventListener("escalafon-own-rules", () => setTimeout(need, 0, "visitor"));

// A browser would otherwise leave the app to show the dropped file.
window.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
window.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  Object.assign(window, { escalafonDropped: event.dataTransfer.files });
  if (running === "office") dispatchEvent(new Event("escalafon-drop"));
  else location.hash = "#/open";
});
