// A member's first visit to each page of a club's site, on the slow link.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";

import { writeClub } from "../tests/browser/members-site.js";
import { firstVisit } from "./first-visit.mjs";

const RUNS = 3;
/** What the published page shows of a message's link, before any Wasm. */
const PUBLISHED = { "the front page": ".front", "the ranking": "[data-for^=ranking]:not([hidden])", "a round": "[data-for^=event]:not([hidden])" };

/**
 * @param {string} folder where the two sites are written
 * @param {string} command the path of `escalafon`
 */
export async function printMembersTimes(folder, command) {
  const [withFeed, withGames] = /** @type {const} */ (["feed.json", "games.json"]).map((kind) => {
    const site = join(folder, kind.replace(".json", "-site"));
    rmSync(site, { recursive: true, force: true });
    cpSync("dist", site, { recursive: true });
    return { site, pages: writeClub(site, kind, command) };
  });
  const seconds = (/** @type {number} */ ms) => `${(ms / 1000).toFixed(1)} s`;
  console.log("| First visit to | Published page | App, with feed.json | App, with games.json |\n| --- | --- | --- | --- |");
  for (const { name, address, shown } of withFeed.pages) {
    const early = /** @type {Record<string, string>} */ (PUBLISHED)[name];
    const times = [
      early ? seconds(await firstVisit(withFeed.site, early, address, RUNS)) : "",
      seconds(await firstVisit(withFeed.site, shown, address, RUNS)),
      seconds(await firstVisit(withGames.site, shown, address, RUNS)),
    ];
    console.log(`| ${[name, ...times].join(" | ")} |`);
  }
}
