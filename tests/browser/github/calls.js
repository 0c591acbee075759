// What the stand-in answers to each call that the app or the contract tests make, as [status, fields]. The refusals follow GitHub's docs.
const REPOSITORY = "/repos/{owner}/{repo}";

export const refusal = (status, message) => [status, { message, documentation_url: "https://docs.github.com/rest" }];
export const NOT_ACCESSIBLE = refusal(403, "Resource not accessible by personal access token");
export const NOT_FOUND = refusal(404, "Not Found");
const TOO_LARGE = refusal(422, "Sorry, your input was too large to process.");

const details = ({ name, isPrivate, pages }) => ({
  name,
  full_name: `utuado/${name}`,
  private: isPrivate,
  visibility: isPrivate ? "private" : "public",
  default_branch: "main",
  has_pages: pages !== null,
  archived: false,
  // GitHub's example is of a fork, and lacks a field that its own schema asks for.
  language: null,
  parent: undefined,
  source: undefined,
});
const reference = (branch, sha) => ({ ref: `refs/heads/${branch}`, node_id: "", url: "", object: { type: "commit", sha, url: "" } });
const pagesSettings = ({ name }, { domain }) => ({
  html_url: domain ? `http://${domain}/` : `https://utuado.github.io/${name}/`,
  cname: domain,
  build_type: "legacy",
  source: { branch: "main", path: "/" },
});

const gitCalls = {
  "GET ref/{ref}"({ repository, ref }) {
    const branch = ref.replace("heads/", "");
    return repository.branches.has(branch) ? [200, reference(branch, repository.branches.get(branch))] : NOT_FOUND;
  },
  "GET matching-refs/{ref}": ({ repository, ref }) => [200, [...repository.branches].filter(([name]) => `heads/${name}`.startsWith(ref)).map((branch) => reference(...branch))],
  "GET commits/{commit_sha}"({ repository, commit_sha: sha }) {
    const { tree, parents, message } = repository.objects.get(sha);
    return [200, { sha, message, tree: { sha: tree, url: "" }, parents: parents.map((sha) => ({ sha, url: "", html_url: "" })) }];
  },
  "GET trees/{tree_sha}": ({ repository, tree_sha: sha }) => [200, { sha, tree: [...repository.objects.get(sha)].map(([path, sha]) => ({ path, sha, mode: "100644", type: "blob" })) }],
  "GET blobs/{file_sha}": ({ repository, file_sha: sha, accept }) => [200, accept.includes(".raw") ? repository.objects.get(sha) : { sha, content: repository.objects.get(sha).toString("base64") }],
  "POST blobs"({ repository, body, github }) {
    const bytes = Buffer.from(body.content, body.encoding ?? "utf-8");
    return bytes.length > github.mostBlobBytes ? TOO_LARGE : [201, { sha: repository.add(bytes) }];
  },
  "POST trees"({ repository, body }) {
    const tree = new Map(repository.objects.get(body.base_tree));
    for (const { path, sha, content } of body.tree) {
      const hash = content === undefined ? sha : repository.add(Buffer.from(content));
      if (hash === null ? !tree.delete(path) : !repository.objects.has(hash)) return refusal(422, "GitRPC::BadObjectState");
      if (hash !== null) tree.set(path, hash);
    }
    return [201, { sha: repository.add(tree) }];
  },
  "POST commits": ({ repository, body: { tree, parents, message } }) => [201, { sha: repository.add({ tree, parents, message }) }],
  "POST refs"({ repository, body: { ref, sha } }) {
    const branch = ref.replace("refs/heads/", "");
    if (repository.branches.has(branch)) return refusal(422, "Reference already exists");
    repository.branches.set(branch, sha);
    return [201, reference(branch, sha)];
  },
  "PATCH refs/{ref}"({ repository, ref, body: { sha, force }, github }) {
    const branch = ref.replace("heads/", "");
    if (repository.isProtected) return refusal(422, "Changes must be made through a pull request.");
    if (!force && !repository.history(sha).includes(repository.branches.get(branch))) return refusal(422, "Update is not a fast forward");
    repository.branches.set(branch, sha);
    if (repository.pages) github.build(repository);
    return [200, reference(branch, sha)];
  },
  "DELETE refs/{ref}": ({ repository, ref }) => (repository.branches.delete(ref.replace("heads/", "")) ? [204] : refusal(422, "Reference does not exist")),
};

const unlessEmpty = (answer) => (call) => (call.repository.branches.size ? answer(call) : refusal(409, "Git Repository is empty."));

export const calls = {
  ...Object.fromEntries(Object.entries(gitCalls).map(([name, answer]) => [name.replace(" ", ` ${REPOSITORY}/git/`), unlessEmpty(answer)])),
  "GET /user/repos"({ github, query }) {
    const [size, page] = [Math.min(query.get("per_page") ?? 30, 100), query.get("page") ?? 1];
    return [200, github.repositories.filter((repository) => github.sees(repository)).slice(size * (page - 1), size * page).map(details)];
  },
  [`GET ${REPOSITORY}`]: ({ repository }) => [200, details(repository)],
  [`PUT ${REPOSITORY}/contents/{path}`]({ repository, path, body }) {
    if (repository.tree().has(path)) return refusal(422, 'Invalid request. "sha" wasn\'t supplied.');
    repository.commitFile(path, Buffer.from(body.content, "base64"), body.message);
    return [201, {}];
  },
  [`PUT ${REPOSITORY}/branches/{branch}/protection`]: ({ repository }) => ((repository.isProtected = true), [200, {}]),
  [`DELETE ${REPOSITORY}/branches/{branch}/protection`]: ({ repository }) => ((repository.isProtected = false), [204]),
  [`GET ${REPOSITORY}/pages`]({ repository, github }) {
    if (!github.mayReadPages) return NOT_ACCESSIBLE;
    return repository.pages ? [200, pagesSettings(repository, github)] : NOT_FOUND;
  },
  [`POST ${REPOSITORY}/pages`]({ repository, body, github }) {
    if (!github.mayAdminister) return NOT_ACCESSIBLE;
    if (!repository.branches.has(body.source.branch)) return refusal(422, "The branch must exist before GitHub Pages can be built.");
    repository.pages = {};
    github.build(repository);
    return [201, pagesSettings(repository, github)];
  },
  [`GET ${REPOSITORY}/pages/builds/latest`]: ({ repository }) => (repository.pages?.build ? [200, repository.pages.build] : NOT_FOUND),
  [`POST ${REPOSITORY}/pages/builds`]: ({ repository, github }) => (github.build(repository), [201, {}]),
};
