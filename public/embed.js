// A bare table of the ranking, for a frame in another site: embed.html?pool=&top=&lang=&theme=
import { clubFile, keepFeed, namedAddress } from "./club-file.js";

/** The app's files of messages are larger than this whole page. */
const WORDS = {
  es: {
    headings: ["#", "Nombre", "Rating", "+/−"],
    pools: { blitz: "Relámpago", rapid: "Rápido", classical: "Clásico" },
    provisional: "provisional",
    whole: "Ver el ranking completo",
    empty: "Todavía no hay nadie en el ranking.",
    missing: "No se pudo cargar el ranking.",
  },
  en: {
    headings: ["#", "Name", "Rating", "+/−"],
    pools: { blitz: "Blitz", rapid: "Rapid", classical: "Classical" },
    provisional: "provisional",
    whole: "See the whole ranking",
    empty: "Nobody is in the ranking yet.",
    missing: "The ranking could not be loaded.",
  },
  vi: {
    headings: ["#", "Tên", "Hệ số", "+/−"],
    pools: { blitz: "Cờ chớp", rapid: "Cờ nhanh", classical: "Cờ tiêu chuẩn" },
    provisional: "tạm thời",
    whole: "Xem toàn bộ bảng xếp hạng",
    empty: "Chưa có ai trong bảng xếp hạng.",
    missing: "Không tải được bảng xếp hạng.",
  },
};

/**
 * @typedef {{id: string, rank: number?, name: string, rating: number?, change: number?, games: number, provisional: boolean}} Line
 * @typedef {{pool: string, players: Line[]}} List
 * @typedef {{format: string, club: {name: string, date: string}, lists: List[]}} Feed
 */

const asked = new URLSearchParams(location.search);
const codes = [asked.get("lang"), ...navigator.languages].map((tag) => tag?.slice(0, 2).toLowerCase());
const language = /** @type {keyof WORDS} */ (codes.find((code) => code && Object.hasOwn(WORDS, code)) ?? "en");
const words = WORDS[language];
document.documentElement.lang = language;
document.documentElement.dataset.theme = asked.get("theme") ?? "";

/**
 * @param {string | undefined} text
 * @returns {Feed | undefined}
 */
function asFeed(text) {
  try {
    const feed = JSON.parse(text ?? "");
    return feed.format === "escalafon-feed" && feed.club && feed.lists ? feed : undefined;
  } catch {
    return undefined;
  }
}

/** A file of games has no numbers until the app has calculated them. */
async function calculatedFeed() {
  const binary = fetch("app_bg.wasm?v=%BUILD%");
  const [{ prefetch, startWasm }] = await Promise.all([import("./parts.js"), import("./site.js")]);
  ["club", "games"].forEach(prefetch);
  return asFeed(await new Promise((await startWasm("app", binary)).embeddedFeed));
}

async function latestFeed() {
  const { file, text, copy } = await clubFile();
  const published = asFeed(text);
  if (published) keepFeed(text);
  return published ?? (file && (await calculatedFeed().catch(() => undefined))) ?? asFeed(copy);
}

/**
 * @param {string} text
 * @param {string} route
 * @param {Record<string, string>} fields
 */
function linkToSite(text, route, fields) {
  const site = new URLSearchParams();
  if (asked.has("lang")) site.set("lang", language);
  if (namedAddress !== null) site.set("feed", namedAddress);
  const query = String(site) ? `?${site}` : "";
  const href = `./${query}#/${route}?${new URLSearchParams({ source: "feed", ...fields })}`;
  return Object.assign(document.createElement("a"), { href, target: "_blank", textContent: text });
}

/**
 * @template {"th" | "td" | "tr" | "p"} Tag
 * @param {Tag} tag
 * @param {(string | Node)[]} content
 */
function element(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

/** @param {List} list */
function table({ pool, players }) {
  const signed = new Intl.NumberFormat(language, { signDisplay: "exceptZero", useGrouping: false });
  const made = document.createElement("table");
  made.dataset.testid = "ranking";
  const heading = (/** @type {string} */ text) => Object.assign(element("th", text), { scope: "col" });
  made.createTHead().append(element("tr", ...words.headings.map(heading)));
  const body = Object.assign(made.createTBody(), { translate: false });
  for (const { id, rank, name, rating, change, provisional } of players) {
    const player = Object.assign(element("th", linkToSite(name, "player", { pool, id })), { scope: "row" });
    const row = element("tr", element("td", String(rank ?? "–")), player, element("td", String(rating ?? "–")));
    row.append(element("td", change === null ? "" : signed.format(change)));
    row.classList.toggle("provisional", provisional && rating !== null);
    body.append(row);
  }
  return made;
}

/** @param {Feed} feed */
function ranking({ club, lists }) {
  const games = (/** @type {List} */ list) => list.players.reduce((sum, line) => sum + line.games, 0);
  const busiest = lists.reduce((most, list) => (games(list) >= games(most) ? list : most));
  const list = lists.find(({ pool }) => pool === asked.get("pool")) ?? busiest;
  // The list is named, since it is another than was asked for if the club has no such pool.
  const pool = /** @type {Record<string, string>} */ (words.pools)[list.pool];
  const day = new Date(club.date).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });
  const top = Number(asked.get("top"));
  const players = top >= 1 ? list.players.slice(0, top) : list.players;
  const key = players.some((line) => line.provisional && line.rating !== null) && `* ${words.provisional}`;
  const details = [key, pool, day].filter(Boolean).join(" · ");
  document.title = club.name || "Ranking";
  return [table({ ...list, players }), element("p", `${details} · `, linkToSite(words.whole, "ranking", { pool: list.pool }))];
}

async function show() {
  const feed = await latestFeed();
  const why = feed ? words.empty : words.missing;
  const content = feed?.lists.length ? ranking(feed) : [element("p", `${why} `, linkToSite(words.whole, "ranking", {}))];
  document.querySelector("main")?.replaceChildren(...content);
}

addEventListener("escalafon-feed", show);
await show();
