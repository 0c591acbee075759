// What the app relies on GitHub's API to do. The stand-in must pass the same tests as GitHub.
import { randomUUID } from "node:crypto";

import { expect, test } from "@playwright/test";

import { backup, bodyOf, file, send, site } from "./api.js";

const refused = (status, words) => ({ status, body: { message: expect.stringMatching(words) } });
const readRaw = async (sha) => bodyOf(await backup.send("GET", `/git/blobs/${sha}`, { accept: "application/vnd.github.raw+json" }));

test.describe("the account", () => {
  test("a wrong token gets 401, and a repository that is not there 404", async () => {
    expect(await backup.send("GET", "", { token: "github_pat_wrong" })).toMatchObject(refused(401, /./));
    expect(await send("GET", `/repos/${backup.name}-${randomUUID().slice(0, 8)}`)).toMatchObject(refused(404, /./));
  });

  test("a page of any origin may read a reply, and its rate limit", async () => {
    const { headers } = await backup.get("");
    expect(headers["access-control-allow-origin"]).toBe("*");
    expect(headers["access-control-expose-headers"].toLowerCase().split(/, */)).toEqual(expect.arrayContaining(["retry-after", "x-ratelimit-remaining", "x-ratelimit-reset"]));
  });

  test("both repositories are listed with their details, a page at a time", async () => {
    const page = async (size, number) => bodyOf(await send("GET", `/user/repos?per_page=${size}&page=${number}`));
    const listed = [];
    for (let number = 1; listed.length === 100 * (number - 1); number++) listed.push(...(await page(100, number)));
    for (const [repository, visibility] of [[site, "public"], [backup, "private"]]) {
      const details = { private: visibility === "private", visibility, archived: false, default_branch: expect.any(String), has_pages: expect.any(Boolean) };
      const own = await repository.read("");
      expect(own).toMatchObject(details);
      expect(listed.filter(({ full_name }) => full_name === own.full_name)).toMatchObject([details]);
    }
    expect((await page(1, 2)).map(({ full_name }) => full_name)).toEqual([listed[1].full_name]);
    expect(await page(100, Math.ceil(listed.length / 100) + 1)).toEqual([]);
  });
});

test("an empty repository answers 409 and refuses Pages, until the Contents API gives it a commit", async () => {
  test.skip((await site.references()).length > 0, "needs a new repository");
  const branch = (await site.read("")).default_branch;
  expect(await site.get(`/git/ref/heads/${branch}`)).toMatchObject({ status: 409 });
  expect(await site.get("/git/matching-refs/heads/escalafon-")).toMatchObject({ status: 409 });
  expect(await site.post("/git/blobs", { content: "" })).toMatchObject({ status: 409 });
  expect(await site.post("/pages", { source: { branch, path: "/" } })).toMatchObject({ status: 422 });

  expect(await site.putFirstFile()).toMatchObject({ status: 201 });
  const { tree } = await site.read(`/git/commits/${await site.head(branch)}`);
  expect((await site.read(`/git/trees/${tree.sha}`)).tree).toMatchObject([{ path: ".nojekyll" }]);
  // As the second of two devices finds.
  expect(await site.putFirstFile()).toMatchObject({ status: 422 });
});

test.describe("blobs and trees", () => {
  test.beforeAll(() => backup.begun());

  test("a blob keeps its bytes, which can be read raw, and may be empty", async () => {
    const bytes = Buffer.from([0, 97, 115, 109, 255, 13, 10]);
    const upload = (bytes) => backup.create("blobs", { content: bytes.toString("base64"), encoding: "base64" });
    expect(Buffer.from((await backup.read(`/git/blobs/${await upload(bytes)}`)).content, "base64")).toEqual(bytes);
    expect(await readRaw(await upload(Buffer.from("Đặng Dũng\r\n½\n")))).toBe("Đặng Dũng\r\n½\n");
    expect(await backup.post("/git/blobs", { content: "" })).toMatchObject({ status: 201 });
  });

  test("a tree takes text and blobs, keeps its base's other files, and drops one whose hash is null", async () => {
    async function texts(sha) {
      const { tree, truncated } = await backup.read(`/git/trees/${sha}`);
      expect(truncated).toBe(false);
      return Object.fromEntries(await Promise.all(tree.map(async ({ path, sha }) => [path, await readRaw(sha)])));
    }
    const sha = await backup.create("blobs", { content: "blob" });
    const base = await backup.create("trees", { tree: [file("kept", { content: "Peña\n" }), file("changed", { content: "old" }), file("dropped", { sha })] });
    expect(await texts(base)).toEqual({ kept: "Peña\n", changed: "old", dropped: "blob" });
    const next = await backup.create("trees", { base_tree: base, tree: [file("changed", { content: "new" }), file("dropped", { sha: null })] });
    expect(await texts(next)).toEqual({ kept: "Peña\n", changed: "new" });

    expect(await backup.post("/git/trees", { base_tree: next, tree: [file("dropped", { sha: null })] })).toMatchObject({ status: 422 });
    expect(await backup.post("/git/trees", { tree: [file("unknown", { sha: "1".repeat(40) })] })).toMatchObject({ status: 422 });
  });
});

