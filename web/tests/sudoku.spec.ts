import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { sudoku } from "kletka";

import { expect, expectAccessible, test, unpacked } from "./page";

const EASY = "...8..5.3723.69..4.8.1..27.8.29..63...........14..68.2.75..3.9.1..75.3266.8..2...";
const SMALL = "1234....2....3.1";

const example = (name: string): string =>
  readFileSync(new URL(`../../examples/sudoku/${name}`, import.meta.url), "utf8");
const link = (puzzle: string): string => `/#sudoku?${new URLSearchParams({ v: "1", p: puzzle })}`;
const cell = (page: Page, row: number, column: number): Locator =>
  page.locator(`[aria-label^="Row ${row}, column ${column}:"]`);
const saying = (page: Page, words: string): Locator =>
  page.locator(`[role=gridcell][aria-label*="${words}"]`);
const card = (page: Page): Locator => page.getByRole("region", { name: "Help" });
const title = (page: Page): Locator => page.locator(".bar h2");
const click = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();

async function visit(page: Page, puzzle: string): Promise<void> {
  await page.goto(link(puzzle));
  await expect(title(page)).toContainText("Shared");
}

async function type(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel("Paste or type it").fill(text);
  await click(page, "Play it");
}

function givens(page: Page): Promise<string> {
  return page
    .getByRole("gridcell")
    .evaluateAll((cells) =>
      cells.map((it) => /: (\w), given/.exec(it.ariaLabel!)?.[1] ?? ".").join(""),
    );
}

test("a first visit, a link and a saved game load only the small module", async ({
  page,
  context,
}) => {
  const modules = new Set<string | undefined>();
  context.on("request", (request) => modules.add(/(\w+)_bg.*\.wasm/.exec(request.url())?.[1]));
  await page.goto("/");
  await expect(title(page)).toHaveText("Classic · Easy");
  await visit(page, sudoku.read(example("variants/mixed.json"))[0]!);
  await page.reload();
  await expect(title(page)).toContainText("thermometer");
  await visit(page, sudoku.read(example("ambiguous.txt"))[0]!);
  await expect(card(page)).toContainText("several solutions");
  expect([...modules].filter(Boolean)).toEqual(["sudoku"]);
});

test("the first visit opens on a puzzle, and others can be chosen", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2031, 2, 14, 12));
  await page.goto("/");
  await expect(title(page)).toHaveText("Classic · Easy");
  expect(sudoku.rate(await givens(page)).level).toBe("easy");
  await expectAccessible(page);

  await click(page, "New game");
  await page.getByLabel("Kind").selectOption("windoku");
  await expect(page.getByLabel("Size").locator("option")).toHaveText(["4×4", "9×9", "16×16"]);
  await page.getByLabel("Size").selectOption("4");
  await expect(page.getByLabel("Level").locator("option")).toHaveText(["Easy"]);
  await page.getByLabel("Kind").selectOption("killer");
  await page.getByLabel("Size").selectOption("6");
  await page.getByLabel("Level").selectOption("medium");
  await expectAccessible(page);
  await click(page, "Start");
  await expect(title(page)).toHaveText("Killer · 6×6 · Medium");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await click(page, "Hint");
  await expect(card(page)).toContainText("Hint 1 of 3");

  await click(page, "New game");
  await click(page, "Today's puzzle");
  await expect(title(page)).toContainText("March 14");
  expect(await givens(page)).toBe(
    sudoku.generate(1, { seed: 20310314, level: "medium" })[0]!.puzzle,
  );
});

test("by keyboard: clashes, notes, undo, wrong entries, the clock and a reload", async ({
  page,
}) => {
  await page.clock.install();
  await visit(page, EASY);
  await page.getByRole("button", { name: "Share" }).press("Tab");
  await expect(cell(page, 1, 1)).toBeFocused();
  await type(page, "5");
  await expect(saying(page, "clash")).toHaveCount(2);
  await expect(cell(page, 1, 7)).toHaveAccessibleName(/5, given, clash/);
  await type(page, "Backspace", "Shift+Digit4", "Space", "9", "Space");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/empty, notes 4 9$/);
  await type(page, "ArrowRight", "9");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/notes 4$/);
  await type(page, "Control+z");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/notes 4 9$/);
  await type(page, "Control+y", "ArrowRight", "6", "?");
  await expect(card(page)).toContainText("6 in r1c3 clashes with nothing yet");
  await expect(saying(page, "wrong")).toHaveCount(1);
  await click(page, "Erase it");
  await click(page, "Auto notes");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/empty, notes 1 6$/);

  const hide = (value: boolean): Promise<void> =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await page.clock.fastForward("20:00");
  await hide(true);
  await page.clock.fastForward("30:00");
  await hide(false);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^2\d:\d\d$/);
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/: 9$/);
  await click(page, "Undo");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/notes 4$/);
});

