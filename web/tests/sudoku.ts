// What the tests of Sudoku share.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";

import { expect, link } from "./page";

export const EASY =
  "...8..5.3723.69..4.8.1..27.8.29..63...........14..68.2.75..3.9.1..75.3266.8..2...";
export const SMALL = "1234....2....3.1";
export const SMALL_ANSWERS = "....3412.1434.2.";

export const example = (name: string): string =>
  readFileSync(new URL(`../../examples/sudoku/${name}`, import.meta.url), "utf8");
export const cell = (page: Page, row: number, column: number): Locator =>
  page.locator(`[aria-label^="Row ${row}, column ${column}:"]`);
export const saying = (page: Page, words: string): Locator =>
  page.locator(`[role=gridcell][aria-label*="${words}"]`);
export const card = (page: Page): Locator => page.getByRole("region", { name: "Help" });
export const title = (page: Page): Locator => page.locator(".bar h2");
export const key = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });
export const click = (page: Page, name: string): Promise<void> => key(page, name).click();

export async function visit(page: Page, puzzle: string): Promise<void> {
  await page.goto(link("sudoku", puzzle));
  // The link leaves the address once it is open.
  await expect(page).toHaveURL(/#sudoku$/);
}

export async function type(page: Page, ...keys: string[]): Promise<void> {
  for (const name of keys) await page.keyboard.press(name);
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel("Paste or type it").fill(text);
  await click(page, "Play it");
}

/** Types a line of digits and dots into the grid. */
export async function fill(page: Page, digits: string): Promise<void> {
  for (const [at, digit] of [...digits].entries()) {
    if (digit === ".") continue;
    await page.locator("[role=gridcell]").nth(at).focus();
    await page.keyboard.press(digit);
  }
}

export function givens(page: Page): Promise<string> {
  return page
    .getByRole("gridcell")
    .evaluateAll((cells) =>
      cells.map((it) => /: (\w), given/.exec(it.ariaLabel!)?.[1] ?? ".").join(""),
    );
}
