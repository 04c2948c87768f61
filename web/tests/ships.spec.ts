import type { Locator, Page } from "@playwright/test";

import { expect, expectAccessible, test, unpacked } from "./page";

const FLEET =
  ".XXXX...../.......X../X......X../X..XX..X../........../......X.../.XXX....../......XX../X........./...X...X..";
const BIMARU =
  "fleet 3 2 2 1 1 1/rows 1 3 0 2 3 1/columns 3 1 2 ? 1 2/....../....../....../....../....#./......";
const SOLUTION = "..X...X.X..X......XX.......XXXX.....";

// With reduced motion the computer does not pause between its shots.
test.use({
  contextOptions: { reducedMotion: "reduce" },
  permissions: ["clipboard-read", "clipboard-write"],
});

const link = (path: string, p: string) => `#${path}?${new URLSearchParams({ v: "1", p })}`;
const cell = (scope: Page | Locator, name: string) =>
  scope.locator(`[role=gridcell][aria-label^="${name},"]`);
const marked = (scope: Page | Locator, words: string) =>
  scope.locator(`[role=gridcell][aria-label*="${words}"]`);
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const status = (page: Page) => page.locator("main [role=status]");
const notice = (page: Page) => page.locator("#notices");
const saved = (page: Page, key: string) =>
  page.evaluate((key) => JSON.parse(localStorage[`kletka:${key}`]).data, key);

async function drag(page: Page, from: Locator, to: Locator) {
  await from.hover();
  await page.mouse.down();
  await to.hover();
  await page.mouse.up();
}

async function sharedText(page: Page) {
  await press(page, "Share");
  await expect(notice(page)).toContainText("copied");
  const address = await unpacked(await page.evaluate(() => navigator.clipboard.readText()));
  return new URLSearchParams(address.split("?")[1]).get("p");
}

test("a drawn fleet is judged as it changes, and can be played", async ({ page }) => {
  await page.goto("#battleship/fleet");
  await expect(status(page)).toContainText("Accepted");
  await press(page, "Clear");
  await drag(page, cell(page, "A1"), cell(page, "C1"));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await page.keyboard.press("Shift+ArrowDown");
  await expect(marked(page, "ship")).toHaveCount(5);
  await expect(status(page)).toContainText("Rejected");

  await page.goto(link("battleship/fleet", FLEET));
  await expect(status(page)).toContainText("Accepted, 4 points");
  await cell(page, "G6").click();
  await cell(page, "G5").click();
  await expect(status(page)).toContainText("touch at a corner (H4, G5)");
  await expect(marked(page, "at fault")).toHaveCount(2);
  await expectAccessible(page);
  await press(page, "Undo");
  await press(page, "Undo");
  await page.goto(link("battleship/fleet", FLEET.slice(0, 50)));
  await expect(notice(page)).toContainText("damaged");
  expect(await sharedText(page)).toBe(FLEET);

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await press(page, "Use my drawing");
  await expect
    .poll(async () => (await saved(page, "battleship-game")).own.ships)
    .toEqual(["B1-E1", "H2-H4", "A3-A4", "D4-E4", "G6", "B7-D7", "G8-H8", "A9", "D10", "H10"]);
});

test("a Russian game is won, with a hit firing again and a reload on the way", async ({ page }) => {
  const ships = ["B1-E1", "H2-H4", "A3-A4", "D4-E4", "G6", "B7-D7", "G8-H8", "A9", "D10", "H10"];
  const shots = "D4 E4 G6 B7 C7 D7 G8 H8 A9 D10 H10 H2 H3 H4 A3 A4".split(" ");
  const game = {
    rules: "russian",
    strength: "easy",
    seed: 1,
    own: { ships, shots: [] },
    enemy: { ships, shots },
  };
  await page.addInitScript((data) => {
    localStorage["kletka:battleship-game"] ??= JSON.stringify({ version: 1, data });
  }, game);
  await page.goto("#battleship");
  const enemy = page.getByRole("grid", { name: "Enemy waters" });
  await expect(cell(enemy, "B1")).toHaveAccessibleName("B1, not fired at");
  await cell(enemy, "B1").click();
  await expect(status(page)).toHaveText(/^Your turnYou hit at B1\. $/);
  await cell(enemy, "J1").click();
  await expect(status(page)).toContainText(/Your turn.*The computer missed/);
  await expectAccessible(page);
  await page.reload();
  await expect(cell(enemy, "J1")).toHaveAccessibleName("J1, miss");
  await cell(enemy, "B1").click();
  for (const name of ["C1", "D1", "E1"]) {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(cell(enemy, name)).toHaveAccessibleName(/hit|sunk/);
  }
  await expect(status(page)).toContainText("You sank the fleet in 21 shots");

  await press(page, "New game");
  await page.getByLabel("Rules").selectOption("hasbro");
  await page.getByLabel("Computer").selectOption("medium");
  await expect(marked(page.locator(".own"), "ship")).toHaveCount(17);
  const [bow] = (await saved(page, "battleship-game")).enemy.ships[0].split("-");
  await cell(enemy, bow).click();
  await expect(status(page)).toContainText(new RegExp(`Your turnYou hit at ${bow}. The computer`));
});

