// The list of order 4.

import type { Locator, Page } from "@playwright/test";
import { magic } from "kletka";

import { cells, key, notice, press, sums } from "./magic";
import { expect, expectAccessible, expectToFitPhones, otherTab, sharedLink, test } from "./page";

const ALL = magic.list(4);
const numbersOf = (square: string): string[] => square.match(/\d+/g)!;
const total = (page: Page): Locator => page.locator(".total");
const list = (page: Page): Locator => page.getByRole("listbox");

async function expectChosen(page: Page, number: number): Promise<void> {
  await expect(page.locator(".bar h2")).toHaveText(`Square ${number.toLocaleString("en")}`);
  await expect(page.locator(`#square-${number}[aria-selected=true]`)).toBeInViewport({
    ratio: 0.5,
  });
}

async function goTo(page: Page, number: string): Promise<void> {
  await page.getByLabel("Go to number").fill(number);
  await press(page, "Enter");
}

test("all squares are found, scrolled and filtered", async ({ page }) => {
  await page.goto("#magic/all");
  await key(page, "Find them all").click();
  await expect(list(page)).toBeFocused();
  await expect(total(page)).toHaveText("7,040 squares found");
  await press(page, "End");
  await expectChosen(page, 7040);
  await expect(cells(page)).toHaveText("16 15 2 1 5 3 14 12 4 10 7 13 9 6 11 8".split(" "));
  await list(page).evaluate((it) => (it.scrollTop = it.scrollHeight / 2));
  await expect(page.locator("#square-3530")).toBeInViewport();
  expect(await list(page).getByRole("option").count()).toBeLessThan(100);
  await page.reload();
  await expect(page.locator("#square-3530")).toBeInViewport();
  await page.getByLabel("count once").check();
  await expect(total(page)).toHaveText("880 squares found");
  await page.getByLabel("Class").selectOption("most-perfect");
  await expect(total(page)).toHaveText("48 squares found");
  await expectAccessible(page);
});

test("a square is reached by its number, its neighbours or its cells", async ({ page }) => {
  await page.goto("#magic/all/1");
  await goTo(page, "5,000");
  await expectChosen(page, 5000);
  await expect(cells(page)).toHaveText(numbersOf(ALL[4999]!));
  await key(page, "Next").click();
  await expectChosen(page, 5001);
  await key(page, "Previous").dblclick();
  await expectChosen(page, 4999);
  await goTo(page, "7041");
  await expect(notice(page)).toContainText("from 1 to 7,040");

  const wanted = page.getByRole("group", { name: "Find by cells" }).getByRole("textbox");
  const durer = "16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15 14 1";
  for (const [at, number] of numbersOf(durer).slice(0, 4).entries())
    await wanted.nth(at).fill(number);
  const alike = ALL.filter((square) => square.startsWith("16 3 2 13 "));
  await expect(total(page)).toHaveText(`${alike.length} of 7,040 squares found`);
  await wanted.nth(4).fill("3");
  await expect(page.getByText("No such square")).toBeVisible();
  for (const at of [4, 5, 8]) await wanted.nth(at).fill(numbersOf(durer)[at]!);
  await expectChosen(page, ALL.indexOf(durer) + 1);
  await page.getByLabel("count once").check();
  // Its number in Frénicle's list.
  await expectChosen(page, 175);
  await goTo(page, "880");
  await expectChosen(page, 880);
  await expect(wanted.first()).toHaveValue("");
});

test("a link, a reload, Back and the tab all keep the place and the filter", async ({ page }) => {
  const expectKept = async (tab: Page): Promise<void> => {
    await expectChosen(tab, 384);
    await expect(tab.getByLabel("Class")).toHaveValue("pandiagonal");
    await expect(total(tab)).toHaveText("24 of 384 squares found");
  };
  await page.goto("#magic/all/1");
  await page.getByLabel("Class").selectOption("pandiagonal");
  await page.getByLabel("Row 1, column 1").fill("16");
  await expect(total(page)).toContainText("24 of");
  await goTo(page, "384");
  await expectChosen(page, 384);
  const shared = await sharedLink(page);
  await page.reload();
  await expectKept(page);
  await page.getByRole("link", { name: "DEMS" }).click();
  await expect(key(page, "Shuffle")).toBeVisible();
  await page.getByRole("link", { name: "All 4×4" }).click();
  await expectKept(page);
  await page.goto("#magic/all/once/7");
  await expectChosen(page, 7);
  await page.goBack();
  await expectKept(page);
  await page.goto("#magic/all/pandiagonal/17-1");
  await expect(notice(page)).toContainText("damaged");
  await page.evaluate(() => localStorage.clear());
  await expectKept(await otherTab(page, shared));
});

test("on a phone the place outlasts turning, and a tapped square's sums are in sight", async ({
  page,
}) => {
  await page.goto("#magic/all/5000");
  await expectChosen(page, 5000);
  const chosen = page.locator("#square-5000");
  await expectToFitPhones(page, page.getByRole("table"), list(page), key(page, "Next"), chosen);
  await page.setViewportSize({ width: 390, height: 720 });
  await expect(chosen).toBeInViewport({ ratio: 0.995 });
  await page.locator("#square-4999").click();
  await expect(cells(page)).toHaveText(numbersOf(ALL[4998]!));
  await expect(sums(page).last()).toBeInViewport({ ratio: 1 });
  await key(page, "Find").click();
  await expect(page.getByLabel("Row 4, column 4")).toBeInViewport({ ratio: 1 });
});
