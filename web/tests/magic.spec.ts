// Building, DEMS and the count of order 5.

import { cell, cells, key, notice, sums, verdict } from "./magic";
import {
  expect,
  expectAccessible,
  expectToFitPhones,
  link,
  otherTab,
  test,
  unfinishedGames,
} from "./page";

test("a square is built and transformed", async ({ page }) => {
  await page.goto(link("magic/build", "8 1 6 / 3 5 7 / 4 9 2"));
  await key(page, "Rotate").click();
  await page.getByLabel("Number").fill("10");
  await key(page, "Add").click();
  await expect(sums(page)).toHaveText(Array(8).fill("45"));
  await page.reload();
  await expect(cells(page)).toHaveText("14 13 18 19 15 11 12 17 16".split(" "));
  await key(page, "Swap pairs of lines").click();
  await expect(notice(page)).toContainText(/^Swapping pairs of lines .* needs order 4/);
  await page.getByLabel("Number").fill("9000000000000000");
  await key(page, "Multiply").click();
  await expect(notice(page)).toContainText("too large");
  await key(page, "Undo").click();
  await expect(sums(page)).toHaveText(Array(8).fill("15"));

  await page.getByRole("spinbutton", { name: "Order" }).fill("6");
  await page.getByLabel("Method").selectOption("lux");
  await key(page, "Build").click();
  await page.getByLabel("Number").fill("2");
  for (const operation of await page.locator(".operations button").all()) await operation.click();
  await key(page, "Multiply").click();
  await expect(sums(page)).toHaveText(Array(14).fill("222"));

  await page.getByRole("spinbutton", { name: "Order" }).fill("1");
  await page.getByLabel("Method").selectOption("");
  await key(page, "Build").click();
  await expect(verdict(page)).toHaveText("Magic: normal.");
  await key(page, "Add").click();
  await key(page, "Rotate").click();
  await expect(cells(page)).toHaveText(["3"]);
  await expect(verdict(page)).toHaveText("Magic.");

  await page.getByLabel("Method").selectOption("lux");
  await page.getByRole("spinbutton", { name: "Order" }).fill("102");
  await key(page, "Build at random").click();
  await expect(sums(page).first()).toHaveText("530655");
  await page.getByLabel("First row").press("End");
  await expect(page.getByText(/Showing rows \d+ to 102 /)).toBeVisible();
  await expectAccessible(page);
});

test("a built square is whole in its first frame", async ({ page }) => {
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await page.goto("#magic/build");
  await expect(cells(page)).toHaveCount(25);
});

test("DEMS marks are set by hand and shuffled", async ({ page }) => {
  await page.goto(link("magic/dems", "1001"));
  await cell(page, 1, 2).click();
  await expect(verdict(page)).toHaveText("Unbalanced rows: 1, 4. Unbalanced columns: 2, 3.");
  await page.reload();
  await expect(cell(page, 4, 3)).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await page.getByLabel("Size").selectOption("12");
  await expect(cells(page)).toHaveCount(144);
  const before = await page.locator("tbody").innerText();
  await key(page, "Shuffle").click();
  await expect.poll(() => page.locator("tbody").innerText()).not.toBe(before);
  await expect(sums(page)).toHaveText(Array(26).fill("870"));
});

test("the count of order 5 shows progress, and can be cancelled and resumed", async ({ page }) => {
  await page.goto("#magic/count");
  await expectToFitPhones(page, key(page, "Count them"));
  const done = (): Promise<number> =>
    page.getByRole("progressbar").evaluate((bar: HTMLProgressElement) => bar.value);
  await page.locator(".lone button").click();
  await expect.poll(done).toBeGreaterThan(1);
  await page.locator(".lone").getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText(/Stopped early, with [1-9][\d,]+ found/)).toBeVisible();
  const stopped = await done();
  await expectAccessible(page);
  expect(await done()).toBe(stopped);
  await page.getByRole("link", { name: "DEMS" }).click();
  await page.getByRole("link", { name: "Count" }).click();
  await expect.poll(done).toBe(stopped);
  await key(page, "Go on").click();
  await expect.poll(done).toBeGreaterThan(stopped);
});

test("built squares and marks follow another tab, and are shelved by new ones", async ({
  page,
}) => {
  await page.goto(link("magic/build", "8 1 6 / 3 5 7 / 4 9 2"));
  await key(page, "Rotate").click();
  await expect(page.getByText("Applied: rotate.")).toBeVisible();
  const other = await otherTab(page, "#magic/build");
  await key(other, "Add").click();
  await expect(page.getByText("Applied: rotate, add 2.")).toBeVisible();
  await key(page, "Build").click();
  await expect(sums(page)).toHaveText(Array(8).fill("15"));

  await page.goto(link("magic/dems", "1001"));
  await cell(page, 1, 2).click();
  await other.goto("#magic/dems");
  await cell(other, 2, 1).click();
  await expect(cell(page, 2, 1)).toHaveAttribute("aria-pressed", "true");
  await key(page, "Clear").click();
  await expect(cell(page, 2, 1)).toHaveAttribute("aria-pressed", "false");
  await expect(await unfinishedGames(page)).toHaveText([/DEMS.*4 marks/, /Built.*2 steps/]);
});

test("on a phone, a built square and a DEMS are in sight with their keys", async ({ page }) => {
  await page.goto("#magic/build");
  await expectToFitPhones(page, page.getByRole("table"), key(page, "Build"), key(page, "Undo"));
  await page.goto(link("magic/dems", "10".repeat(18)));
  await expectToFitPhones(page, page.getByRole("table"), key(page, "Shuffle"), verdict(page));
});
