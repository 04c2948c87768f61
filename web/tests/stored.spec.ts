// Links and saves as the first release wrote them. Every release must open these, so never change
// one: add a sample for a new version.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

import { expect, test } from "./page";

/** Each sample is at an address, with a selector of what the page must then show. */
type Samples = [address: string, shown: string][];

const SAVES: Record<string, string> = Object.fromEntries(
  readFileSync(new URL("saves-1.txt", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t")),
);

const named = (label: string): string => `[aria-label^="${label}"]`;
const saying = (words: string): string => `main :text("${words}")`;

const LINKS: Samples = [
  [
    "#sudoku?v=1&p=...8..5.3723.69..4.8.1..27.8.29..63...........14..68.2.75..3.9.1..75.3266.8..2...",
    named("Row 9, column 6: 2, given"),
  ],
  [
    "#sudoku?v=1&p=%7B%22kletka%22%3A1%2C%22digits%22%3A%22...............1%22%2C%22rules%22%3A%5B%7B%22rule%22%3A%22thermometer%22%2C%22cells%22%3A%5B%22r1c1%22%2C%22r1c2%22%2C%22r1c3%22%2C%22r1c4%22%5D%7D%2C%7B%22rule%22%3A%22cage%22%2C%22cells%22%3A%5B%22r2c1%22%2C%22r3c1%22%5D%2C%22sum%22%3A5%7D%2C%7B%22rule%22%3A%22greater-than%22%2C%22cells%22%3A%5B%22r3c1%22%2C%22r3c2%22%5D%7D%5D%7D",
    '.bar :text("killer")',
  ],
  ["#magic/play?v=1&p=2+7+.+%2F+.+.+.+%2F+.+.+.", named("Row 1, column 2: 7, given")],
  ["#magic/build?v=1&p=4+9+2+%2F+3+5+7+%2F+8+1+6", saying("Magic: normal, associative")],
  ["#magic/dems?v=1&p=1101", saying("Unbalanced rows: 1, 4.")],
  [
    "#pentamagic?v=1&p=22+2+16+%2F+4+9+.+%7C+10+15+%2F+21+13+%2F+.+6+%7C+.+11+12+%2F+7+20+19+%7C+17+24+1+%2F+14+5+.+%7C+.+3+%2F+18+23+%2F+.+25+%2F+.+8",
    `${named("Piece 1")}:has-text("22"):has-text("16")`,
  ],
  [
    "#battleship/fleet?v=1&p=.XXXX.....%2F.......X..%2FX......X..%2FX..XX..X..%2F..........%2F......X...%2F.XXX......%2F......XX..%2FX.........%2F...X...X..",
    saying("Accepted, 4 points"),
  ],
  ["#battleship/odds?v=1&p=hasbro%2FA1+hit%2FB1+sunk+2%2FJ10+miss", named("J10, miss")],
  [
    "#bimaru?v=1&p=fleet+3+2+2+1+1+1%2Frows+1+3+0+2+3+1%2Fcolumns+3+1+2+%3F+1+2%2F......%2F......%2F......%2F......%2F....%23.%2F......",
    saying("Find the fleet (6×6"),
  ],
];

const SAVED: Samples = [
  ["#magic/play", named("Row 1, column 3: 6")],
  ["#magic/build", saying("Magic: associative")],
  ["#magic/dems", saying("Unbalanced rows: 1, 4.")],
  ["#pentamagic", named("Row 1, column 3: 16")],
  ["#battleship/play", `[aria-label="Enemy waters"] ${named("G6, sunk")}`],
  ["#battleship/fleet", saying("Accepted, 4 points")],
  ["#battleship/odds", named("J10, miss")],
  ["#bimaru", named("Row 1, column 1, water")],
  ["#sudoku", named("Row 2, column 2: empty, notes 3 4")],
];

async function expectEach(page: Page, samples: Samples): Promise<void> {
  for (const [address, shown] of samples) {
    await page.goto(address);
    await expect(page.locator(shown).first(), address).toBeVisible();
    await expect(page.locator("#notices")).toBeEmpty();
  }
}

/** Stores these before the page first runs, and leaves them alone at a reload. */
async function store(page: Page, saves: Record<string, string>): Promise<void> {
  await page.addInitScript((saves) => {
    if (localStorage.length === 0) Object.assign(localStorage, saves);
  }, saves);
}

test("links of version 1 open", ({ page }) => expectEach(page, LINKS));

test("saves of version 1 open", async ({ page }) => {
  await store(page, SAVES);
  await page.goto("#print");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("Title")).toHaveValue("Winter");
  await expect(page.getByLabel("How many").last()).toHaveValue("3");
  await expectEach(page, SAVED);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.locator('[aria-label="Row 2, column 2: empty"]')).toBeVisible();
  await page.getByRole("button", { name: "New game" }).click();
  await expect(page.getByLabel("Kind")).toHaveValue("killer");
  await page.getByRole("dialog").getByRole("link", { name: "shelf" }).click();
  await page.getByRole("link", { name: /Left for later.*1:15/ }).click();
  await expect(page.locator(named("Row 1, column 2: 1"))).toBeVisible();
});

test("a later version's link is refused, and its setting is left as it is", async ({ page }) => {
  const later = '{"version":2,"data":"anything"}';
  await store(page, { "kletka:print": later });
  await page.goto("#print?v=3&p=1234");
  await expect(page.locator("#notices")).toContainText("link is from a later version");
  await page.getByLabel("Title").fill("Mine");
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Mine");
  expect(await page.evaluate(() => localStorage["kletka:print"])).toBe(later);
});
