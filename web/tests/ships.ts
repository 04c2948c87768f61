// What the tests of Battleship and Bimaru share.

import type { Locator, Page } from "@playwright/test";

import { expect } from "./page";

export const FLEET =
  ".XXXX...../.......X../X......X../X..XX..X../........../......X.../.XXX....../......XX../X........./...X...X..";
export const SHIPS = "B1-E1 H2-H4 A3-A4 D4-E4 G6 B7-D7 G8-H8 A9 D10 H10".split(" ");

export const cell = (scope: Page | Locator, name: string) =>
  scope.locator(`[role=gridcell][aria-label^="${name},"]`);
export const marked = (scope: Page | Locator, words: string) =>
  scope.locator(`[role=gridcell][aria-label*="${words}"]`);
export const key = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const press = (page: Page, name: string) => key(page, name).click();
export const status = (page: Page) => page.locator("main .say");
export const notice = (page: Page) => page.locator("#notices");

export async function tap(scope: Page | Locator, names: string) {
  for (const name of names.split(" ")) await cell(scope, name).click();
}

export async function drag(page: Page, from: string, to: string, button?: "right") {
  await cell(page, from).hover();
  await page.mouse.down({ button });
  await cell(page, to).hover();
  await page.mouse.up({ button });
}

/** Stores saves as the first release did, once for all tabs. */
export async function storeOld(page: Page, saves: Record<string, unknown>) {
  await page.addInitScript((saves) => {
    if (localStorage.length > 0) return;
    for (const [key, data] of Object.entries(saves))
      localStorage[`kletka:${key}`] = JSON.stringify({ version: 1, data });
  }, saves);
}

/** Returns what keeps the page's questions from the engine, until it is called with false. */
export async function slowEngine(page: Page) {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const held: (() => void)[] = [];
    let isHeld = location.search === "?held";
    Worker.prototype.postMessage = function (message: unknown) {
      const send = () => postMessage.call(this, message);
      if (isHeld) held.push(send);
      else send();
    };
    Object.assign(window, {
      hold(isWanted: boolean) {
        if (!(isHeld = isWanted)) held.splice(0).forEach((send) => send());
      },
    });
  });
  return (isHeld: boolean) => page.evaluate(`hold(${isHeld})`);
}

/** Leaves the older tab last, and comes back in a new one. */
export async function comeBack(older: Page, newer: Page, address: string): Promise<Page> {
  const again = await older.context().newPage();
  for (const tab of [newer, older]) {
    const closed = tab.waitForEvent("close");
    await tab.close({ runBeforeUnload: true });
    await closed;
  }
  await again.goto(address);
  await expect(status(again)).not.toBeEmpty();
  return again;
}
