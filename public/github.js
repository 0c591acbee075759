// The worker's requests to GitHub. This is the only code that sends the token, and the only place that has the API's address.

const GITHUB_API = "https://api.github.com";
/** How long GitHub may take to begin its answer, once the request is sent. */
const ANSWER_MS = 30_000;
/** The slowest link that a large request or answer is given time for. */
const SLOWEST_BYTES_PER_MS = 10;
const DOWNLOAD_MS = 10 * 60_000;

/** After a rate limit, GitHub may ban a client that goes on asking before this time. */
let quietUntil = 0;

/**
 * When requests may begin again, by the rules of GitHub's docs.
 * @param {Headers} headers
 * @returns {number}
 */
function endOfRateLimit(headers) {
  if (headers.has("retry-after")) return Date.now() + 1000 * Number(headers.get("retry-after"));
  if (headers.get("x-ratelimit-remaining") === "0") return 1000 * Number(headers.get("x-ratelimit-reset"));
  return Date.now() + 60_000;
}

Object.assign(globalThis, {
  escalafonGitHub: {
    /**
     * Rejects when no whole answer comes.
     * @param {string} token
     * @param {string} method
     * @param {string} path
     * @param {string} accept
     * @param {string | undefined} body
     * @returns {Promise<[number, string]>} the status and the text
     */
    async send(token, method, path, accept, body) {
      if (Date.now() < quietUntil) return [429, ""];
      const abort = new AbortController();
      let timer = setTimeout(() => abort.abort(), ANSWER_MS + (body?.length ?? 0) / SLOWEST_BYTES_PER_MS);
      try {
        const response = await fetch(`${GITHUB_API}/${path.slice(1)}`, {
          method,
          body,
          headers: { authorization: `Bearer ${token}`, accept, ...(body && { "content-type": "application/json" }) },
          // GitHub lets a browser reuse an answer for a minute, and a backup's must not stay on the disk.
          cache: "no-store",
          credentials: "omit",
          // An older browser would carry the token to wherever a redirect leads.
          redirect: "manual",
          signal: abort.signal,
        });
        if (response.type === "opaqueredirect") return [301, ""];
        clearTimeout(timer);
        timer = setTimeout(() => abort.abort(), DOWNLOAD_MS);
        const text = await response.text();
        if (response.status === 429 || (response.status === 403 && /rate limit/i.test(text))) quietUntil = endOfRateLimit(response.headers);
        return [response.status, text];
      } finally {
        clearTimeout(timer);
      }
    },

    /**
     * One of the app's own files, to publish it.
     * @param {string} name
     * @param {string | undefined} integrity
     * @returns {Promise<Uint8Array | null>} null if the site does not have it
     */
    async appFile(name, integrity) {
      const response = await fetch(name, { integrity, cache: "no-cache" });
      return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
    },
  },
});
