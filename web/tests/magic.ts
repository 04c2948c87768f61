// What the tests of magic squares share.

import type { Locator, Page } from "@playwright/test";

export const key = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });
export const cell = (page: Page, row: number, column: number): Locator =>
  page.getByRole("button", { name: `Row ${row}, column ${column}:` });
export const cells = (page: Page): Locator => page.locator(".slot > *");
export const sums = (page: Page): Locator => page.locator(".sum b");
export const verdict = (page: Page): Locator => page.locator(".verdict");
export const notice = (page: Page): Locator => page.locator("#notices");

export async function press(page: Page, keys: string): Promise<void> {
  for (const name of keys.split(" ")) await page.keyboard.press(name);
}
