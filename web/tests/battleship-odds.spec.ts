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
import { cell, comeBack, key, marked, notice, press, slowEngine, status, tap } from "./ships";

const open = (page: Page, shots: string) => page.goto(link("battleship/odds", shots));

async function mark(page: Page, answer: string, names: string) {
  await press(page, answer);
  await tap(page, names);
}

test("shots on paper give exact odds, or a mark is put in doubt", async ({ page }) => {
  await open(page, "russian/A1 sunk");
  await expect(status(page)).toContainText("140,957,893,245,952 fleets fit");
  await expect(cell(page, "C1")).toHaveAccessibleName("C1, 21%");
  await expect(cell(page, "B2")).toHaveAccessibleName("B2, no ship can be here");
  await mark(page, "Hit", "B2");
  await expect(status(page)).toContainText(/No fleet fits.*check B2: a fleet would fit without it/);
  await expect(marked(page, "%")).toHaveCount(0);
  await mark(page, "Erase", "B2");
  await mark(page, "Hit", "J1");
  await page.keyboard.press("ArrowDown");
  // The letters go on working after a press on a button, and in any layout.
  await press(page, "Sunk");
  await pressForeign(page, "ь", "KeyM");
  await expect(status(page)).toContainText("Best shot: I1, 100.0%");
  await expectAccessible(page);
  await open(page, "russian/<b>A1</b> hit");
  await expect(notice(page)).toContainText("damaged");
  await page.reload();
  await expect(cell(page, "I1")).toHaveAccessibleName("I1, 100%, best shot");
  await press(page, "Undo");
  await expect(marked(page, "miss")).toHaveCount(0);
});

// The counts are those of the log `C7 hit/D7 hit/E7 sunk 3`, from `kletka battleship count`.
for (const [rules, fleets] of [
  ["russian", "18,111,776,595,855"],
  ["hasbro", "174,294,613"],
] as const) {
  test(`a sunk ship is taken however it is copied, under ${rules} rules`, async ({ page }) => {
    const expectWreck = async () => {
      await expect(status(page)).toContainText(`${fleets} fleets fit.`);
      await expect(marked(page, "ship of 3")).toHaveCount(3);
      await press(page, "Clear");
      await expect(marked(page, "ship of 3")).toHaveCount(0);
    };
    // Where ships touch, one mark with no length could also be a wreck of two.
    const sink = async (name: string) => {
      if (rules === "hasbro") await page.getByLabel("Length").selectOption("3");
      await mark(page, "Sunk", name);
    };
    await page.goto("#battleship/odds");
    await page.getByLabel("Rules").selectOption(rules);
    await mark(page, "Sunk", "C7 E7 D7");
    await expectWreck();
    await mark(page, "Hit", "C7 D7 E7");
    await sink("C7");
    await expectWreck();
    await sink("D7");
    await mark(page, "Hit", "E7 C7");
    await expectWreck();
  });
}

test("a told length is shown and kept, and the order counts if it is vouched for", async ({
  page,
}) => {
  const length = page.getByLabel("Length of the sunk ship");
  await open(page, "hasbro/any/A1 hit/C1 hit");
  await length.selectOption("2");
  await tap(page, "B1 B1");
  await length.selectOption("");
  await tap(page, "B1");
  await expect(status(page)).toContainText("Best shot");
  await expect(cell(page, "B1")).toHaveText("2");
  await expect(marked(page, "ship of 2")).toHaveCount(1);
  const tools = [key(page, "Erase"), length, status(page), key(page, "Share")];
  await expectToFitPhones(page, page.getByRole("grid"), ...tools);
  await expectAccessible(page);

  // The first release's links were always in order.
  await open(page, "hasbro/A1 hit/B1 sunk 2/C1 hit");
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, hit, ship of 2");
  await page.getByLabel("In the order fired").uncheck();
  await expect(status(page)).toContainText("Best shot");
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, hit");
  await open(page, "hasbro/A1 sunk/B1 sunk");
  await expect(status(page)).toContainText("fleets fit, though not in this order");
});

test("nothing is recommended while the odds are being worked out", async ({ page }) => {
  const hold = await slowEngine(page);
  await open(page, "russian/J1 hit/J2 miss");
  await expect(status(page)).toContainText("Best shot: I1");
  await hold(true);
  await mark(page, "Hit", "I1");
  await expect(status(page)).toHaveText("Counting the fleets…");
  await expect(marked(page, "%")).toHaveCount(0);
  await press(page, "Cancel");
  await hold(false);
  await press(page, "Try again");
  await expect(status(page)).toContainText("Best shot: H1, 100.0%");
});

test("a link or Clear shelves the player's shots, and two tabs follow each other", async ({
  page,
}) => {
  await open(page, "russian/A1 miss");
  await tap(page, "B2 C3");
  await open(page, "hasbro/J10 hit");
  await press(page, "Go back");
  await expect(marked(page, "miss")).toHaveCount(3);
  await press(page, "Clear");
  await expect(marked(page, "miss")).toHaveCount(0);
  await press(page, "Go back");
  await expect(marked(page, "miss")).toHaveCount(3);

  const other = await otherTab(page, await sharedLink(page));
  await tap(other, "D4 E5 F6");
  await expect(marked(page, "miss")).toHaveCount(6);
  const again = await comeBack(page, other, "#battleship/odds");
  await expect(marked(again, "miss")).toHaveCount(6);
  await expect(await unfinishedGames(again)).toHaveText([/Russian.*6 shots/, /Hasbro.*1 shot/]);
});
