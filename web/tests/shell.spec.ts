import type { Page } from "@playwright/test";

import { expect, expectAccessible, test } from "./page";
import { expectDown, key, piece, playTo, PUZZLE } from "./pentamagic";

const VIEWS = ["Sudoku", "Magic", "Pentamagic", "Battleship", "Bimaru", "Print"];

async function open(page: Page, view: string) {
  await page.locator("#views").getByRole("link", { name: view, exact: true }).click();
  await expect(page.locator(`.view.${view.toLowerCase()} button:visible`).first()).toBeVisible();
}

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

test("the page says that it is loading, and Cancel leaves a way on", async ({ page, context }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await context.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(PUZZLE);
  await expect(page.getByText("Loading…")).toBeVisible();
  await key(page, "Cancel").click();
  await expect(page.getByText("Loading was cancelled.")).toBeVisible();
  release();
  await key(page, "Try again").click();
  await expect(piece(page, 1)).toHaveAccessibleName("Piece 1: 22 2 16; 4 9");
  await expect(page.getByText("Loading…")).toBeHidden();
});

test("an engine that fails to load is not taken for a damaged game", async ({ page, context }) => {
  await page.goto(PUZZLE);
  await playTo(page, 1);
  await context.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm" }));
  await page.reload();
  await expect(page.getByText("The engine could not be loaded.")).toBeVisible();
  await expect(page.locator("#notices")).toBeEmpty();
  await context.unrouteAll();
  await key(page, "Try again").click();
  await expectDown(page, 1);
});

test("the focus stays on the tabs when one is chosen", async ({ page }) => {
  await page.goto("#magic/count");
  const tab = page.getByRole("link", { name: "DEMS" });
  await tab.press("Enter");
  await expect(tab).toHaveAttribute("aria-current", "page");
  await expect(tab).toBeFocused();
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
