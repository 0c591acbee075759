// Sorts a language's messages into the files that the page fetches.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The topics that a first visit to the calculator fetches. */
const FIRST_TOPICS = ["calculators.ftl", "chess.ftl", "pages.ftl", "ratings.ftl"];
/** Code whose messages are never shown before the organiser's pages or the worker have been fetched. */
const NOT_FOR_MEMBERS = [
  "web/app/organiser",
  "web/worker",
  "store",
  "workflow",
  "cli",
  "command/events",
  "command/night",
  "command/players",
  "command/ratings",
  "command/roster",
  "command/undo",
  "query/organiser",
  "query/export",
  "query/compare",
  "query/event/pairing",
  "format/export/trf",
  "format/changed_sheet",
  "club/ledger/gate",
  "command/reports/steps",
  "command/seasons",
  "import/joining",
  ...["brackets", "namesakes", "sheets", "totals", "two_ratings", "years"].map((check) => `import/interpret/${check}`),
  ...["cross_table", "duplicate_sheets", "json/tables", "lines", "numbered_names", "page", "pgn", "rating_column", "row_use"]
    .concat(["several_sheets", "shape", "sheet", "table", "trf", "wall_chart", "wall_list", "workbook"])
    .map((reader) => `import/read/${reader}`),
];

/** @param {string} path within `src` */
function isForMembers(path) {
  const plain = path.replaceAll("\\", "/");
  return plain.endsWith(".rs") && !/\btests\b/.test(plain) && !NOT_FOR_MEMBERS.some((start) => plain.startsWith(start));
}

/** The ids that the rest of the code names. A message's id is always written out whole. */
function idsForMembers() {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter(isForMembers);
  const source = files.map((path) => readFileSync(join("src", path), "utf8")).join("");
  return new Set(source.match(/(?<=")[a-z][a-z\d-]*(?=")/g));
}

/**
 * @param {string} language
 * @returns {Record<string, string>} the text of each file, by its name
 */
export function messageFiles(language) {
  const folder = join("src/i18n", language);
  const text = (/** @type {string[]} */ topics) => topics.map((topic) => readFileSync(join(folder, topic), "utf8")).join("");
  const topics = readdirSync(folder).filter((topic) => topic !== "command.ftl");
  const messages = text(topics.sort()).split(/^(?=[a-z])/m);
  const ids = idsForMembers();
  const isNamed = (/** @type {string} */ message) => ids.has(message.split(" ", 1)[0]);
  return {
    [`${language}.ftl`]: text(FIRST_TOPICS),
    [`${language}-members.ftl`]: messages.filter(isNamed).join(""),
    [`${language}-organiser.ftl`]: messages.filter((message) => !isNamed(message)).join(""),
  };
}
