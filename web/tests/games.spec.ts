// The store that all kinds share. Pentamagic stands for them here.

import type { Page } from "@playwright/test";

import { expect, expectAccessible, otherTab, sharedLink, test, unfinishedGames } from "./page";
import { expectDown, key, OTHER_PUZZLE, piece, playTo, PUZZLE } from "./pentamagic";

const notices = (page: Page) => page.locator("#notices");
const warning = (page: Page) => page.locator("#warning");

/** Keeps other tabs' saves from this one, as when it is frozen or in the cache for Back. */
async function deafen(page: Page): Promise<void> {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
}

function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Then half as much is tried.
      }
    }
  });
}

test("two tabs follow each other, and closing the older loses nothing", async ({ page }) => {
  await page.goto(PUZZLE);
  await playTo(page, 1);
  const other = await otherTab(page, await sharedLink(page));
  await expectDown(other, 1);
  await playTo(other, 3);
  await expectDown(page, 3);
  await playTo(page, 4);
  await expectDown(other, 4);
  const later = await otherTab(page, "#print");
  await other.close({ runBeforeUnload: true });
  await page.close({ runBeforeUnload: true });
  await later.goto("#pentamagic");
  await expectDown(later, 4);
  await expect(await unfinishedGames(later)).toHaveText([/Pentamagic 4 of 5 pieces/]);
});

test("a tab that missed the news never writes over it", async ({ page }) => {
  await deafen(page);
  await page.goto(PUZZLE);
  await playTo(page, 1);
  const other = await otherTab(page, "#pentamagic");
  await playTo(other, 3);
  await expectDown(page, 1);
  await key(page, "Hint").click();
  await expect(notices(page)).toContainText("another tab");
  await expectDown(page, 3);
  await playTo(other, 4);
  await expectDown(page, 3);
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow")));
  await expectDown(page, 4);
});

test("two tabs keep to their own games of one kind, across a reload", async ({ page }) => {
  await page.goto(PUZZLE);
  await playTo(page, 1);
  const other = await otherTab(page, OTHER_PUZZLE);
  await playTo(other, 3);
  await playTo(page, 2);
  await other.reload();
  await expectDown(other, 3);
  await page.reload();
  await expectDown(page, 2);
  await expect(await unfinishedGames(page)).toHaveText([/2 of 5/, /3 of 5/]);
});

test("New, Restart and a link shelve the game, and the shelf opens and removes", async ({
  page,
}) => {
  await page.goto(PUZZLE);
  await playTo(page, 1);
  await key(page, "Restart").click();
  await expectDown(page, 0);
  await key(page, "Go back").click();
  await expectDown(page, 1);
  await page.goto(OTHER_PUZZLE);
  await expect(notices(page)).toContainText("on the shelf");
  await playTo(page, 2);
  for (let again = 0; again < 5; again++) {
    const before = (await piece(page, 1).getAttribute("aria-label"))!;
    await key(page, "New puzzle").click();
    await expect(piece(page, 1)).not.toHaveAccessibleName(before);
  }
  const games = await unfinishedGames(page);
  await expect(games).toHaveText([/2 of 5 pieces · \d+\s\w+.*\s\d\d:\d\d$/, /1 of 5/]);
  await expect(page.getByRole("link", { name: "0 of 5" })).toHaveCount(3);
  await expectAccessible(page);

  await key(page, "Remove").first().press("Enter");
  await expect(games).toHaveText([/1 of 5/]);
  await page.keyboard.press("Enter");
  await expect(games).toHaveText([/2 of 5/, /1 of 5/]);
  await key(page, "Remove").first().click();
  await page.reload();
  await expect(games).toHaveText([/1 of 5/]);
  await games.click();
  await expectDown(page, 1);
});

test("a game that is removed in one tab is saved again by a move in another", async ({ page }) => {
  await page.goto(PUZZLE);
  await playTo(page, 1);
  const other = await otherTab(page, "#print");
  const games = await unfinishedGames(other);
  await key(other, "Remove").click();
  await expect(games).toHaveCount(0);
  await playTo(page, 2);
  await expect(games).toHaveText([/2 of 5/]);
});

test("full storage is said until there is room, and then the moves are saved", async ({ page }) => {
  await page.goto(OTHER_PUZZLE);
  await playTo(page, 4);
  await page.goto(PUZZLE);
  await expectDown(page, 0);
  await fillStorage(page);
  await playTo(page, 2);
  await expect(warning(page)).toContainText("storage is full");
  await expect(await unfinishedGames(page)).toHaveText([/2 of 5/, /4 of 5/]);
  await expect(warning(page)).toContainText("storage is full");
  await key(page, "Remove").last().click();
  await expect(warning(page)).toBeEmpty();
  await page.reload();
  await expect(await unfinishedGames(page)).toHaveText([/2 of 5/]);
});

test("moves that found no room are kept beside another tab's", async ({ page }) => {
  await deafen(page);
  await page.goto(PUZZLE);
  await playTo(page, 1);
  await fillStorage(page);
  await playTo(page, 2);
  await expect(warning(page)).toContainText("storage is full");
  const other = await otherTab(page, "#print");
  await other.evaluate(() => localStorage.removeItem("filler"));
  await other.goto("#pentamagic");
  await playTo(other, 3);
  const games = await unfinishedGames(other);
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow")));
  await expectDown(page, 3);
  await expect(warning(page)).toBeEmpty();
  await expect(games).toHaveText([/3 of 5/, /2 of 5/]);
});

test("blocked storage is said, and games last as long as the tab", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await page.goto(PUZZLE);
  await playTo(page, 1);
  await (await unfinishedGames(page)).click();
  await expectDown(page, 1);
  await expect(warning(page)).toContainText("won't let the page save");
});

test("a game that is damaged, or a later version's, is told of and left", async ({ page }) => {
  const spoil = (from: string, to: string) =>
    page.evaluate(
      ([from, to]) => {
        const id = JSON.parse(localStorage["kletka:current:pentamagic"]).data;
        const key = `kletka:game:${id}`;
        return [key, (localStorage[key] = localStorage[key].replaceAll(from, to))];
      },
      [from, to],
    );
  for (const [from, to, told] of [
    ['"at":null', '"at":{"row":0,"column":0}', "damaged"],
    ['"version":2', '"version":3', "later version"],
  ] as const) {
    await page.goto("#pentamagic");
    await playTo(page, 1);
    await page.goto("#print");
    const [key, text] = await spoil(from, to);
    await page.goto("#pentamagic");
    await expect(notices(page)).toContainText(told);
    await expectDown(page, 0);
    await playTo(page, 1);
    expect(await page.evaluate((key) => localStorage[key], key!)).toBe(text);
  }
});
