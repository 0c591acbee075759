// Starts the app, and shows what it can meanwhile. It imports nothing at first, since each import would hold that up.

const namesFeed = new URLSearchParams(location.search).has("feed");
const isFeed = (/** @type {string} */ text) => text.includes('"escalafon-feed"');

/**
 * Takes the place of whatever the page has until the app starts.
 * @param {string} caption
 * @param {unknown[][]} rows
 */
function showTable(caption, rows) {
  const table = Object.assign(document.createElement("table"), { id: "meanwhile", translate: false });
  table.createCaption().textContent = caption;
  for (const cells of rows) {
    const row = table.insertRow();
    for (const cell of cells) row.insertCell().textContent = String(cell ?? "–");
  }
  for (const earlier of document.querySelectorAll("#meanwhile, #splash .lead, #splash [data-until-app]")) earlier.remove();
  document.querySelector("#splash main")?.append(table);
}

/** A ranking or a round that the link carries, as `format/bulletin.rs` writes it. Gives whether there is one. */
function showSharedList() {
  // The checksum is last, so a link that was cut short has none.
  const query = location.hash.match(/^#\/shared\?(.*&check=\w{8})$/)?.[1];
  if (!query) return false;
  const fields = new URLSearchParams(query);
  const rows = (/** @type {string} */ name) => fields.get(name)?.split("\n").filter(Boolean).map((line) => line.split("\t")) ?? [];
  const sign = (result = "") => (result === "*" ? "–" : result.replaceAll("1/2", "½"));
  const boards = rows("boards").map(([number, white, black, result]) => [number, white, sign(result), black]);
  const about = ["club", "event", "round", "day"].map((name) => fields.get(name)).filter(Boolean);
  const caption = `Según el enlace · The link says · Theo liên kết: ${about.join(" · ")}`;
  showTable(caption, [...rows("ranking"), ...boards, ...rows("free").map(([name]) => ["–", name, "", ""])]);
  return true;
}

/**
 * The top of the club's ranking, on a site that has no front page. The app itself says what is wrong with a file.
 * @param {import("./club-file.js").ClubFile} clubFile
 */
function showRanking({ file, text, copy }) {
  if (!isFeed(text)) document.getElementById("plain")?.remove();
  if (!file || !document.getElementById("meanwhile")) return;
  if (!isFeed(text) && !copy) return document.getElementById("meanwhile")?.remove();
  /** @type {{club: {name: string, date: string}, lists: {players: {rank: number?, name: string, rating: number?}[]}[]}} */
  const { club, lists } = JSON.parse(isFeed(text) ? text : String(copy));
  const { players } = lists.reduce((longest, list) => (list.players.length > longest.players.length ? list : longest));
  showTable(`${club.name} · ${club.date}`, players.slice(0, 30).map(({ rank, name, rating }) => [rank, name, rating]));
}

/**
 * Fetches the words that the app will ask for. A wrong guess costs only time.
 * @param {typeof import("./site.js").site} site
 * @param {boolean} needsAll
 */
function prepareLanguage(site, needsAll) {
  // As `language.rs` chooses it.
  const asked = [new URLSearchParams(location.search).get("lang"), site.preference("language")];
  const codes = [...asked, ...navigator.languages, document.documentElement.lang].map((tag) => tag?.slice(0, 2).toLowerCase());
  const language = codes.find((code) => code && ["es", "en", "vi"].includes(code)) ?? "en";
  void site.words(needsAll ? `${language}-members` : language);
  // A browser takes long over its first date and its first number, and is idle now.
  setTimeout(() => {
    new Intl.DateTimeFormat(language, { timeZone: "UTC", month: "short" }).format();
    new Intl.NumberFormat(language).format(0);
  });
}

const cannotStart = document.getElementById("cannot-start");

/** @param {unknown} [error] */
function sayCannotStart(error) {
  console.error(error);
  document.getElementById("opening")?.remove();
  if (!cannotStart) return;
  cannotStart.hidden = false;
  // The calculator has taken the place of the page that had it, and goes on working.
  if (!cannotStart.isConnected) document.querySelector("main")?.before(cannotStart);
  addEventListener("hashchange", () => cannotStart.closest("#splash") || cannotStart.remove(), { once: true });
}

const isShared = showSharedList();

function fetchApp() {
  const binary = fetch("app_bg.wasm?v=%BUILD%");
  // A failure is reported where it is awaited, which is some time later.
  binary.catch(() => {});
  return binary;
}

let appBinary = "escalafonCalculator" in window ? undefined : fetchApp();
const modules = Promise.all([import("./site.js"), import("./parts.js")]);

async function startWholeApp() {
  appBinary ??= fetchApp();
  const [{ site }, { prefetch, startWasm }] = await modules;
  prepareLanguage(site, true);
  // What the first page will need is fetched while the Wasm is on its way.
  void site.clubFile().then(({ file, sheet, text }) => {
    if (file) ["club", isFeed(text) || sheet || !file.name.endsWith(".json") ? "feeds" : "games"].forEach(prefetch);
    if (file && location.hash.length <= "#/".length) prefetch("ranking");
  });
  (await startWasm("app", appBinary)).startApp(sayCannotStart);
}

async function start() {
  const [{ site }, { startWasm }] = await modules;
  const keepsAClub = site.preference("club") !== null;
  // An organiser who opens the app, and not a link to one of its pages, lands on their club.
  if (!location.hash && !namesFeed && keepsAClub) history.replaceState(null, "", "#/club");
  if (!isShared) site.clubFile().then(showRanking).catch(() => {});

  /** @type {Response | undefined} */
  const calculator = await Reflect.get(window, "escalafonCalculator");
  if (!calculator || keepsAClub) return startWholeApp();
  prepareLanguage(site, false);
  /** @type {Promise<void> | undefined} */
  let wholeApp;
  let hasFailed = false;
  addEventListener("escalafon-whole-app", () => {
    // A browser does not try a failed import again until the page is reloaded.
    if (hasFailed && navigator.onLine) return location.reload();
    // The whole app has chosen its language by the time that it takes the page.
    const language = document.getElementById("language");
    language?.toggleAttribute("disabled", true);
    wholeApp ??= startWholeApp();
    wholeApp.catch((error) => {
      language?.toggleAttribute("disabled", false);
      hasFailed = true;
      sayCannotStart(error);
    });
  });
  (await startWasm("calculator", calculator)).startApp(sayCannotStart);
}

start().catch(sayCannotStart);

// A published front page says so while the page that a link asks for is on its way.
const sayOpening = () => /^#\/./.test(location.hash) && document.getElementById("opening")?.removeAttribute("hidden");
sayOpening();
addEventListener("hashchange", sayOpening);

// A browser would otherwise leave the app to show the dropped file.
window.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
window.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  Object.assign(window, { escalafonDropped: event.dataTransfer.files });
  dispatchEvent(new Event("escalafon-drop"));
  // The organiser's part takes the files away. If they are still here, it must be fetched first.
  if ("escalafonDropped" in window) location.hash = "#/open";
});

// WebKit freezes a page that is left, for Back. A worker that is frozen in a transaction would hold up every other page's saving.
// On an error the app ends the worker, and its next question starts another.
window.Worker = class extends Worker {
  /** @param {ConstructorParameters<typeof Worker>} details */
  constructor(...details) {
    super(...details);
    addEventListener("pagehide", () => this.dispatchEvent(new Event("error")), { once: true });
  }
};
