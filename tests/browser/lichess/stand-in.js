// Lichess's API, behind the browser's intercepted requests. A test fails on any request that `description.js` does not allow.
import { setTimeout as delay } from "node:timers/promises";

import { test as base, expect, withStandIn } from "../support.js";
import { calls } from "./description.js";

/** @import { BrowserContext, Request, Route } from "@playwright/test" */
/** @import { Call, Tournament } from "./description.js" */

const CORS = { "access-control-allow-origin": "*" };
/** Long enough for a second request to arrive, if the page sent two at once. */
const ANSWER_MS = 100;

/** @type {(call: Call, path: string) => string | undefined} */
const idIn = (call, path) => new RegExp(`^${call.path.replace(/{\w+}/, "([\\w-]+)")}$`).exec(path)?.[1];

/** @type {(call: Call, request: Request, headers: Record<string, string>) => string[]} */
function faultsOf(call, request, headers) {
  const query = [...new URL(request.url()).searchParams];
  const faults = query.filter(([name, value]) => !call.query[name]?.test(value)).map(([name]) => `bad parameter ${name}`);
  if (request.method() !== "GET") faults.push("not a GET");
  if (headers.accept !== call.mediaType) faults.push(`accepts ${headers.accept}`);
  return [...faults, ...["cookie", "referer", "authorization"].filter((name) => headers[name]).map((name) => `has a ${name}`)];
}

class Lichess {
  /** @type {Tournament[]} */
  tournaments = [];
  /**
   * Is told of each answer, and may give a status, another text, "offline" or "silent" in its place.
   * @type {(path: string, text: string) => number | string | undefined}
   */
  interfere = () => undefined;
  /** @type {string[]} each request's path and query */
  log = [];
  /** @type {Set<Request>} those that are neither answered nor given up */
  open = new Set();
  /** @type {string[]} */
  faults = [];

  /** @param {Route} route */
  async answer(route) {
    const request = route.request();
    const { pathname, search } = new URL(request.url());
    if (this.open.size > 0) this.faults.push(`${pathname}: another request is out`);
    this.open.add(request);
    this.log.push(pathname + search);

    const call = calls.find((call) => idIn(call, pathname));
    const faults = call ? faultsOf(call, request, await request.allHeaders()) : ["not imitated"];
    this.faults.push(...faults.map((fault) => `${pathname}: ${fault}`));
    const records = call?.records(this.tournaments, idIn(call, pathname));
    const text = records?.map((record) => `${JSON.stringify(record)}\n`).join("");
    const answer = faults.length > 0 ? 400 : (this.interfere(pathname, text) ?? text ?? 404);
    if (answer === "silent") return;

    await delay(ANSWER_MS);
    this.open.delete(request);
    if (answer === "offline") return route.abort();
    if (typeof answer === "number") return route.fulfill({ status: answer, headers: CORS, body: "" });
    return route.fulfill({ headers: CORS, contentType: call.mediaType, body: answer });
  }

  /** @param {BrowserContext} context */
  async serve(context) {
    withStandIn.add(context);
    // The user is signed in to Lichess, so there is a cookie that could be sent.
    await context.addCookies([{ name: "lila2", value: "session", domain: "lichess.org", path: "/", secure: true, sameSite: "None" }]);
    context.on("requestfailed", (request) => this.open.delete(request));
    await context.route("https://lichess.org/**", (route) => this.answer(route));
  }
}

export const test = base.extend({
  lichess: async ({ context }, use) => {
    const lichess = new Lichess();
    await lichess.serve(context);
    await use(lichess);
    expect(lichess.faults).toEqual([]);
  },
});
