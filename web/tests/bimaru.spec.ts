import type { Page } from "@playwright/test";

import {
  expect,
  expectAccessible,
  expectToFitPhones,
  link,
  otherTab,
  pressForeign,
  sharedLink,
  test,
  unfinishedGames,
} from "./page";
import { cell, comeBack, drag, key, marked, notice, press, status, storeOld } from "./ships";

const BIMARU =
  "fleet 3 2 2 1 1 1/rows 1 3 0 2 3 1/columns 3 1 2 ? 1 2/....../....../....../....../....#./......";
const SOLUTION = "..X...X.X..X......XX.......XXXX.....";
const OBLONG = "fleet 2/rows 2 0/columns 1 1 0";

const place = (row: number, column: number) => `Row ${row}, column ${column}`;
const at = (page: Page, row: number, column: number) => cell(page, place(row, column));

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" });

  test("a Bimaru is played to its end, with hints", async ({ page }) => {
    await page.goto(link("bimaru", BIMARU));
    await expect(status(page)).toContainText("Find the fleet");
    const before = await key(page, "Hint").boundingBox();
    await press(page, "Hint");
    await expect(status(page)).toContainText("The tally of row 3 is 0.");
    await expect(marked(page, "the hint says water")).toHaveCount(6);
    await expectAccessible(page);
    expect(await key(page, "Apply").boundingBox()).toEqual(before);
    await press(page, "Apply");
    await press(page, "Hint");
    await expect(status(page)).toContainText(/^Hint(?!.*row 3 is 0)/);

    await at(page, 1, 1).tap();
    await at(page, 1, 1).tap();
    await expect(page.getByRole("rowheader").first()).toHaveClass(/met/);
    await press(page, "Hint");
    await expect(status(page)).toContainText("The mark at r1c1 is wrong.");
    await page.goto(link("bimaru", BIMARU.slice(0, 60)));
    await expect(notice(page)).toContainText("damaged");
    await page.reload();
    await expect(at(page, 1, 1)).toHaveAccessibleName(/ship/);
    await press(page, "Undo");
    await expect(at(page, 1, 1)).toHaveAccessibleName(/water/);

    await at(page, 1, 1).focus();
    for (const [index, mark] of [...SOLUTION.slice(0, SOLUTION.lastIndexOf("X") + 1)].entries()) {
      if (mark === "X") await page.keyboard.press("s");
      await page.keyboard.press("ArrowRight");
      if (index % 6 === 5) await page.keyboard.press("ArrowDown");
    }
    await expect(status(page)).toContainText("Solved");
    await expect(page.locator(".fleet .done")).toHaveCount(6);

    await page.getByLabel("Size").selectOption("15×15");
    await press(page, "New puzzle");
    await expect(status(page)).toContainText("15×15 · Easy");
    const keys = [key(page, "Hint"), status(page), key(page, "New puzzle")];
    await expectToFitPhones(page, page.getByRole("grid"), page.locator(".fleet"), ...keys);
    await expect(await unfinishedGames(page)).toHaveCount(0);
  });
});

test("an oblong Bimaru with no givens is finished by hints alone", async ({ page }) => {
  await page.goto(link("bimaru", OBLONG));
  await expect(marked(page, "empty")).toHaveCount(6);
  await page.getByRole("rowheader").last().click();
  await page.getByRole("columnheader").last().click();
  await expect(marked(page, "water")).toHaveCount(4);
  await press(page, "Hint");
  await press(page, "Apply");
  await expect(status(page)).toContainText("Solved");
});

test("a drag is one step, and keys work in a Russian layout and after Hint", async ({ page }) => {
  await page.goto(link("bimaru", BIMARU));
  await drag(page, place(5, 5), place(5, 1), "right");
  await expect(page.getByRole("rowheader").nth(4)).toHaveClass(/broken/);
  await pressForeign(page, "я", "KeyZ", true);
  await expect(marked(page, "empty")).toHaveCount(35);
  await page.keyboard.press("ArrowUp");
  await press(page, "Hint");
  await pressForeign(page, "ц", "KeyW");
  await expect(at(page, 4, 5)).toHaveAccessibleName(/water$/);
});

test("a link, New puzzle and Restart shelve a Bimaru, and two tabs follow each other", async ({
  page,
}) => {
  const water = (tab: Page) => marked(tab, "water");
  await page.goto(link("bimaru", BIMARU));
  await page.getByRole("rowheader").nth(2).click();
  for (const leave of [
    () => page.goto(link("bimaru", OBLONG)),
    () => press(page, "New puzzle"),
    () => press(page, "Restart"),
  ]) {
    await leave();
    await press(page, "Go back");
    await expect(page.getByRole("rowheader").nth(2)).toHaveAccessibleName(/0 of 0/);
    await expect(page.locator(".water:not(.given)")).toHaveCount(6);
  }

  const other = await otherTab(page, await sharedLink(page));
  await at(other, 1, 1).click();
  await expect(water(page)).toHaveCount(7);
  const again = await comeBack(page, other, "#bimaru");
  await expect(water(again)).toHaveCount(7);
  await expect(await unfinishedGames(again)).toHaveText([/Bimaru.*6×6.*7 of 35 cells/]);
});

test("marks that are not for the saved puzzle are said to be damaged", async ({ page }) => {
  await storeOld(page, { bimaru: { line: BIMARU, steps: ["X"] } });
  await page.goto("#bimaru");
  await expect(notice(page)).toContainText("damaged");
  await expect(status(page)).toContainText("Find the fleet (8×8");
});
