// GitHub's API and its Pages, behind the browser's intercepted requests. Every request and reply is held against GitHub's description.
import { extname } from "node:path";

import { test as base, expect, withStandIn } from "../support.js";
import { calls, NOT_ACCESSIBLE, NOT_FOUND, refusal } from "./calls.js";
import { operation } from "./description.js";
import { Repository } from "./repository.js";

export const TOKEN = "github_pat_11ZQ7SECRET0123456789abcdefghij";
export const SITE = "https://utuado.github.io/ranking/";

const CORS = { "access-control-allow-origin": "*", "access-control-expose-headers": "Retry-After, X-RateLimit-Remaining, X-RateLimit-Reset" };
const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".json": "application/json", ".svg": "image/svg+xml" };

let operations;

export class GitHub {
  token = TOKEN;
  /** The names of the repositories that the token was given. */
  granted = ["ranking", "club-backup"];
  mayAdminister = true;
  mayReadPages = true;
  /** The site's own domain, if it has one. */
  domain = null;
  /** Builds then wait until the test ends them. */
  holdsBuilds = false;
  mostBlobBytes = 100 * 1024 * 1024;
  buildError = null;
  /** Is told of each call, and may give "cut", "answer lost", or [status, fields, headers] in place of the usual answer. */
  interfere = () => undefined;
  /** Each as "METHOD path status". */
  log = [];
  faults = [];

  constructor() {
    this.empty();
  }

  empty() {
    [this.site, this.backup] = [new Repository("ranking", false), new Repository("club-backup", true)];
    this.repositories = [this.site, this.backup];
  }

  sees = (repository) => !repository.isPrivate || this.granted.includes(repository.name);

  build(repository) {
    if (this.holdsBuilds) repository.pages.build = { commit: repository.branches.get("main"), status: "building", error: { message: null } };
    else repository.build({ error: this.buildError });
  }

  usualAnswer(answer, method, call) {
    if (!call.repo) return answer(call);
    const repository = this.repositories.find(({ name }) => name === call.repo);
    if (!repository || !this.sees(repository)) return NOT_FOUND;
    if (method !== "GET" && !this.granted.includes(repository.name)) return NOT_ACCESSIBLE;
    return answer({ ...call, repository });
  }

  /** Gives { status, headers, body }, or nothing if the connection is cut. */
  async answerApi({ url, method, headers: { accept, authorization }, body }) {
    const line = `${method} ${url.pathname}`;
    operations ??= Object.entries(calls).map(([name, answer]) => ({ answer, ...operation(name) }));
    const found = operations.find(({ match }) => match(line));
    const report = (faults) => this.faults.push(...faults.map((fault) => `${line}: ${fault}`));
    report(found ? found.requestFaults(url.searchParams, body) : ["not imitated"]);

    const interference = await this.interfere(line);
    if (!found || interference === "cut") return;
    const call = { ...found.match(line), github: this, query: url.searchParams, body, accept };
    const usual = () => (authorization === `Bearer ${this.token}` ? this.usualAnswer(found.answer, method, call) : refusal(401, "Bad credentials"));
    const [status, fields, headers] = Array.isArray(interference) ? interference : usual();
    this.log.push(`${line} ${status}`);
    if (interference === "answer lost") return;
    if (Buffer.isBuffer(fields)) return { status, headers: CORS, body: fields };

    const example = status < 300 ? found.example(status) : {};
    const json = Array.isArray(fields) ? fields.map((item) => ({ ...example[0], ...item })) : { ...example, ...fields };
    report(found.replyFaults(status, json));
    return { status, headers: { ...CORS, "content-type": "application/json", ...headers }, body: status === 204 ? "" : JSON.stringify(json) };
  }

  answerPages({ host, pathname }) {
    const [, name, file] = (host === this.domain ? `/${this.site.name}${pathname}` : pathname).split("/");
    const repository = this.repositories.find((repository) => repository.name === name);
    const body = repository?.pages?.served && repository.files(repository.pages.served)[file || "index.html"];
    return body ? { status: 200, headers: { ...CORS, "content-type": TYPES[extname(file || "index.html")] ?? "application/octet-stream" }, body } : { status: 404, headers: CORS, body: "" };
  }

  /** Puts the stand-in in GitHub's place for this page's device, and gives the page back. */
  async serve(page) {
    const context = page.context();
    withStandIn.add(context);
    await context.route("https://api.github.com/**", async (route, request) => {
      const answer = await this.answerApi({ url: new URL(request.url()), method: request.method(), headers: request.headers(), body: request.postDataJSON() });
      return answer ? route.fulfill(answer) : route.abort();
    });
    await context.route(({ host }) => ["utuado.github.io", this.domain].includes(host), (route, request) => route.fulfill(this.answerPages(new URL(request.url()))));
    context.on("request", (request) => {
      const { authorization, ...others } = request.headers();
      const isApi = request.url().startsWith("https://api.github.com/");
      if (JSON.stringify([request.url(), request.postData(), others, isApi || authorization]).includes(TOKEN)) this.faults.push(`the token is in ${request.url()}`);
    });
    context.on("console", (message) => message.text().includes(TOKEN) && this.faults.push("the token is in the log"));
    return page;
  }
}

export const test = base.extend({
  github: async ({ page }, use) => {
    const github = new GitHub();
    await github.serve(page);
    await use(github);
    expect(github.faults).toEqual([]);
  },
});
