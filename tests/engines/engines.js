// How each engine is started, with a profile that outlasts it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

import { expect } from "@playwright/test";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";

import { onPath } from "../browser/programs.js";

/** Each gives a WebDriver session. `run` starts a program that ends with the browser. */
const ENGINES = {
  async webkit({ port, profile, downloads, viewport, run }) {
    // It has no headless mode. Xvfb names a free display when it is ready.
    const [display] = await once((await run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"])).stdout, "data");
    const env = { DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
    await run("WebKitWebDriver", [`--port=${port}`], env);
    const args = ["-m", join(import.meta.dirname, "webkit-window.js"), profile, downloads, `${viewport.width}`, `${viewport.height}`];
    return connect(port, { "webkitgtk:browserOptions": { binary: onPath("gjs"), args } });
  },

  async firefox({ port, profile, downloads, viewport, run }) {
    await run("geckodriver", [`--port=${port}`, `--websocket-port=${port + 1}`, `--marionette-port=${port + 2}`]);
    const prefs = {
      "intl.accept_languages": "en-GB",
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "devtools.console.stdout.content": true,
      // Firefox would otherwise call its maker's services. It resolves *.localhost by itself.
      "network.dns.disabled": true,
      "network.proxy.type": 0,
    };
    const binary = process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");
    const driver = await connect(port, { webSocketUrl: true, "moz:firefoxOptions": { binary, args: ["-headless", "-profile", profile], prefs } });
    // Its window cannot be as narrow as a phone.
    await (await driver.getBidi()).send({ method: "browsingContext.setViewport", params: { context: await driver.getWindowHandle(), viewport } });
    return driver;
  },
};

async function connect(port, capabilities) {
  const address = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${address}/status`)).toPass({ intervals: [50], timeout: 30_000 });
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), new Capabilities(capabilities));
  await driver.getSession();
  return driver;
}

/** Gives the driver, and `quit`, which ends once the browser and all that it started have gone. `log` is given all that they print. */
export async function launch(engine, { log, ...options }) {
  const programs = [];
  async function run(command, args, env) {
    const program = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
    await once(program, "spawn");
    for (const stream of [program.stdout, program.stderr]) stream.on("data", log);
    // The browser's processes share the driver's output, which closes when the last of them ends.
    programs.unshift({ program, closed: once(program, "close") });
    return program;
  }
  async function endPrograms() {
    for (const { program } of programs) program.kill();
    await Promise.all(programs.map(({ closed }) => closed));
  }
  try {
    const driver = await ENGINES[engine]({ ...options, run });
    return { driver, quit: () => driver.quit().finally(endPrograms) };
  } catch (error) {
    await endPrograms();
    throw error;
  }
}
