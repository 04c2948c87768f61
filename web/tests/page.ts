import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

import { prepared, screen } from "../../js/dist/page.js";

export { expect };

/** Playwright's `test`, which also fails on any console error or uncaught exception. */
export const test = base.extend<{ errors: string[] }>({
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use(errors);
      expect(errors, "errors on the page").toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails on any serious or critical finding of axe. */
export async function expectAccessible(page: Page): Promise<void> {
  // Legacy mode spares a second tab, and the page has no frames that would need one.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  expect(findings).toEqual([]);
}

/** The address of a share link of version 1, whose puzzle is plain text. */
export function link(path: string, puzzle: string): string {
  return `#${path}?${new URLSearchParams({ v: "1", p: puzzle })}`;
}

/** Presses Share, and returns the link. */
export async function sharedLink(page: Page): Promise<string> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await expect(page.locator("#notices")).toContainText("copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** A share link as version 1 would have written it, so that its puzzle can be compared. */
export async function unpacked(shared: string): Promise<string> {
  const [, path = "", packed = ""] = /#(.*)\?v=2&p=([a-z\d]+)$/i.exec(shared) ?? [];
  return link(path, await prepared("screen.unpack", () => screen.unpack(packed)));
}

/** Another tab of the same browser. */
export async function otherTab(page: Page, address: string): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(address);
  return other;
}

/** Opens the shelf, and returns the links to its unfinished games, the latest first. */
export async function unfinishedGames(page: Page): Promise<Locator> {
  await page.goto("#shelf");
  const section = page.getByRole("region", { name: "Unfinished games" });
  await expect(section).toBeVisible();
  return section.getByRole("link");
}

/** Presses a key as a Russian layout sends it, such as `pressForeign(page, "я", "KeyZ", true)`. */
export async function pressForeign(page: Page, key: string, code: string, isCtrl = false) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const)
    await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers: isCtrl ? 2 : 0 });
  await session.detach();
}

/** Fails unless each of these is wholly in sight on a phone, held either way up. */
export async function expectToFitPhones(page: Page, ...parts: Locator[]): Promise<void> {
  for (const [width, height] of [
    [390, 720],
    [667, 375],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.995 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
}
