import type { Locator, Page } from "@playwright/test";

import { expect, expectAccessible, test, unpacked } from "./page";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const THREE = "2 7 . / . . . / . . .";
const PIECES =
  "22 2 16 / 4 9 . | 10 15 / 21 13 / . 6 | . 11 12 / 7 20 19 | 17 24 1 / 14 5 . | . 3 / 18 23 / . 25 / . 8";

const link = (path: string, p: string): string => `#${path}?${new URLSearchParams({ v: "1", p })}`;
const key = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const cell = (page: Page, row: number, column: number): Locator =>
  page.getByRole("button", { name: `Row ${row}, column ${column}:` });
const cells = (page: Page): Locator => page.locator(".slot > *");
const sums = (page: Page): Locator => page.locator(".sum b");
const verdict = (page: Page): Locator => page.locator(".verdict");
const notice = (page: Page): Locator => page.locator("#notices");

async function press(page: Page, keys: string): Promise<void> {
  for (const name of keys.split(" ")) await page.keyboard.press(name);
}

async function shared(page: Page): Promise<string> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await key(page, "Share").click();
  await expect(notice(page)).toContainText("copied");
  return unpacked(await page.evaluate(() => navigator.clipboard.readText()));
}

test("a fill-in puzzle is played, kept, shared and solved", async ({ page }) => {
  await page.goto(link("magic/play", THREE));
  await cell(page, 1, 3).click();
  await key(page, "9").click();
  await expect(key(page, "9")).toBeDisabled();
  await expect(page.locator(".sum.wrong")).toContainText("Row 1 sums to 18");
  await key(page, "Hint").click();
  await expect(verdict(page)).toHaveText("Row 1, column 3 is not 9.");
  await expectAccessible(page);
  expect(await shared(page)).toContain(link("magic/play", THREE));

  await page.goto(link("magic/play", "<img src=x> 2 . ."));
  await expect(notice(page)).toContainText("link is damaged");
  await page.reload();
  await expect(cell(page, 1, 3)).toHaveText("9");
  await cell(page, 1, 3).focus();
  await press(page, "6 ArrowDown 1 ArrowLeft 5 ArrowLeft 9 ArrowDown 4 ArrowRight 3");
  await key(page, "Hint").click();
  await expect(verdict(page)).toContainText("Solved!");

  await page.getByLabel("Size").selectOption("5");
  await key(page, "New puzzle").click();
  await expect(cells(page)).toHaveCount(25);
  const blank = page.locator(".slot > .entered").first();
  await blank.focus();
  await press(page, "2 3");
  await expect(blank).toHaveText("23");
  await key(page, "Finish").click();
  await expect(sums(page)).toHaveText(Array(12).fill("65"));
});

test("all squares of order 4 are found, scrolled and filtered", async ({ page }) => {
  await page.goto("#magic/all");
  await key(page, "Find them all").click();
  const total = page.locator(".total");
  const squares = page.getByRole("listbox").getByRole("option");
  await expect(total).toHaveText("7,040 squares found");
  await press(page, "End");
  await expect(page.getByRole("heading", { name: "Square 7,040" })).toBeVisible();
  await expect(cells(page)).toHaveText("16 15 2 1 5 3 14 12 4 10 7 13 9 6 11 8".split(" "));
  await page.getByRole("listbox").evaluate((list) => (list.scrollTop = list.scrollHeight / 2));
  await expect(page.locator("#square-3525")).toBeInViewport();
  expect(await squares.count()).toBeLessThan(100);
  await page.getByLabel("count once").check();
  await expect(total).toHaveText("880 squares found");
  await page.getByLabel("Class").selectOption("most-perfect");
  await expect(total).toHaveText("48 squares found");
  await expectAccessible(page);
});

test("a square is built and transformed", async ({ page }) => {
  await page.goto(link("magic/build", "8 1 6 / 3 5 7 / 4 9 2"));
  await key(page, "Rotate").click();
  await page.getByLabel("Number").fill("10");
  await key(page, "Add").click();
  await expect(sums(page)).toHaveText(Array(8).fill("45"));
  await page.reload();
  await expect(cells(page)).toHaveText("14 13 18 19 15 11 12 17 16".split(" "));
  await key(page, "Swap pairs of lines").click();
  await expect(notice(page)).toContainText("order");
  await key(page, "Undo").click();
  await expect(sums(page)).toHaveText(Array(8).fill("15"));

  await page.getByRole("spinbutton", { name: "Order" }).fill("6");
  await page.getByLabel("Method").selectOption("lux");
  await key(page, "Build").click();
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
  const done = (): Promise<number> =>
    page.getByRole("progressbar").evaluate((bar: HTMLProgressElement) => bar.value);
  await page.locator(".lone button").click();
  await expect.poll(done).toBeGreaterThan(1);
  await page.locator(".lone").getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText(/Stopped early, with [1-9][\d,]+ found/)).toBeVisible();
  const stopped = await done();
  await expectAccessible(page);
  expect(await done()).toBe(stopped);
  await key(page, "Go on").click();
  await expect.poll(done).toBeGreaterThan(stopped);
});

test("a link resumes its own game, and asks before it replaces another", async ({ page }) => {
  const other = link("magic/play", "8 1 . / . . . / . . .");
  await page.goto(link("magic/play", THREE));
  await cell(page, 1, 3).click();
  await key(page, "6").click();
  await page.goto(other);
  await key(page, "Keep my game").click();
  await expect(cell(page, 1, 3)).toHaveText("6");
  await page.goto(link("magic/play", THREE));
  await expect(cell(page, 1, 3)).toHaveText("6");
  await page.goto(other);
  await key(page, "Open the puzzle").click();
  await expect(cell(page, 1, 1)).toHaveText("8");
});

test.describe("on a phone, in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("a damaged save is told of, and costs no other game", async ({ page }) => {
    await page.goto(link("magic/play", THREE));
    await cell(page, 2, 2).tap();
    await key(page, "5").tap();
    await page.evaluate((puzzle) => {
      const poses = Array(5).fill({ turns: 0, at: { row: 0, column: 0 } });
      localStorage["kletka:pentamagic"] = JSON.stringify({ version: 1, data: { puzzle, poses } });
    }, PIECES);
    await page.goto("#pentamagic");
    await expect(notice(page)).toContainText("damaged");
    await expect(sums(page)).toHaveText(Array(12).fill("0"));
    await page.goto("#magic");
    await expect(cell(page, 2, 2)).toHaveText("5");
  });
});
