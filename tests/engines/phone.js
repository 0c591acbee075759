// What a person does in one engine's browser. WebDriver waits for nothing, so each step here waits for what it needs.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { By, error } from "selenium-webdriver";

import { test as base } from "../browser/host.js";
import { expect } from "../browser/support.js";
import { launch } from "./engines.js";

/** The page is still being drawn, and the step has not been taken. */
const NOT_YET = [error.NoSuchElementError, error.StaleElementReferenceError, error.ElementNotInteractableError, error.ElementClickInterceptedError];
const SOON = { intervals: [50, 100] };

const labelled = (label) => `//*[@id=//label[normalize-space()="${label}"]/@for or @aria-label="${label}"]`;

/** Runs in the page. The driver would scroll only as far as the bar of places, and would miss what is still moving. */
function bringToRest(element, done) {
  const places = [];
  (function look() {
    element.scrollIntoView({ block: "center" });
    places.unshift(`${scrollY} ${JSON.stringify(element.getBoundingClientRect())}`);
    if (places[0] === places[1] && places[0] === places[2]) done();
    else requestAnimationFrame(look);
  })();
}

class Phone {
  constructor(engine, options) {
    Object.assign(this, { engine, options });
  }

  async start() {
    Object.assign(this, await launch(this.engine, this.options));
  }

  async restart() {
    await this.quit();
    await this.start();
  }

  async goto(url) {
    // A change of the hash alone would load nothing.
    await this.driver.get("about:blank");
    await this.driver.get(url);
  }

  evaluate = (script, ...args) => this.driver.executeScript(script, ...args);

  async act(xpath, action) {
    const attempt = async () => {
      try {
        const element = await this.driver.findElement(By.xpath(`(${xpath})[not(@disabled or ancestor-or-self::*[@hidden] or ancestor::dialog[not(@open)])]`));
        await this.driver.executeAsyncScript(bringToRest, element);
        await action(element);
        return "done";
      } catch (failure) {
        if (NOT_YET.some((kind) => failure instanceof kind)) return `${failure}`;
        throw failure;
      }
    };
    await expect.poll(attempt, { ...SOON, message: xpath }).toBe("done");
  }

  click = (xpath) => this.act(xpath, (element) => element.click());
  press = (name, within = "") => this.click(`${within}//button[normalize-space()="${name}" or @aria-label="${name}"]`);
  follow = (beginning) => this.click(`//a[starts-with(normalize-space(), "${beginning}")]`);
  choose = (label, option) => this.click(`${labelled(label)}//option[normalize-space()="${option}"]`);
  upload = (file) => this.act("//input[@type='file']", (input) => input.sendKeys(file));

  fill(label, text) {
    return this.act(labelled(label), async (input) => {
      await this.evaluate((input) => (input.focus(), input.select()), input);
      await input.sendKeys(text);
    });
  }

  /** Presses the button, and gives the zip that the browser saves. */
  async downloadZip(button) {
    await this.press(button);
    const { downloads } = this.options;
    // Each engine writes to another name first, and Firefox holds this one with an empty file.
    const saved = () => readdirSync(downloads).filter((name) => name.endsWith(".zip") && statSync(join(downloads, name), { throwIfNoEntry: false })?.size);
    await expect.poll(saved, SOON).toHaveLength(1);
    return { buffer: readFileSync(join(downloads, saved()[0])) };
  }

  /** For an expectation about the texts of all that is on show and matches. */
  expectTexts(selector) {
    const read = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length).map((one) => one.textContent.trim());
    return expect.poll(() => this.evaluate(read, selector), { ...SOON, message: selector });
  }

  expectTrue = (script) => expect.poll(() => this.evaluate(script), { ...SOON, message: `${script}` }).toBe(true);
}

export const test = base.extend({
  phone: async ({ baseURL, viewport }, use, info) => {
    const [profile, downloads] = ["profile", "downloads"].map((name) => info.outputPath(name));
    for (const folder of [profile, downloads]) mkdirSync(folder, { recursive: true });
    let output = "";
    const log = (text) => (output += text);
    const phone = new Phone(info.project.name, { port: Number(new URL(baseURL).port) + 10, profile, downloads, viewport, log });
    await phone.start();
    await use(phone);
    try {
      if (info.status !== "passed") {
        await info.attach("output", { body: output });
        writeFileSync(info.outputPath("screen.png"), await phone.driver.takeScreenshot(), "base64");
      }
    } finally {
      await phone.quit();
    }
    expect(output.split("\n").filter((line) => /panicked|Content.Security.Policy/.test(line))).toEqual([]);
  },
});
