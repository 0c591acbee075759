import { backup, createClub, download, expectSaved, more, pick, save, startSwiss, visit } from "./office.js";
import { expect, expectAccessible, field, keep, open, press, test, typed } from "./support.js";

const ROSTER = `name,rating,birth_date
Ana Ruiz,1700,1950-04-02
Leo Secreto,1600,2015-04-17
Eva Luz eva@example.org,1500,
Eva Paz,1400,
`;
const question = (page) => page.getByTestId("minors").filter({ visible: true });

async function clubWithAChild(page) {
  await open(page, typed("club.csv", ROSTER));
  await keep(page);
}

async function addChild(page, name) {
  await visit(page, "Players", "Add a player");
  await field(page, "Name").fill(name);
  await field(page, "Date of birth").fill("2016-01-01");
  await save(page);
}

/** The page's text as the browser lays it out for a printer. */
async function onPaper(page) {
  await page.evaluate(() => addEventListener("beforeprint", () => (window.printed = document.title + document.body.textContent), { once: true }));
  await page.pdf();
  return page.evaluate(() => window.printed);
}

test("the club is asked once how to name its children, before any way to publish", async ({ page }) => {
  await clubWithAChild(page);
  await visit(page, "Print the wall list");
  await expect(question(page)).toContainText("Leo Secreto");
  await expect(page.locator(".wall")).toHaveCount(0);
  await visit(page, "Publish");
  await expect(field(question(page), "By their initials")).toBeChecked();
  await expect(page.getByRole("button", { name: "Download my site" })).toHaveCount(0);
  await expectAccessible(page);
  await save(page, "Save and continue");
  await expect(page.getByTestId("public")).toContainText("Ana Ruiz · L. S. · Eva Luz · Eva Paz");
  await expect(page.getByText("1 name holds an e-mail address")).toBeVisible();
  await press(page.getByTestId("saved"), "Undo");
  await save(page, "Save and continue");

  await addChild(page, "Teo Gil");
  await visit(page, "Players", "Teo");
  await expect(page.getByText("In public they are “T. G.” while they are under 18")).toBeVisible();
  await visit(page, "Publish");
  await expect(page.getByTestId("public")).toContainText("T. G.");
  await page.getByText("Players under 18: By their initials").click();
  await field(page, "By their full names").check();
  await press(question(page), "Save");
  await expect(page.getByTestId("public")).toContainText("Leo Secreto · Eva Luz · Eva Paz · Teo Gil");
});

test("the night's message, and a night or a tournament on paper, have the public names", async ({ page }) => {
  await clubWithAChild(page);
  await visit(page, "Club night");
  for (const name of ["Ana Ruiz", "Leo Secreto", "Eva Luz eva@example.org"]) await field(page, name).check();
  await field(page, "Clock").fill("10+5");
  await press(page, "Pair 3 players");
  await expectSaved(page);
  await press(page, "Print");
  await expect(question(page)).toBeVisible();
  await page.reload();
  await more(page, "Send the boards as a message");
  await expect(page.getByTestId("message")).toHaveCount(0);
  await save(page, "Save and continue");
  await expect(page.getByTestId("message")).toContainText("L. S.");
  await expect(page.getByTestId("message")).not.toContainText(/Secreto|@/);
  expect(await onPaper(page)).not.toMatch(/Secreto|@/);

  await startSwiss(page);
  await press(page, "Print");
  await expect(page.getByText("On paper, players have their public names")).toBeVisible();
  const printed = await onPaper(page);
  expect(printed).toContain("L. S.");
  expect(printed).not.toMatch(/Secreto|@/);
  await expect(page.locator(".boards").first()).toContainText("Leo Secreto");
  await field(page, "Full names, for the club's own use").check();
  expect(await onPaper(page)).toContain("Leo Secreto");
  await press(page.getByRole("dialog"), "Close");
  expect(await onPaper(page), "once the warning has gone").not.toMatch(/Secreto|@/);
});

test("the browser's own menu prints the ranking and a history with the public names", async ({ page }) => {
  await clubWithAChild(page);
  await visit(page, "Ranking");
  await expect.poll(() => onPaper(page)).toContain("L. S.");
  expect(await onPaper(page)).not.toMatch(/Secreto|@/);
  await page.getByRole("link", { name: "Leo Secreto" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Leo Secreto");
  await expect.poll(() => onPaper(page)).not.toContain("Secreto");
});

test("an export has the public names unless the club asks for its own, and is told what that holds", async ({ page }) => {
  await clubWithAChild(page);
  await visit(page, "Export");
  await expect(question(page)).toBeVisible();
  const usual = (await download(page, "Game file")).buffer.toString();
  expect(usual).toContain("L. S.");
  expect(usual).not.toMatch(/Secreto|@/);
  await field(page, "Full names, for the club's own use").check();
  await expect(page.getByText("Do not publish them")).toBeVisible();
  await expectAccessible(page);
  const own = await download(page, "Game file");
  expect(own.name).toMatch(/-private\.json$/);
  expect(own.buffer.toString()).toContain("Leo Secreto");
});

test("after a join, the box for initials is ticked and can be turned off", async ({ page }) => {
  await createClub(page, "Jueves");
  for (const name of ["Ana Paz", "Anita"]) {
    await visit(page, "Players", "Add a player");
    await field(page, "Name").fill(name);
    await field(page, "Publish them under their initials").setChecked(name === "Anita");
    await save(page);
  }
  await visit(page, "Players", "Ana Paz");
  await more(page, "Join with a duplicate record");
  await pick(page, "The other record", "Anita");
  await press(page, "See what changes");
  await save(page, "Merge the two");
  await expect(page.getByText("In public they are “A. P.”")).toBeVisible();
  await expect(field(page, "Publish them under their initials")).toBeChecked();
  await field(page, "Publish them under their initials").uncheck();
  await save(page);
  await expect(page.getByText("In public they are")).toHaveCount(0);
  await expect(field(page, "Publish them under their initials")).not.toBeChecked();
});

test("erasing shows the notes that may name the person, and removes those that are ticked", async ({ page }) => {
  await clubWithAChild(page);
  await visit(page, "Players", "Ana");
  await more(page, "Adjust the rating by hand");
  for (const reason of ["Luz was late", "Eva cheated", "Eva paid"]) {
    await field(page, "Points to add, or with - to take off").fill("5");
    await field(page, "Reason (private)").fill(reason);
    await save(page, "Save the adjustment");
  }
  await visit(page, "Players", "Eva Luz");
  await more(page, "Erase this person");
  await field(page, "I understand that it cannot be undone").check();
  await expect(page.getByTestId("erased-texts")).toContainText("Luz was late");
  await field(page, "Note about Ana Ruiz: Eva cheated").check();
  await expectAccessible(page);
  await save(page, "Erase for good");
  const file = (await backup(page)).buffer.toString();
  expect(file).not.toMatch(/Luz|cheated/);
  expect(file).toContain("Eva paid");
});
