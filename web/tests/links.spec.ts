// Share links, as they come out of a chat or a comment.

import { sudoku } from "kletka";
import { LinkifyIt } from "linkify-it";
import { marked } from "marked";

import { expect, link, sharedLink, test, unpacked } from "./page";
import { key } from "./pentamagic";

const ENDS_IN_DOTS =
  "...8..5.3723.69..4.8.1..27.8.29..63...........14..68.2.75..3.9.1..75.3266.8..2...";

/** The links that linkify-it, and GitHub's flavour of Markdown, find in a message. */
function found(message: string): string[] {
  const links = new LinkifyIt().match(message)!.map(({ url }) => url);
  marked.walkTokens(marked.lexer(message, { gfm: true }), (token) => {
    if (token.type === "link") links.push(token.href);
  });
  return links;
}

test("a link survives being sent, is short, and can be pasted", async ({ page }) => {
  const killer = sudoku.generate(1, { variant: "killer", seed: 1 })[0]!.puzzle;
  for (const puzzle of [ENDS_IN_DOTS, killer]) {
    await page.goto("about:blank");
    await page.goto(link("sudoku", puzzle));
    const shared = await sharedLink(page);
    expect(await unpacked(shared)).toBe(link("sudoku", puzzle));
    expect(shared.length).toBeLessThan(450);
    for (const message of [shared, `Try ${shared}.`, `Hard (${shared})!`])
      expect(found(message)).toEqual([shared, shared]);
  }
  const shared = await sharedLink(page);
  const old = new URL(link("sudoku", ENDS_IN_DOTS), page.url()).href;
  for (const [pasted, corner] of [
    [old, "2, given"],
    [shared, "empty"],
  ] as const) {
    await key(page, "New game").click();
    await page.getByLabel("Paste or type it").fill(pasted);
    await key(page, "Play it").click();
    await expect(page.locator(`[aria-label^="Row 9, column 6: ${corner}"]`)).toBeVisible();
  }
});

test("a link that is cut short or holds markup is told of", async ({ page }) => {
  await page.goto(link("sudoku", ENDS_IN_DOTS));
  await page.goto((await sharedLink(page)).slice(0, -3));
  await expect(page.locator("#notices")).toContainText("was cut short");
  await expect(page.locator('[aria-label^="Row 9, column 6: 2, given"]')).toBeVisible();
  await page.goto(link("pentamagic", "<img src=x>"));
  await expect(page.locator("#notices")).toContainText("holds no puzzle");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});