test.describe("branches", () => {
  async function newBranch(repository) {
    await repository.begun();
    const [branch, first] = [`escalafon-${randomUUID()}`, await repository.commit(null, "head.json", randomUUID())];
    expect(await repository.post("/git/refs", { ref: `refs/heads/${branch}`, sha: first })).toMatchObject({ status: 201 });
    return { branch, first };
  }

  test("one is made once, is found by its whole name or listed by its beginning, and is deleted", async () => {
    const { branch, first } = await newBranch(backup);
    expect(await backup.head(branch)).toBe(first);
    expect(await backup.post("/git/refs", { ref: `refs/heads/${branch}`, sha: first })).toMatchObject({ status: 422 });
    const beginning = branch.slice(0, -1);
    expect(await backup.get(`/git/ref/heads/${beginning}`)).toMatchObject({ status: 404 });
    expect(await backup.read(`/git/matching-refs/heads/${beginning}`)).toMatchObject([{ ref: `refs/heads/${branch}` }]);

    expect(await backup.send("DELETE", `/git/refs/heads/${branch}`)).toMatchObject({ status: 204 });
    expect(await backup.get(`/git/ref/heads/${branch}`)).toMatchObject({ status: 404 });
    expect(await backup.read(`/git/matching-refs/heads/${beginning}`)).toEqual([]);
  });

  test("of two commits on one parent, the second is refused as no fast forward", async () => {
    const { branch, first } = await newBranch(backup);
    const [one, other] = [await backup.commit(first, "one", "1"), await backup.commit(first, "other", "2")];
    expect(await backup.head(branch)).toBe(first);
    expect(await backup.move(branch, one)).toMatchObject({ status: 200 });
    expect(await backup.move(branch, other)).toMatchObject(refused(422, /fast forward/));
    expect(await backup.head(branch)).toBe(one);
    expect((await backup.read(`/git/commits/${one}`)).parents).toMatchObject([{ sha: first }]);
  });

  test("a forced move replaces the history", async () => {
    const { branch } = await newBranch(backup);
    const only = await backup.commit(null, "head.json", "erased");
    expect(await backup.move(branch, only, true)).toMatchObject({ status: 200 });
    expect(await backup.read(`/git/commits/${await backup.head(branch)}`)).toMatchObject({ sha: only, parents: [] });
  });

  // A free account can protect only a public repository's.
  test("a protected one does not move, and the refusal is not that of a lost race", async () => {
    const { branch, first } = await newBranch(site);
    const next = await site.commit(first, "next", "1");
    const body = { enforce_admins: true, required_pull_request_reviews: { required_approving_review_count: 1 }, required_status_checks: null, restrictions: null };
    bodyOf(await site.send("PUT", `/branches/${branch}/protection`, { body }));
    const reply = await site.move(branch, next);
    bodyOf(await site.send("DELETE", `/branches/${branch}/protection`));
    expect([409, 422]).toContain(reply.status);
    expect(reply.body.message).not.toContain("fast forward");
    expect(await site.head(branch)).toBe(first);
  });
});

test.describe("Pages", () => {
  const A_BUILD = { timeout: 600_000, intervals: [100, 1000, 10_000] };
  test.describe.configure({ timeout: 3 * A_BUILD.timeout });

  const turnOn = (branch) => site.post("/pages", { source: { branch, path: "/" } });
  const expectBuilt = (commit) => expect.poll(() => site.get("/pages/builds/latest"), A_BUILD).toMatchObject({ body: { commit, status: "built", error: { message: null } } });

  test("while it is off, its settings and its last build answer 404", async () => {
    expect(await backup.read("")).toMatchObject({ has_pages: false });
    expect(await backup.get("/pages")).toMatchObject({ status: 404 });
    expect(await backup.get("/pages/builds/latest")).toMatchObject({ status: 404 });
  });

  test("it is turned on for a branch, which it builds", async () => {
    test.skip((await site.read("")).has_pages, "needs a new repository");
    const branch = await site.begun();
    expect(await turnOn(branch)).toMatchObject({ status: 201 });
    expect(await site.read("/pages")).toMatchObject({ build_type: "legacy", source: { branch, path: "/" }, html_url: expect.stringMatching(/^https?:\/\//) });
    expect(await site.read("")).toMatchObject({ has_pages: true });
    await expectBuilt(await site.head(branch));
  });

  test("a commit is built and served to any origin, and a build can be asked for again", async () => {
    const branch = await site.begun();
    if (!(await site.read("")).has_pages) bodyOf(await turnOn(branch));
    const id = randomUUID();
    const commit = await site.commit(await site.head(branch), `${id}.json`, `"${id}"`);
    bodyOf(await site.move(branch, commit));
    await expectBuilt(commit);

    const address = (await site.read("/pages")).html_url.replace(/\/?$/, "/");
    async function served(name) {
      const response = await fetch(address + name);
      return [response.status, response.headers.get("access-control-allow-origin"), await response.text()];
    }
    await expect.poll(() => served(`${id}.json`), A_BUILD).toEqual([200, "*", `"${id}"`]);
    expect((await served("feed.json"))[0]).toBe(404);
    expect(await site.post("/pages/builds")).toMatchObject({ status: 201 });
  });
});