test("shots on paper give exact odds, or are called impossible", async ({ page }) => {
  await page.goto(link("battleship/odds", "russian/A1 sunk"));
  await expect(status(page)).toContainText("140,957,893,245,952 fleets fit");
  await expect(cell(page, "C1")).toHaveAccessibleName("C1, 21%");
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, no ship can be here");
  await press(page, "Hit");
  await cell(page, "B2").click();
  await expect(status(page)).toContainText(/impossible.*shot 2, B2 hit/);
  await expect(marked(page, "%")).toHaveCount(0);
  await press(page, "Undo");
  await cell(page, "J1").click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("m");
  await expect(status(page)).toContainText("Best shot: I1, 100.0%");
  await expectAccessible(page);
  await page.goto(link("battleship/odds", "russian/<b>A1</b> hit"));
  await expect(notice(page)).toContainText("damaged");
  await page.reload();
  await expect(cell(page, "I1")).toHaveAccessibleName("I1, 100%, best shot");
  expect(await sharedText(page)).toBe("russian/A1 sunk/J1 hit/J2 miss");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" });

  test("a Bimaru is played to its end, with hints", async ({ page }) => {
    const at = (row: number, column: number) => cell(page, `Row ${row}, column ${column}`);
    await page.goto(link("bimaru", BIMARU));
    await press(page, "Hint");
    await expect(status(page)).toContainText("The tally of row 3 is 0.");
    await expect(marked(page, "the hint says water")).toHaveCount(6);
    await expectAccessible(page);
    await press(page, "Apply");
    await press(page, "Hint");
    await expect(status(page)).toContainText(/^Hint(?!.*row 3 is 0)/);

    await at(1, 1).tap();
    await at(1, 1).tap();
    await expect(page.getByRole("rowheader").first()).toHaveClass(/met/);
    await press(page, "Hint");
    await expect(status(page)).toContainText("The mark at r1c1 is wrong.");
    await page.goto(link("bimaru", BIMARU.slice(0, 60)));
    await expect(notice(page)).toContainText("damaged");
    await page.reload();
    await expect(at(1, 1)).toHaveAccessibleName(/ship/);
    await press(page, "Undo");
    await expect(at(1, 1)).toHaveAccessibleName(/water/);
    expect(await sharedText(page)).toBe(BIMARU);

    await at(1, 1).focus();
    for (const [index, mark] of [...SOLUTION.slice(0, SOLUTION.lastIndexOf("X") + 1)].entries()) {
      if (mark === "X") await page.keyboard.press("s");
      await page.keyboard.press("ArrowRight");
      if (index % 6 === 5) await page.keyboard.press("ArrowDown");
    }
    await expect(status(page)).toContainText("Solved");
    await expect(page.locator(".fleet .done")).toHaveCount(6);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.getByLabel("Size").selectOption("8×8");
    await page.getByLabel("Level").selectOption("medium");
    await press(page, "New puzzle");
    await expect(status(page)).toContainText("8×8, medium");
    await expect(page.getByRole("gridcell")).toHaveCount(64);
  });
});

test("an oblong Bimaru with no givens is finished by hints alone", async ({ page }) => {
  await page.goto(link("bimaru", "fleet 2/rows 2 0/columns 1 1 0"));
  await expect(marked(page, "empty")).toHaveCount(6);
  await page.getByRole("rowheader").last().click();
  await page.getByRole("columnheader").last().click();
  await expect(marked(page, "water")).toHaveCount(4);
  await press(page, "Hint");
  await press(page, "Apply");
  await expect(status(page)).toContainText("Solved");
});

test("a link asks before it replaces a Bimaru under way", async ({ page }) => {
  const other = link("bimaru", "fleet 2/rows 2 0/columns 1 1 0");
  await page.goto(link("bimaru", BIMARU));
  await cell(page, "Row 1, column 1").click();
  await page.goto(other);
  await expect(page.getByRole("dialog")).toContainText("your unfinished game");
  await expectAccessible(page);
  await press(page, "Keep my game");
  await expect(cell(page, "Row 1, column 1")).toHaveAccessibleName(/water/);
  await page.goto(other);
  await press(page, "Open the puzzle");
  await expect(page.getByRole("gridcell")).toHaveCount(6);
  // With no move made, there is nothing to lose.
  await page.goto(link("bimaru", BIMARU));
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("a damaged save is set aside, and costs no other", async ({ page }) => {
  const waters = { ships: ["A1-A2"], shots: [] };
  const saves = {
    bimaru: { line: BIMARU, steps: ["X"] },
    "battleship-game": { rules: "russian", strength: "easy", seed: 1, own: waters, enemy: waters },
    "battleship-fleet": FLEET,
  };
  await page.addInitScript((saves) => {
    for (const [key, data] of Object.entries(saves))
      localStorage[`kletka:${key}`] ??= JSON.stringify({ version: 1, data });
  }, saves);
  await page.goto("#bimaru");
  await expect(notice(page)).toContainText("set aside");
  await expect(status(page)).toContainText("Find the fleet");
  await press(page, "Close");
  await page.goto("#battleship/play");
  await expect(notice(page)).toContainText("set aside");
  await expect(status(page)).toContainText("Fire at the enemy");
  await page.goto("#battleship/fleet");
  await expect(status(page)).toContainText("Accepted, 4 points");
});
