import type { Locator, Page } from "@playwright/test";
import { sudoku } from "kletka";

import { expect, expectAccessible, expectToFitPhones, test } from "./page";
import {
  card,
  cell,
  click,
  EASY,
  example,
  givens,
  key,
  SMALL,
  SMALL_ANSWERS,
  title,
  type,
  visit,
} from "./sudoku";

const UPRIGHT = { width: 390, height: 720 };
const SIDEWAYS = { width: 667, height: 375 };

test.use({ viewport: UPRIGHT, hasTouch: true });

const grid = (page: Page): Locator => page.getByRole("grid");

/** The least size on the screen of a pencil mark's type, in pixels. */
function leastMark(page: Page): Promise<number> {
  return page
    .locator("text.mark")
    .evaluateAll((marks: SVGTextElement[]) =>
      Math.min(...marks.map((it) => Number(it.getAttribute("font-size")) * it.getScreenCTM()!.a)),
    );
}

test("a puzzle is entered on an empty grid and solved by touch", async ({ page }) => {
  const tapIn = async (digits: string): Promise<void> => {
    for (const [at, digit] of [...digits].entries()) {
      if (digit === ".") continue;
      await cell(page, Math.floor(at / 4) + 1, (at % 4) + 1).tap();
      await page.locator(".digits").getByText(digit).tap();
    }
  };
  await visit(page, EASY);
  await click(page, "New game");
  await page.getByLabel("Size").selectOption("4");
  await click(page, "Fill in an empty 4×4");
  await expect(title(page)).toContainText("Enter a puzzle");
  await tapIn(SMALL);
  await click(page, "Play this puzzle");
  await expect(title(page)).toContainText("Your puzzle");
  expect(await givens(page)).toBe(SMALL);
  await tapIn(SMALL_ANSWERS);
  await expect(card(page)).toContainText("Solved!");
  await expectAccessible(page);
});

test("the whole grid, every key and New game are in sight, either way up", async ({ page }) => {
  const always = [grid(page), page.locator(".pad"), key(page, "New game")];
  await visit(page, example("techniques/x-wing.txt"));
  await expectToFitPhones(page, ...always);
  await click(page, "Hint");
  await click(page, "Show me why");
  await expectToFitPhones(page, ...always, card(page));
  await click(page, "Explain");
  await expectToFitPhones(page, grid(page), key(page, "Next"));
  await visit(page, "123456789ABCDEFGHIJKLMNOP".padEnd(625, "."));
  await type(page, "Escape");
  await expectToFitPhones(page, ...always, key(page, "P"));
});

for (const viewport of [UPRIGHT, SIDEWAYS]) {
  test(`Hint stays under the finger on a screen ${viewport.width} wide`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await visit(page, example("techniques/x-wing.txt"));
    const { x, y, width, height } = (await key(page, "Hint").boundingBox())!;
    for (const stage of [1, 2, 3, 1]) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(card(page)).toContainText(`Hint ${stage} of 3`);
    }
  });
}

test("the marks of a 16×16 can be read", async ({ page }) => {
  await visit(page, sudoku.generate(1, { size: 16, level: "easy", seed: 1 })[0]!.puzzle);
  await click(page, "Notes");
  for (const digit of "19AG") await click(page, digit);
  await expect(page.locator(".digits .marked")).toHaveText([..."19AG"]);
  expect(await leastMark(page)).toBeGreaterThan(9);
  await click(page, "Auto notes");
  await click(page, "Zoom");
  expect(await leastMark(page)).toBeGreaterThan(10);
  await expect(cell(page, 16, 16)).not.toBeInViewport();
  await click(page, "Hint");
  await click(page, "Show me why");
  await expect(page.locator("[role=gridcell].placed")).toBeInViewport();
  await expect(page.locator(".pad")).toBeInViewport({ ratio: 1 });
});

test("the marks of a killer can be read", async ({ page }) => {
  await visit(page, sudoku.generate(1, { variant: "killer", level: "easy", seed: 1 })[0]!.puzzle);
  await click(page, "Auto notes");
  await click(page, "Zoom");
  expect(await leastMark(page)).toBeGreaterThan(10);
});
