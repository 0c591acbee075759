// Players' messages, sent more than once, late, together, or from a place that nobody else can reach.
import { test } from "./host.js";
import { addPlayer, createClub, download, expectReceipt, expectSaved, linkIn, on, save, visit } from "./office.js";
import { expect, field, press } from "./support.js";

/** A club of Ana and Beto with its site, and Ana's phone on the report form. */
async function clubWithSite(page, host, device) {
  await createClub(page, "Jueves");
  for (const name of ["Ana", "Beto"]) await addPlayer(page, name);
  await visit(page, "Publish");
  await field(page, "The site's address").fill(host.url("club"));
  host.upload("club", await download(page, "Download my site"));
  const phone = await device();
  await phone.goto(`${host.url("club")}#/report`);
  await field(phone, "I am").selectOption("Ana · Player 101");
  await field(phone, "Clock").fill("10+5");
  return phone;
}

async function reportWin(phone, color) {
  for (const [label, option] of [["Opponent", "Beto · Player 102"], ["I had", color], ["My result", "Win"]]) await field(phone, label).selectOption(option);
  await press(phone, "Write the message");
  return phone.getByTestId("message").textContent();
}

test("three wins from one open form are three reports, also when pasted at once and twice", async ({ page, host, device }) => {
  const phone = await clubWithSite(page, host, device);
  const messages = [];
  for (const color of ["White", "Black", "White"]) messages.push(await reportWin(phone, color));
  await press(phone, "Report another game");
  await field(phone, "Clock").fill("-");
  for (const [label, option] of [["Opponent", "Beto · Player 102"], ["I had", "White"], ["My result", "Win"]]) await field(phone, label).selectOption(option);
  await press(phone, "Write the message");
  await expect(phone.getByText("without a clock does not count")).toBeVisible();

  await visit(page, "Reported games");
  await page.getByText("Paste a player's message").click();
  await page.locator("textarea").fill(messages.join("\n"));
  for (const outcome of [/Saved/, /already been received/]) {
    await press(page, "Open it");
    await expect(page.getByTestId("received").getByRole("listitem")).toHaveText([outcome, outcome, outcome]);
  }
  await expect(page.getByRole("link", { name: /not been told yet/ })).toHaveCount(3);
});

test("a report that was undone comes back, and late and further disputes reach the organiser", async ({ page, host, device }) => {
  const phone = await clubWithSite(page, host, device);
  await reportWin(phone, "White");
  const report = await linkIn(phone);
  await page.goto(report);
  await press(page.getByTestId("saved"), "Undo");
  await expectReceipt(page, "Undone");
  await page.goto(report);
  await expectSaved(page);
  await save(page, "Write the opponent's notice");
  const beto = await device("2027-01-02");
  await beto.goto(await linkIn(page));
  await on(page, "2027-01-02");
  await expect(page.getByTestId("state")).toContainText("Accepted by silence");

  await press(beto, "That is not what happened");
  await field(beto, "Result").selectOption("Beto won");
  await field(beto, "Date").fill("2027-02-01");
  await press(beto, "Write the message");
  await expect(beto.getByText("not come yet")).toBeVisible();
  await field(beto, "Date").fill("2026-12-25");
  for (const words of ["I was away.", "Ask Caro."]) {
    await beto.locator("textarea").fill(words);
    await press(beto, "Write the message");
    await page.goto(await linkIn(beto));
    await expect(page.locator(".quoted").first()).toContainText(words);
  }
  await expect(page.getByText("The dispute came late")).toBeVisible();
  await expect(page.locator(".quoted").first()).toContainText("I was away.");
  await save(page, "Confirm Beto's version");
  await expect(page.getByTestId("outcome")).toContainText("Beto's version stands: Ana – Beto 0-1");

  await page.getByText("The dispute seems to be in bad faith").click();
  await page.locator("textarea").fill("Caro saw it.");
  await page.locator("details").getByRole("button").click();
  await expect(page.getByTestId("charge").getByRole("link", { name: "WhatsApp" })).toHaveAttribute("href", /Caro%20saw%20it/);
  await visit(page, "Reported games");
  await expect(page.getByRole("link", { name: /Ana – Beto/ })).toContainText("0-1");
});

test("answering a sign-up keeps what was typed in the player's form", async ({ page, host, device }) => {
  const phone = await clubWithSite(page, host, device);
  await phone.goto(`${host.url("club")}#/sign-up`);
  for (const [label, text] of [["Name", "Caro"], ["Date of birth", "1950-01-01"]]) await field(phone, label).fill(text);
  await field(phone, "I accept the club's terms").check();
  await press(phone, "Write the message");
  await page.goto(await linkIn(phone));
  await field(page, "Phone").fill("787 555 0100");
  await press(page, "I have answered");
  await expect(page.getByRole("button", { name: "I have answered" })).toHaveCount(0);
  await expect(field(page, "Phone")).toHaveValue("787 555 0100");
});

test("an app on 127.0.0.1 puts that address in no message", async ({ device, baseURL }) => {
  const page = await device(undefined, { baseURL: baseURL.replace("app.localhost", "127.0.0.1") });
  await createClub(page, "Jueves");
  for (const name of ["Ana", "Beto"]) await addPlayer(page, name);
  await visit(page, "Reported games", "Write down");
  for (const [label, text] of [["Date", "2026-12-25"], ["Clock", "10+5"]]) await field(page, label).fill(text);
  for (const [label, name] of [["White", "Ana"], ["Black", "Beto"]]) {
    await field(page, label).fill(name);
    await page.locator(".picker").getByRole("button", { name: new RegExp(`^${name}`) }).click();
  }
  await field(page, "Result").selectOption("1-0");
  await save(page);
  await page.getByRole("link", { name: /Ana – Beto/ }).click();
  await save(page, "Write the opponent's notice");
  await expect(page.getByTestId("message")).toHaveText(/^Jueves: Ana has reported this game: Ana – Beto 1-0, 25 Dec 2026\. Please tell us by 1 Jan 2027 [a-z ]+\.$/);
  await visit(page, "Publish", "Poster");
  await expect(page.getByText("The poster has no QR code")).toBeVisible();
});
