// Requests as public/github.js and src/store/github make them.
import { settings } from "./settings.js";

/** The message of every commit that these tests make, by which they know their own. */
export const MARK = "Escalafón's contract tests";

export async function send(method, path, { body, accept = "application/vnd.github+json", token = settings.token } = {}) {
  const response = await fetch(settings.api + path, {
    method,
    body: body && JSON.stringify(body),
    headers: { authorization: `Bearer ${token}`, accept, origin: "https://example.org", ...(body && { "content-type": "application/json" }) },
    redirect: "manual",
  });
  // A test that fails prints the reply.
  const text = (await response.text()).replaceAll(settings.token, "[token]");
  const isJson = text && !accept.includes(".raw") && response.headers.get("content-type")?.includes("json");
  const headers = Object.fromEntries([...response.headers].filter(([name]) => name.startsWith("access-control-")));
  return { status: response.status, headers, body: isJson ? JSON.parse(text) : text };
}

/** The body of a reply that only success can give. */
export function bodyOf({ status, body }) {
  if (status >= 300) throw new Error(`The API answered ${status}: ${body.message ?? body}`);
  return body;
}

export const file = (path, source) => ({ path, mode: "100644", type: "blob", ...source });

export class Scratch {
  constructor(name) {
    this.name = name;
  }

  send = (method, path, options) => send(method, `/repos/${this.name}${path}`, options);
  get = (path) => this.send("GET", path);
  read = async (path) => bodyOf(await this.get(path));
  post = (path, body) => this.send("POST", path, { body });
  create = async (kind, body) => bodyOf(await this.post(`/git/${kind}`, body)).sha;
  move = (branch, sha, force = false) => this.send("PATCH", `/git/refs/heads/${branch}`, { body: { sha, force } });
  head = async (branch) => (await this.read(`/git/ref/heads/${branch}`)).object.sha;
  putFirstFile = () => this.send("PUT", "/contents/.nojekyll", { body: { message: MARK, content: "" } });

  /** Its branches and tags. */
  async references() {
    const replies = [await this.get("/git/matching-refs/heads/"), await this.get("/git/matching-refs/tags/")];
    return replies.filter(({ status }) => status !== 409).flatMap(bodyOf);
  }

  /** Gives the default branch, after a first commit if there is none. */
  async begun() {
    if ((await this.references()).length === 0) bodyOf(await this.putFirstFile());
    return (await this.read("")).default_branch;
  }

  /** A commit that adds one file to its parent, if it has one, and that no branch leads to yet. */
  async commit(parent, path, content) {
    const base = parent && { base_tree: (await this.read(`/git/commits/${parent}`)).tree.sha };
    const tree = await this.create("trees", { ...base, tree: [file(path, { content })] });
    return this.create("commits", { message: MARK, tree, parents: parent ? [parent] : [] });
  }
}

export const [site, backup] = [settings.site, settings.backup].map((name) => new Scratch(name));
