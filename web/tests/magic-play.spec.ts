import type { Page } from "@playwright/test";
import { magic } from "kletka";

import { cell, cells, key, notice, press, sums, verdict } from "./magic";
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
  unpacked,
} from "./page";

const THREE = "2 7 . / . . . / . . .";
const made = (order: number): string => magic.generate(1, { order, seed: 1 })[0]!.puzzle;

async function visit(page: Page, puzzle: string): Promise<void> {
  await page.goto(link("magic/play", puzzle));
  await expect(page).toHaveURL(/#magic\/play$/);
}

test("a fill-in puzzle is played, kept, shared and solved", async ({ page }) => {
  await visit(page, THREE);
  await cell(page, 1, 3).click();
  await key(page, "9").click();
  await expect(key(page, "9")).toBeDisabled();
  await expect(page.locator(".sum.wrong")).toContainText("Row 1 sums to 18");
  await key(page, "Hint").click();
  await expect(verdict(page)).toHaveText("Row 1, column 3 is not 9.");
  await expectAccessible(page);
  expect(await unpacked(await sharedLink(page))).toBe(link("magic/play", THREE));

  await visit(page, "<img src=x> 2 . .");
  await expect(notice(page)).toContainText("link is damaged");
  await page.reload();
  await expect(cell(page, 1, 3)).toHaveText("9");
  await cell(page, 1, 3).focus();
  await press(page, "7");
  await expect(page.locator(".repeated")).toHaveText(["7", "7"]);
  await press(page, "6 ArrowDown 1 ArrowLeft 5 ArrowLeft 9 ArrowDown 4 ArrowRight 3");
  await key(page, "Hint").click();
  await expect(verdict(page)).toContainText("Solved, with 2 hints.");
});

test("a look at the solution leaves the entries alone, and is owned up to", async ({ page }) => {
  await visit(page, THREE);
  await press(page, "9");
  await key(page, "Solution").click();
  await expect(sums(page)).toHaveText(Array(8).fill("15"));
  await key(page, "Solution").click();
  await expect(cell(page, 1, 3)).toHaveText("9");
  await key(page, "Solution").click();
  await page.reload();
  await expect(cells(page)).toHaveText(["2", "7", "9", "", "", "", "", "", ""]);
  await expect(verdict(page)).toContainText("Use 1 to 9");
  await cell(page, 1, 3).focus();
  await press(page, "6 ArrowDown 1 ArrowLeft 5 ArrowLeft 9 ArrowDown 4 ArrowRight 3 ArrowRight 8");
  await expect(verdict(page)).toContainText("Solved, with a look at the solution.");
});

test("figures work after any button, and make one number only if typed together", async ({
  page,
}) => {
  const chosen = page.locator(".chosen");
  await page.clock.install();
  await visit(page, made(4));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "1 5");
  await expect(chosen).toHaveText("15");
  await pressForeign(page, "я", "KeyZ", true);
  await expect(chosen).toHaveText("");
  await press(page, "1");
  await page.clock.runFor(4000);
  await press(page, "5");
  await expect(chosen).toHaveText("5");
  await press(page, "1");
  await key(page, "Erase").click();
  await press(page, "2 Space");
  await expect(chosen).toHaveText("2");
  await key(page, "Hint").press("Enter");
  await press(page, "7");
  await expect(chosen).toHaveText("7");
});

test("two tabs play one game, which nothing new replaces for good", async ({ page }) => {
  await visit(page, THREE);
  await press(page, "6");
  const other = await otherTab(page, await sharedLink(page));
  await cell(other, 2, 2).click();
  await key(other, "5").click();
  await expect(cell(page, 2, 2)).toHaveText("5");
  await other.close();

  await key(page, "Restart").click();
  await expect(cell(page, 2, 2)).toHaveText("");
  await key(page, "Go back").click();
  await expect(cell(page, 2, 2)).toHaveText("5");
  await page.getByLabel("Size").selectOption("4");
  await key(page, "New puzzle").click();
  await expect(cells(page)).toHaveCount(16);
  await visit(page, "8 1 . / . . . / . . .");
  await expect(await unfinishedGames(page)).toHaveText([/3×3 2 of 7 cells/]);
  await visit(page, THREE);
  await expect(cell(page, 1, 3)).toHaveText("6");
});

test.describe("on a phone, in the dark", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, colorScheme: "dark" });

  test("a 5×5, its sums and all its keys are in sight, and Hint stays put", async ({ page }) => {
    await visit(page, made(5));
    const { x, y, width, height } = (await key(page, "Hint").boundingBox())!;
    for (const count of [1, 2]) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(page.locator(".entered:not(:empty)")).toHaveCount(count);
    }
    await expectAccessible(page);
    const parts = [page.getByRole("table"), verdict(page)];
    await expectToFitPhones(
      page,
      ...parts,
      ...["25", "Hint", "New puzzle"].map((it) => key(page, it)),
    );
  });
});
