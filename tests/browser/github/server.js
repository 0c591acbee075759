// The stand-in as a server on this machine, for a client that is not a browser.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** Serves the API under /api, and the site at the root. Gives the API's address and a way to stop. */
export async function listen(github, port) {
  github.domain = `127.0.0.1:${port}`;
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const url = new URL(request.url.replace(/^\/api\//, "/"), `http://${github.domain}`);
    const body = JSON.parse((await text(request)) || "null");
    const answer = request.url.startsWith("/api/") ? await github.answerApi({ url, method, headers, body }) : github.answerPages(url);
    if (answer) response.writeHead(answer.status, answer.headers).end(answer.body);
    else response.destroy();
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { address: `http://${github.domain}/api`, stop: () => once(server.close(), "close") };
}
