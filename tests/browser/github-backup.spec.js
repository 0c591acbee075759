import { backingUp, backUp, comeOnline, connect, publish, restore } from "./github/organiser.js";
import { SITE, test } from "./github/stand-in.js";
import { addPlayer, backup, clubWithAGame, expectGames, expectSaved, linkIn, more, on, openResults, save, visit, win } from "./office.js";
import { expect, expectAccessible, field, press } from "./support.js";

async function enter(page, white, black) {
  await openResults(page);
  await win(page, white, black);
  await visit(page, "Club");
}

test("a change is backed up by itself, and a new phone gets the club and its site from the token alone", async ({ page, github, device }) => {
  await clubWithAGame(page);
  await connect(page);
  await publish(page);
  await addPlayer(page, "Caro", { Phone: "787-555-0101" });
  await visit(page, "Club");
  await expect(backingUp(page)).toContainText("has all that is here", { timeout: 45_000 });
  await expect(page.getByTestId("backup")).toHaveText("The backup of 25 Dec 2026 has everything.");
  await expectAccessible(page);
  const lost = await backup(page);
  await page.close();

  const phone = await github.serve(await device());
  await restore(phone, "Jueves");
  expect((await backup(phone)).buffer.toString()).toBe(lost.buffer.toString());
  await on(phone, "2027-01-28");
  await enter(phone, "Caro", "Ana");
  await visit(phone);
  await publish(phone);
  await visit(phone, "Club");
  await expect(phone.getByTestId("backup")).toHaveText("The backup of 28 Jan 2027 has everything.");
});

test("two devices that write at once converge", async ({ page, github, device }) => {
  await clubWithAGame(page);
  await connect(page);
  await backUp(page);
  const other = await github.serve(await device());
  await restore(other, "Jueves");

  // Neither may move the branch until both have made their commit on the same parent.
  const waiting = [];
  github.interfere = (call) => (call.startsWith("PATCH") && waiting.length < 2 ? new Promise((go) => waiting.push(go) === 2 && waiting.forEach((go) => go())) : undefined);
  await Promise.all([enter(page, "+Caro", "Ana"), enter(other, "+Dani", "Beto")]);
  await Promise.all([backUp(page), backUp(other)]);
  await expect.poll(() => github.log.filter((call) => call.startsWith("PATCH")).map((call) => call.slice(-3))).toEqual(["200", "422", "200"]);
  for (const volunteer of [page, other]) {
    await volunteer.reload();
    await expectGames(volunteer, 3);
  }
  expect((await backup(page)).buffer.toString()).toBe((await backup(other)).buffer.toString());
});

test("the home page says when the backup is behind, and nothing goes to a repository that has become public", async ({ page, github }) => {
  await clubWithAGame(page);
  await connect(page);
  await backUp(page);
  github.interfere = () => "cut";
  await on(page, "2027-01-07");
  await enter(page, "+Caro", "Ana");
  await expect(backingUp(page)).toContainText("GitHub cannot be reached");
  await expect(page.getByTestId("backup")).toContainText(/1 change.*25 Dec 2026/);
  await visit(page);
  await expect(page.getByTestId("to-do")).toContainText("GitHub cannot be reached");

  github.interfere = () => undefined;
  github.backup.isPrivate = false;
  await comeOnline(page);
  await expect(backingUp(page)).toContainText("utuado/club-backup is not private");
  expect([...github.backup.objects.values()].filter((object) => Buffer.isBuffer(object) && object.includes("Caro"))).toEqual([]);

  github.backup.isPrivate = true;
  await backUp(page);
  await expect(page.getByTestId("backup")).toHaveText("The backup of 7 Jan 2027 has everything.");
});

test("an erasure replaces the backup's history, and reaches the other device", async ({ page, github, device }) => {
  await clubWithAGame(page);
  await connect(page);
  await backUp(page);
  const other = await github.serve(await device());
  await restore(other, "Jueves");
  expect(github.backup.everHad("Beto")).toBe(true);

  await visit(page, "Players", "Beto");
  await more(page, "Erase this person");
  await expect(page.getByText("GitHub may still keep those")).toBeVisible();
  await field(page, "I understand that it cannot be undone").check();
  await press(page, "Erase for good");
  await expect(page.getByTestId("saved")).toContainText("Saved");
  await backUp(page);
  expect(github.backup.everHad("Beto")).toBe(false);

  await enter(other, "+Caro", "Ana");
  await backUp(other);
  expect([github.backup.everHad("Caro"), github.backup.everHad("Beto"), (await backup(other)).buffer.includes("Beto")]).toEqual([true, false, false]);
});

test("a link is opened only after the other volunteer's work is fetched, or the organiser has chosen to go without", async ({ page, github, device }) => {
  await clubWithAGame(page);
  await connect(page);
  await publish(page);
  const other = await github.serve(await device());
  await restore(other, "Jueves");
  const player = await github.serve(await device());
  // Each is opened with the page in sight all along, so that nothing else fetches the backup.
  async function reportGuest(name, digit) {
    await player.goto(`${SITE}#/ranking`);
    await player.goto(`${SITE}#/report`);
    await field(player, "I am").selectOption("Ana · Player 101");
    await field(player, "Opponent").selectOption("new");
    await field(player, "Their name").fill(name);
    await field(player, "E-mail").fill(`${name}@example.org`);
    await field(player, "Phone").fill(`787 555 010${digit}`);
    await field(player, "I had").selectOption("White");
    await field(player, "My result").selectOption("Win");
    await field(player, "Clock").fill("10+5");
    await press(player, "Write the message");
    return linkIn(player);
  }
  const links = [await reportGuest("Caro", 1), await reportGuest("Dani", 2)];

  await page.goto(links[0]);
  await expectSaved(page);
  await save(page, "Write the opponent's notice");
  await player.goto(await linkIn(page));
  await backUp(page);
  await other.goto(links[1]);
  await expectSaved(other);
  await visit(other, "Players");
  await expect(other.getByRole("link", { name: /^Dani/ })).toContainText("104");

  await press(player, "Accept");
  github.interfere = () => "cut";
  await other.goto(await linkIn(player));
  await expect(other.getByRole("alert")).toContainText("has not been opened yet");
  await expectAccessible(other);
  await press(other, "Open it without the backup");
  await expect(other.getByTestId("state")).toContainText("Accepted");
});
