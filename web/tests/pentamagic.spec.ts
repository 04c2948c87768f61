import type { Locator, Page } from "@playwright/test";

import { expect, expectAccessible, expectToFitPhones, pressForeign, test } from "./page";
import { cell, expectDown, key, piece, PUZZLE } from "./pentamagic";

const verdict = (page: Page): Locator => page.locator(".verdict");

async function press(page: Page, keys: string): Promise<void> {
  for (const name of keys.split(" ")) await page.keyboard.press(name);
}

async function middle(locator: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test("is solved by mouse and keyboard, across a reload", async ({ page }) => {
  await page.goto(PUZZLE);
  await piece(page, 1).click({ clickCount: 3 });
  await expect(piece(page, 1)).toHaveAccessibleName("Piece 1: gap 9 4; 16 2 22");
  await piece(page, 1)
    .getByText("22")
    .dragTo(cell(page, 3, 5));
  await expect(cell(page, 2, 4)).toHaveText("9");
  await expect(page.getByText("Row 3 sums to").locator("..")).toContainText("40");
  await piece(page, 2)
    .getByText("10")
    .dragTo(cell(page, 2, 4));
  await expect(verdict(page)).toContainText("no room");
  await expectAccessible(page);

  await page.reload();
  await expect(cell(page, 3, 5)).toHaveText("22");
  await press(page, "2 r");
  await pressForeign(page, "к", "KeyR");
  await press(page, "ArrowDown ArrowDown ArrowRight Enter");
  await expect(cell(page, 1, 1)).toHaveText("6");
  await press(page, "5 r r r Enter");
  await expect(cell(page, 1, 5)).toHaveText("8");
  await press(page, "3 r r Enter 4 r Enter");
  await expect(verdict(page)).toContainText("no room");
  await press(page, "r Enter");
  await expect(verdict(page)).toContainText("Solved!");
  await expect(page.locator(".sum b")).toHaveText(Array(12).fill("65"));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("it is played by touch, with board and pieces in sight", async ({ page, context }) => {
    await page.goto(PUZZLE);
    await expectToFitPhones(
      page,
      page.locator(".summed"),
      page.locator(".tray"),
      key(page, "New puzzle"),
    );
    await piece(page, 1).tap();
    await cell(page, 1, 1).tap();
    await expect(cell(page, 1, 3)).toHaveText("16");
    await key(page, "Hint").tap();
    await expect(verdict(page)).toContainText("Piece 1 is now where it belongs");
    await cell(page, 3, 3).tap();
    await key(page, "Take back").tap();
    await expectDown(page, 0);
    const from = await middle(piece(page, 4).getByText("17"));
    const to = await middle(cell(page, 4, 1));
    const finger = await context.newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const point of [{ ...from, y: from.y - 40 }, to]) {
      await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(cell(page, 5, 2)).toHaveText("5");
    await expectAccessible(page);
  });
});
