// The service around Utuado's rules: a game from the board to the site, a newcomer's number, and the club's own words.
import { connect, expectPublishing } from "./github/organiser.js";
import { SITE, test as withGitHub } from "./github/stand-in.js";
import { test } from "./host.js";
import { addPlayer, createClub, download, expectReceipt, linkIn, on, save, visit } from "./office.js";
import { expect, expectAccessible, expectRanking, field, follow, press, setDay } from "./support.js";

const CLUB_PHONE = "+1 787 555 0100";
const BETOS_PHONE = "+1 787 555 0102";

async function clubOfTwo(page) {
  await createClub(page, "Utuado Chess Club");
  await addPlayer(page, "Ana");
  await visit(page, "Players", "Add a player");
  await field(page, "Name").fill("Beto");
  await page.locator("main summary").first().click();
  await field(page, "Phone").fill(BETOS_PHONE);
  await save(page);
  await visit(page, "Crest, colour");
  await field(page, "The club's phone").fill(CLUB_PHONE);
  await field(page, "The name of the club's rating").fill("Rating Otoaeño");
  await save(page);
}

async function upload(page, host) {
  await visit(page, "Publish");
  await field(page, "The site's address").fill(host.url("club"));
  host.upload("club", await download(page, "Download my site"));
}

/** Gives the link for the opponent. */
async function report(phone, { me = "Ana · Player 101", opponent = "Beto · Player 102", result = "Win" } = {}) {
  for (const [label, option] of [["I am", me], ["Opponent", opponent], ["I had", "White"], ["My result", result]]) await field(phone, label).selectOption(option);
  await field(phone, "Clock").fill("10+5");
  await press(phone, "Write the message");
  return linkIn(phone, "hand-over");
}

async function accept(phone, link) {
  await phone.goto(link);
  await press(phone, "Accept");
  return linkIn(phone);
}

