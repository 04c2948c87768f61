// Puzzles that the player puts in, and corrects.

import type { Page } from "@playwright/test";
import { sudoku } from "kletka";

import {
  expect,
  expectAccessible,
  link,
  sharedLink,
  test,
  unfinishedGames,
  unpacked,
} from "./page";
import { card, cell, click, fill, givens, key, saying, SMALL, title, type, visit } from "./sudoku";

async function emptyGrid(page: Page, kind: string): Promise<void> {
  await visit(page, SMALL);
  await click(page, "New game");
  await page.getByLabel("Kind").selectOption(kind);
  await page.getByLabel("Size").selectOption("4");
  await page.getByRole("button", { name: "Fill in an empty 4×4" }).click();
  await expect(title(page)).toContainText("Enter a puzzle");
}

async function pick(page: Page, cells: readonly string[]): Promise<void> {
  for (const name of cells) await cell(page, Number(name[1]), Number(name[3])).click();
}

for (const variant of ["diagonal", "windoku"] as const) {
  test(`an empty grid has the rules of a ${variant}`, async ({ page }) => {
    const { puzzle } = sudoku.generate(1, { variant, size: 4, minimal: true, seed: 1 })[0]!;
    const { digits } = JSON.parse(puzzle);
    expect(sudoku.solve(digits).status).toBe("several");
    await emptyGrid(page, variant);
    await fill(page, digits);
    await click(page, "Play this puzzle");
    await expect(title(page)).toContainText("Your puzzle");
    await click(page, "Hint");
    await expect(card(page)).toContainText("Hint 1 of 3");
    expect(await unpacked(await sharedLink(page))).toBe(link("sudoku", puzzle));
  });
}

test("a killer's cages are outlined, across a reload and a slip", async ({ page }) => {
  const { puzzle } = sudoku.generate(1, { variant: "killer", size: 4, seed: 1 })[0]!;
  const { rules, digits = "" } = JSON.parse(puzzle);
  await emptyGrid(page, "killer");
  await pick(page, ["r4c4", "r4c3"]);
  await type(page, "1", "0");
  await expect(page.locator(".rules text")).toHaveText(["10"]);
  await expectAccessible(page);
  await type(page, "Backspace", "Backspace", "Control+z");
  await expect(saying(page, "shaded")).toHaveCount(2);
  await click(page, "Erase");
  for (const { cells, sum } of rules) {
    await pick(page, cells);
    for (const figure of String(sum)) await click(page, figure);
  }
  await page.reload();
  await click(page, "Cages");
  await fill(page, digits);
  await click(page, "Play this puzzle");
  await expect(title(page)).toHaveText("Your puzzle · Killer · 4×4");
  expect(await unpacked(await sharedLink(page))).toBe(link("sudoku", puzzle));
});

test("a jigsaw's regions are outlined, all but the last", async ({ page }) => {
  await emptyGrid(page, "jigsaw");
  await pick(page, ["r1c1", "r2c1", "r2c2", "r3c1", "r1c2", "r1c3", "r1c4", "r2c3"]);
  await click(page, "Play this puzzle");
  await expect(card(page)).toContainText("Outline the regions first");
  await pick(page, ["r2c4", "r3c3", "r3c2", "r3c2", "r3c4", "r4c4"]);
  await click(page, "Regions");
  await fill(page, ".4....3..2....4.");
  await click(page, "Play this puzzle");
  await expect(title(page)).toHaveText("Your puzzle · Jigsaw · 4×4");
  const puzzle = '{"kletka": 1, "boxes": "1222112314334443", "digits": ".4....3..2....4."}';
  expect(await unpacked(await sharedLink(page))).toBe(link("sudoku", sudoku.read(puzzle)[0]!));
});

test("a missing given is added, and then another among the player's entries", async ({ page }) => {
  await emptyGrid(page, "classic");
  await fill(page, "1234");
  await click(page, "Play this puzzle");
  await expect(card(page)).toContainText("several solutions");
  await click(page, "Edit the puzzle");
  await expect(title(page)).toHaveText("Edit the puzzle");
  await fill(page, "........2....3.1");
  await click(page, "Play this puzzle");
  await expect(title(page)).toContainText("Your puzzle");
  expect(await givens(page)).toBe(SMALL);

  await fill(page, "....34");
  await click(page, "Edit");
  await expect(key(page, "Explain")).toBeDisabled();
  await fill(page, "1....4");
  await page.reload();
  await click(page, "Play this puzzle");
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/: 3$/);
  expect(await givens(page)).toBe(".234.4..2....3.1");
  await expect(await unfinishedGames(page)).toHaveText([/1 of 9 cells/, /2 of 9 cells/]);
});
