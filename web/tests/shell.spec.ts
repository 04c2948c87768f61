import type { Page } from "@playwright/test";

import { expect, expectAccessible, test } from "./page";

const VIEWS = ["Sudoku", "Magic", "Pentamagic", "Battleship", "Bimaru", "Print"];

async function open(page: Page, view: string) {
  await page.locator("#views").getByRole("link", { name: view, exact: true }).click();
  await expect(page.locator(`.view.${view.toLowerCase()} button:visible`).first()).toBeVisible();
}

/** Each view saves its game once the engine has answered. */
function saves(page: Page, view: string) {
  return page.evaluate(
    (view) => Object.keys(localStorage).filter((key) => key.startsWith(`kletka:${view}`)),
    view,
  );
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("works offline once loaded", async ({ page, context }) => {
    await page.goto("#print");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    expect(await saves(page, "sudoku")).toEqual([]);
    await open(page, "Sudoku");
    await expect.poll(() => saves(page, "sudoku")).not.toEqual([]);
    for (const view of VIEWS.slice(1)) await open(page, view);
    await expect(page.locator("#notices")).toBeEmpty();
  });
});

test("follows the system's theme until one is picked, and then keeps that", async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const toggle = page.getByRole("button", { name: "Dark theme" });
  await page.goto("#print");
  await expect(toggle).toHaveAttribute("aria-pressed", "false");
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(toggle).toHaveAttribute("aria-pressed", "true");
  expect(await background()).not.toBe(light);
  await expectAccessible(page);
  await toggle.click();
  await page.reload();
  await expect(toggle).toHaveAttribute("aria-pressed", "false");
  expect(await background()).toBe(light);
});

test("a damaged link or save gives a message, and loses nothing else", async ({ page }) => {
  const notices = page.locator("#notices");
  await page.goto("#print");
  await page.getByLabel("Title").fill("Kept");
  await open(page, "Sudoku");
  await expect.poll(() => saves(page, "sudoku")).not.toEqual([]);
  const [key] = await saves(page, "sudoku");

  await page.goto("#sudoku?v=3&p=123");
  await expect(notices).toContainText("This link is from a later version");
  await page.goto(`#sudoku?v=1&p=${encodeURIComponent("<img src=x>")}`);
  await expect(notices).not.toContainText("later version");
  await expect(notices).not.toBeEmpty();
  await expect(page.locator("img[src=x]")).toHaveCount(0);

  await open(page, "Print");
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"da'), key!);
  await open(page, "Sudoku");
  await expect(notices).toContainText("A saved game was damaged");
  await open(page, "Print");
  await expect(page.getByLabel("Title")).toHaveValue("Kept");
});

test("nothing scrolls sideways on a phone of 360 pixels", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("#print");
  const expectToFit = async () => {
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, page.url()).toBe(360);
  };
  for (const view of VIEWS) {
    await open(page, view);
    await expectToFit();
    for (const part of (await page.locator(".tabs a").all()).slice(1)) {
      await part.click();
      await expect(part).toHaveAttribute("aria-current", "page");
      await expectToFit();
    }
  }
});
