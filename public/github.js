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

/**
 * Rejects when no whole answer comes in time.
 * @param {string} url
 * @param {RequestInit & { body?: string }} options
 * @returns {Promise<[Response, Uint8Array]>}
 */
async function fetchInTime(url, options) {
  const abort = new AbortController();
  let timer = setTimeout(() => abort.abort(), ANSWER_MS + (options.body?.length ?? 0) / SLOWEST_BYTES_PER_MS);
  try {
    const response = await fetch(url, { ...options, signal: abort.signal });
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), DOWNLOAD_MS);
    return [response, new Uint8Array(await response.arrayBuffer())];
  } finally {
    clearTimeout(timer);
  }
}

Object.assign(globalThis, {
  escalafonGitHub: {
    /**
     * @param {string} token
     * @param {string} method
     * @param {string} path
     * @param {string} accept
     * @param {string | undefined} body
     * @returns {Promise<[number, string]>} the status and the text
     */
    async send(token, method, path, accept, body) {
      if (Date.now() < quietUntil) return [429, ""];
      const [response, bytes] = await fetchInTime(`${GITHUB_API}/${path.slice(1)}`, {
        method,
        body,
        headers: { authorization: `Bearer ${token}`, accept, ...(body && { "content-type": "application/json" }) },
        // GitHub lets a browser reuse an answer for a minute, and a backup's must not stay on the disk.
        cache: "no-store",
        credentials: "omit",
        // An older browser would carry the token to wherever a redirect leads.
        redirect: "manual",
      });
      if (response.type === "opaqueredirect") return [301, ""];
      const text = new TextDecoder().decode(bytes);
      const isLimited = response.status === 429 || (response.status === 403 && /rate limit/i.test(text));
      if (isLimited) quietUntil = endOfRateLimit(response.headers);
      return [response.status, text];
    },

    /**
     * One of the app's own files, to publish it, or one of the club's site. No token goes with it.
     * @param {string} url
     * @param {string | undefined} integrity
     * @returns {Promise<Uint8Array | null>} null if the site does not have it
     */
    async webFile(url, integrity) {
      // An integrity check holds the answer back until all of it has come, which may take long.
      if (integrity) return new Uint8Array(await (await fetch(url, { integrity, cache: "no-cache" })).arrayBuffer());
      const [response, bytes] = await fetchInTime(url, { cache: "no-cache" });
      return response.ok ? bytes : null;
    },
  },
});
