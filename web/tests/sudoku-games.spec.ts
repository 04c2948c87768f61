// No game of Sudoku is lost.

import { sudoku } from "kletka";

import { expect, link, otherTab, sharedLink, test, unfinishedGames } from "./page";
import {
  card,
  cell,
  click,
  EASY,
  fill,
  givens,
  paste,
  saying,
  SMALL,
  title,
  type,
  visit,
} from "./sudoku";

test("two tabs play one game, and the older never writes over the newer", async ({
  page,
  context,
}) => {
  const solution = sudoku.solve(EASY).solution!;
  const blanks = [...EASY].flatMap((sign, at) => (sign === "." ? [at] : []));
  const moves = (from: number, to: number): string =>
    [...solution].map((digit, at) => (blanks.slice(from, to).includes(at) ? digit : ".")).join("");
  await visit(page, EASY);
  await fill(page, moves(0, 3));
  const other = await otherTab(page, await sharedLink(page));
  await expect(saying(other, "empty")).toHaveCount(45 - 3);
  await fill(other, moves(3, 13));
  await expect(saying(page, "empty")).toHaveCount(45 - 13);
  await click(page, "Undo");
  await expect(saying(other, "empty")).toHaveCount(45 - 12);
  await click(other, "Redo");
  await expect(saying(page, "empty")).toHaveCount(45 - 13);
  await other.close({ runBeforeUnload: true });
  await page.close({ runBeforeUnload: true });
  const later = await context.newPage();
  await later.goto("#sudoku");
  await expect(saying(later, "empty")).toHaveCount(45 - 13);
});

test("more than 20 unfinished games are kept, each with its own time", async ({ page }) => {
  const puzzles = sudoku.generate(21, { size: 4, seed: 1 }).map((it) => it.puzzle);
  await page.clock.install();
  await visit(page, EASY);
  await type(page, "4");
  await page.clock.fastForward("20:00");
  await expect(page.getByRole("timer")).toHaveText(/^2\d:/);
  for (const puzzle of puzzles) {
    await visit(page, puzzle);
    await type(page, "1");
  }
  await expect(page.getByRole("timer")).toHaveText(/^0:/);
  const games = await unfinishedGames(page);
  await expect(games).toHaveCount(22);
  await expect(games.last()).toContainText(/1 of 45 cells · 2\d:/);
  await games.last().click();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: 4$/);
});

test("our own links are taken by the paste box, and resume their game", async ({ page }) => {
  const killer = sudoku.generate(1, { variant: "killer", size: 6, seed: 1 })[0]!.puzzle;
  await visit(page, killer);
  await type(page, "4");
  const shared = await sharedLink(page);
  await click(page, "New game");
  await paste(page, page.url().split("#")[0] + link("sudoku", EASY));
  await expect(title(page)).toHaveText("Your puzzle");
  expect(await givens(page)).toBe(EASY);
  await click(page, "New game");
  await paste(page, shared);
  await expect(title(page)).toContainText("Killer");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: 4/);
});

test("a damaged link or another game leaves the game in hand whole", async ({ page }) => {
  await visit(page, EASY);
  await type(page, "4");
  await visit(page, "<b>12</b>");
  await expect(page.getByText("This link is damaged")).toBeVisible();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: 4$/);
  await visit(page, sudoku.solve(SMALL).solution!);
  await expect(card(page)).toContainText("This grid is full already");
  await click(page, "Go back");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: 4$/);
  await click(page, "Undo");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/empty$/);
});