test("a hint comes in stages, and the next goes on from its removals", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(page, example("techniques/x-wing.txt"));
  await click(page, "Hint");
  await expect(saying(page, "shaded")).toHaveCount(4);
  await expect(card(page)).not.toContainText("r2c4");
  await click(page, "Show me why");
  await expect(card(page)).toContainText("so r2c4 cannot be 2");
  await expect(page.locator(".badge.removed")).toHaveText(["2"]);
  await expectAccessible(page);
  await click(page, "Make the move");
  await expect(cell(page, 2, 4)).toHaveAccessibleName(/notes 4 6$/);
  await click(page, "Next hint");
  await click(page, "Show me why");
  await expect(card(page)).toContainText(
    sudoku.explain(example("techniques/x-wing.txt")).steps[1]!.text,
  );

  await page.goto(link(example("techniques/forcing-chain.txt")));
  await expect(card(page)).toBeHidden();
  await click(page, "Hint");
  await click(page, "Show me why");
  await expect(page.locator(".writing .link").first()).toBeVisible();
  await page.getByText("Follow it link by link").click();
  await expect(page.getByText("Suppose r1c3 is not 8.")).toBeVisible();
  await click(page, "Make the move");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/: 8$/);
});

test("an explanation goes forwards and back, and leaves the game alone", async ({ page }) => {
  await visit(page, EASY);
  await type(page, "4");
  await click(page, "Explain");
  await expect(card(page)).toContainText("so r1c3 is 1");
  await click(page, "Next");
  await expect(card(page)).toContainText("Step 2 of 45");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/: 1/);
  await type(page, "ArrowLeft");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/empty/);
  await page.getByRole("slider").press("End");
  await expect(card(page)).toContainText("easy, rated 1.2");
  await expect(saying(page, "empty")).toHaveCount(0);
  await type(page, "Escape");
  await expect(saying(page, "empty")).toHaveCount(44);
});

test("texts and files are read, and their faults told", async ({ page }) => {
  await visit(page, SMALL);
  await click(page, "New game");
  await paste(page, EASY.slice(1));
  await expect(page.getByRole("alert").last()).toContainText("80 cells");
  await paste(page, `5${EASY.slice(1)}`);
  await expect(page.getByRole("alert").last()).toContainText("no solution");
  await paste(page, example("ambiguous.txt"));
  await expect(card(page)).toContainText("several solutions");
  const { solution, other } = sudoku.solve(example("ambiguous.txt"));
  await expect(saying(page, " or ")).toHaveCount(
    [...solution!].filter((digit, at) => digit !== other![at]).length,
  );

  await click(page, "New game");
  const name = "<img src=x>.json";
  await page.locator("input[type=file]").setInputFiles({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(example("variants/mixed.json")),
  });
  await expect(title(page)).toContainText(name);
  await click(page, "Hint");
  await expect(card(page)).toContainText("thermometer");
});

test("a pasted puzzle with a rule in words is played only if the rest settles it", async ({
  page,
}) => {
  const worded = (digits: string): string =>
    JSON.stringify({ kletka: 1, digits, ruleset: "<b>Corners</b> are odd." });
  await visit(page, EASY);
  await click(page, "New game");
  await paste(page, worded(".".repeat(16)));
  await expect(page.getByRole("alert").last()).toContainText("<b>Corners</b> are odd.");
  await paste(page, worded(SMALL));
  await expect(card(page)).toContainText("<b>Corners</b> are odd.");
  await click(page, "Explain");
  await expect(card(page)).toContainText("Step 1 of");
});

test("links and damage lose no game", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, EASY);
  await type(page, "4");
  await click(page, "Share");
  await expect(page.getByText("The link is copied.")).toBeVisible();
  expect(await unpacked(await page.evaluate(() => navigator.clipboard.readText()))).toBe(
    link(EASY).slice(1),
  );

  await page.goto(link("<b>12</b>"));
  await expect(page.getByText("This link is damaged.")).toBeVisible();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: 4$/);
  await page.goto(link(SMALL));
  await expect(page.getByText("Your unfinished game is kept")).toBeVisible();

  await page.addInitScript((puzzle) => {
    localStorage["kletka:sudoku"] = localStorage["kletka:sudoku"].replace(puzzle, "123");
  }, SMALL);
  await page.reload();
  await expect(page.getByText("A saved game was damaged")).toBeVisible();
  await click(page, "New game");
  await click(page, /^Shared puzzle/);
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/: 4$/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a puzzle is entered on an empty grid and solved by touch", async ({ page }) => {
    const fill = async (digits: string): Promise<void> => {
      for (const [at, digit] of [...digits].entries()) {
        if (digit === ".") continue;
        await cell(page, Math.floor(at / 4) + 1, (at % 4) + 1).tap();
        await page.locator(".digits").getByText(digit).tap();
      }
    };
    await visit(page, EASY);
    await expect(page.getByRole("button", { name: "Hint" })).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await click(page, "New game");
    await page.getByLabel("Size").selectOption("4");
    await click(page, "Fill in an empty 4×4");
    await expect(title(page)).toHaveText("Enter a puzzle");
    await fill(SMALL);
    await click(page, "Play this puzzle");
    await expect(title(page)).toHaveText("Your puzzle");
    expect(await givens(page)).toBe(SMALL);
    await fill("....3412.1434.2.");
    await expect(card(page)).toContainText("Solved!");
    await expectAccessible(page);
  });
});
