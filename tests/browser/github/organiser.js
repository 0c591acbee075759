// What an organiser does with GitHub, in their words.
import { expectClub, visit } from "../office.js";
import { expect, field, press } from "../support.js";
import { TOKEN } from "./stand-in.js";

/** The first publication sends the whole app through the test's interception. */
const LONG = { timeout: 40_000 };

export const publishing = (page) => page.getByTestId("publishing");
export const backingUp = (page) => page.getByTestId("github-backup");

export async function checkToken(page, { token = TOKEN, keep = true } = {}) {
  await field(page, "Token").fill(token);
  await field(page, "Keep the token on this device").setChecked(keep);
  await press(page, "Check the token");
}

export async function openConnection(page) {
  await visit(page, "Publish", "(Publish in one tap|The connection to GitHub)");
}

export async function connect(page, { backup = true, ...options } = {}) {
  await openConnection(page);
  await checkToken(page, options);
  if (!backup) await field(page, "Repository for the backup").selectOption("None");
  await press(page, "Connect");
  await expect(page.getByTestId("saved")).toContainText("Connected to GitHub");
}

export const expectPublishing = (page, words) => expect(publishing(page)).toContainText(words, LONG);

export async function publish(page, outcome = "Published. The site has everything.") {
  await press(page, "Publish now");
  await expectPublishing(page, outcome);
}

export async function backUp(page) {
  await visit(page, "Club");
  await press(page, "Back up now");
  await expect(backingUp(page)).toContainText("has all that is here");
}

export async function restore(page, club) {
  await page.goto("#/club");
  await page.getByText("Get my club from GitHub").click();
  await checkToken(page);
  await press(page, `Get ${club} (utuado/club-backup)`);
  await expectClub(page, club);
}

export const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