// Glickman's formulas give two newcomers 1162 and 838 after one game.
withGitHub("an agreed game goes from the board to the live site with one message and two taps", async ({ page, github, device }) => {
  test.slow();
  await clubOfTwo(page);
  await connect(page);
  await field(page, "Publish by itself after results and confirmations").check();
  await expectPublishing(page, "The site has everything");
  await page.goto("about:blank");

  const [ana, beto] = [await github.serve(await device()), await github.serve(await device())];
  await ana.goto(`${SITE}#/report`);
  const handedOver = await report(ana);
  await expect(ana.getByRole("img", { name: "QR code" }).first()).toBeVisible();
  const message = await accept(beto, handedOver);
  await expect(beto.getByRole("link", { name: "WhatsApp" })).toHaveAttribute("href", /^https:\/\/wa\.me\/17875550100\?/);

  // The game is played well after the first publication.
  await page.clock.setFixedTime("2026-12-25T20:00:00");
  await page.goto(message);
  await expect(page.getByTestId("sender")).toHaveText(`Anyone can write such a link. It should have come from Beto: ${BETOS_PHONE}`);
  await expect(page.getByRole("button", { name: "Confirm the game" })).toBeInViewport();
  await press(page, "Confirm the game");
  await expectPublishing(page, "The site has everything");
  await ana.goto(`${SITE}#/ranking`);
  await ana.reload();
  await expectRanking(ana, ["Ana 1162", "Beto 838"]);
  await expect(ana.getByRole("heading", { level: 1 })).toHaveText("Rating Otoaeño");
  await expect(ana.getByText("Over 10 and under 60 minutes each")).toBeVisible();
  expect(await ana.getByRole("row", { name: /Ana/ }).innerText()).toMatch(/#101\s*1 game/);
});

test("several agreed games are confirmed at once, and cut, changed or repeated links change nothing", async ({ page, host, device }) => {
  test.slow();
  await clubOfTwo(page);
  await upload(page, host);
  const [ana, beto] = [await device(), await device()];
  await ana.goto(`${host.url("club")}#/report`);
  const messages = [];
  for (const [date, result] of [["2026-12-22", "Win"], ["2026-12-23", "Win"], ["2026-12-24", "Loss"]]) {
    await field(ana, "Date").fill(date);
    const link = await report(ana, { result });
    for (const broken of [link.slice(0, -3), link.replace("color=white", "color=black")]) {
      await beto.goto(broken);
      await expect(beto.getByRole("alert")).toBeVisible();
      await expect(beto.getByRole("button", { name: "Accept" })).toHaveCount(0);
    }
    messages.push(await accept(beto, link));
  }
  for (const message of messages) {
    await page.goto(message);
    await expectReceipt(page, "Saved");
  }
  await expect(page.getByTestId("sender")).toContainText("Beto did not lose this game");
  for (const again of [messages[0], await linkIn(ana)]) {
    await page.goto(again);
    await expectReceipt(page, "already");
  }

  await follow(page, "Reported games");
  await expectAccessible(page);
  await press(page, "Confirm those ticked (2)");
  await expect(page.getByRole("link", { name: /Confirmed/ })).toHaveCount(2);
  await page.getByRole("link", { name: /Accepted/ }).click();
  await press(page, "It did not come from Beto");
  await expect(page.getByTestId("state")).toHaveText("The opponent has not been told yet");
  await page.reload();
  await expect(page.getByRole("button", { name: "Both told me" })).toBeInViewport({ ratio: 1 });
  await press(page, "Both told me: confirm");
  await expect(page.getByTestId("state")).toHaveText("Confirmed");
});

test("a disputed game comes with both accounts, and a dispute of day 7 that is opened on day 8 is not late", async ({ page, host, device }) => {
  await clubOfTwo(page);
  await upload(page, host);
  const [ana, beto] = [await device(), await device()];
  const dispute = async (link) => {
    await beto.goto(link);
    await press(beto, "That is not what happened");
    await field(beto, "Result").selectOption("Draw");
    await press(beto, "Write the message");
    await expect(beto.getByTestId("recipient")).toContainText(CLUB_PHONE);
    return linkIn(beto);
  };
  await ana.goto(`${host.url("club")}#/report`);
  await page.goto(await dispute(await report(ana)));
  await expect(page.locator(".versions .differs")).toHaveText([/1-0/, /½-½/]);

  await field(ana, "Date").fill("2026-12-24");
  await report(ana);
  await page.goto(await linkIn(ana));
  await press(page, "Write the opponent's notice");
  const notice = await linkIn(page);
  await setDay(beto, "2027-01-01");
  const answer = await dispute(notice);
  await on(page, "2027-01-02");
  await page.goto(answer);
  await expect(page.getByText("The dispute is dated 1 Jan 2027, which is in time")).toBeVisible();
  await expect(page.getByText("came late")).toHaveCount(0);
});

test("a newcomer gets their number on the spot, and reports a game before the site has them", async ({ page, host, device }) => {
  await clubOfTwo(page);
  await upload(page, host);
  const [caro, beto] = [await device(), await device()];
  await caro.goto(`${host.url("club")}#/sign-up`);
  await field(caro, "Name").fill("Caro");
  await field(caro, "Date of birth").fill("2014-05-01");
  await caro.getByLabel(/guardian/).fill("Luz");
  await field(caro, "I accept the club's terms").check();
  await press(caro, "Write the message");
  await expect(caro.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.goto(await linkIn(caro));
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();

  await caro.goto(await linkIn(page));
  await expect(caro.getByText("Your player number is 103.")).toBeVisible();
  await press(caro, "This is me: remember it");
  await caro.reload();
  await expect(field(caro, "I am").locator(":checked")).toHaveText("Caro · Player 103");
  await page.goto(await accept(beto, await report(caro, { me: "Caro · Player 103" })));
  await press(page, "Confirm the game");
  await follow(page, "Players");
  await expectRanking(page, ["Caro 1162", "Beto 838"]);
});

test("the club's own text is on its site, and markup in it stays text", async ({ page, host, device }) => {
  await clubOfTwo(page);
  await visit(page, "About the club");
  await field(page, "The text").fill("# Preguntas\n### ¿Cuenta la plaza?\n**Sí.** <img src=x onerror=alert(1)> [a](javascript:alert(1)) [b](https://club.test)");
  await save(page);
  await upload(page, host);
  const visitor = await device();
  await visitor.goto(host.url("club"));
  await visitor.locator("#top").waitFor();
  await expect(visitor.locator("footer")).toContainText(CLUB_PHONE);
  await follow(visitor, "Club");
  const text = visitor.locator(".club-text");
  await expect(text.locator("h2, h3, p")).toHaveText(["Preguntas", "¿Cuenta la plaza?", "Sí. <img src=x onerror=alert(1)> a b"]);
  await expect(text.locator("a, img")).toHaveText(["b"]);
  await expectAccessible(visitor);
});
