import { expect, press, test } from "./support.js";

const CALCULATION = "#/calc?rating=1843";

test("a calculation's link is copied, and the page says so", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(CALCULATION);
  await press(page, "Copy the link");
  await expect(page.getByText("Copied. The link opens this same calculation.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^http.*rating=1843/);
});

test("a link that the browser refuses to copy is shown instead", async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await page.goto(CALCULATION);
  await press(page, "Copy the link");
  await expect(page.getByRole("status").filter({ hasText: /did not copy it.*http.*rating=1843/ })).toBeVisible();
  await expect(page.getByText("Copied.")).toHaveCount(0);
});
