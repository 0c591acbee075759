// A git repository in memory. Its trees have no folders, since the app makes none.
import { createHash } from "node:crypto";

export class Repository {
  objects = new Map();
  branches = new Map();
  /** Null while Pages is off. Then it has the latest build, and the commit that is served. */
  pages = null;
  isProtected = false;

  constructor(name, isPrivate) {
    Object.assign(this, { name, isPrivate });
  }

  /** Takes a blob's bytes, a tree as a Map of hashes, or a commit as { tree, parents, message }. */
  add(object) {
    const bytes = Buffer.isBuffer(object) ? object : JSON.stringify(object instanceof Map ? [...object].sort() : object);
    const hash = createHash("sha1").update(bytes).digest("hex");
    this.objects.set(hash, object);
    return hash;
  }

  /** A commit and those that it leads back to. */
  history(commit) {
    return commit ? [commit, ...this.history(this.objects.get(commit).parents[0])] : [];
  }

  tree(commit = this.branches.get("main")) {
    return new Map(commit && this.objects.get(this.objects.get(commit).tree));
  }

  /** Each file's bytes, by name. */
  files(commit) {
    return Object.fromEntries([...this.tree(commit)].map(([name, hash]) => [name, this.objects.get(hash)]));
  }

  commitFile(name, bytes, message = `Update ${name}`) {
    const tree = this.add(this.tree().set(name, this.add(Buffer.from(bytes))));
    this.branches.set("main", this.add({ tree, parents: this.history(this.branches.get("main")).slice(0, 1), message }));
  }

  /** Whether any version that a branch leads to has this text. */
  everHad(text) {
    const commits = [...this.branches.values()].flatMap((commit) => this.history(commit));
    return commits.some((commit) => Object.values(this.files(commit)).some((bytes) => bytes.includes(text)));
  }

  build({ error = null } = {}) {
    const commit = this.branches.get("main");
    this.pages = { served: error ? this.pages?.served : commit, build: { commit, status: error ? "errored" : "built", error: { message: error } } };
  }
}
