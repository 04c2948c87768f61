// Pentamagic, as its own tests and those of saved games play it.

import type { Locator, Page } from "@playwright/test";

import { expect, link } from "./page";

export const PIECES =
  "22 2 16 / 4 9 . | 10 15 / 21 13 / . 6 | . 11 12 / 7 20 19 | 17 24 1 / 14 5 . | . 3 / 18 23 / . 25 / . 8";
export const PUZZLE = link("pentamagic", PIECES);
export const OTHER_PUZZLE = link("pentamagic", PIECES.split(" | ").reverse().join(" | "));

export const key = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });
export const cell = (page: Page, row: number, column: number): Locator =>
  page.getByRole("button", { name: `Row ${row}, column ${column}:` });
export const piece = (page: Page, number: number): Locator =>
  page.getByRole("button", { name: new RegExp(`^Piece ${number}`) });

export async function expectDown(page: Page, pieces: number): Promise<void> {
  await expect(page.locator(".tray > button")).toHaveCount(5);
  await expect(page.locator(".tray .down")).toHaveCount(pieces);
}

/** Takes hints until so many pieces are down. */
export async function playTo(page: Page, pieces: number): Promise<void> {
  await expect(key(page, "Hint")).toBeVisible();
  for (let down = await page.locator(".tray .down").count(); down < pieces;) {
    await key(page, "Hint").click();
    await expectDown(page, ++down);
  }
}
