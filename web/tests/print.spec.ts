import { readFileSync } from "node:fs";

import { expect, expectAccessible, otherTab, test } from "./page";

test("makes a book", async ({ page }) => {
  await page.goto("#print");
  await page.getByLabel("Title").fill("<b>Е\u0308лка</b>");
  await page.getByLabel("Make a").selectOption("Book");
  await page.getByLabel("Paper").selectOption("A5");
  await page.getByLabel("Puzzles per page").selectOption("1");
  await page.getByLabel("Language").selectOption("ru");
  await page.getByLabel("Large print").check();
  const section = (n: number) => page.getByRole("group", { name: `Section ${n}` });
  await page.getByRole("button", { name: "Add a section" }).click();
  await page.getByRole("button", { name: "Add a section" }).click();
  await section(3).getByLabel("Puzzle").selectOption("Magic square 4×4");
  await expect(section(3).getByLabel("Level")).toBeHidden();
  await section(3).getByLabel("How many").fill("2");
  await page.getByRole("button", { name: "Remove section 2" }).click();
  await page.reload();
  await expect(section(2).getByLabel("How many")).toHaveValue("2");

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Make the PDF" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("b Ёлка b.pdf");
  const pdf = readFileSync(await download.path(), "latin1");
  expect(pdf).toMatch(/^%PDF-/);
  expect(pdf, "pages of A5").toMatch(/MediaBox\s*\[0 0 419\.\d+ 595\.\d+\]/);
  await expect(page.getByText(/^6 puzzles on \d+ pages/)).toBeVisible();
  await expect(page.getByRole("link", { name: "Download b Ёлка b.pdf" })).toBeVisible();
  await expectAccessible(page);
});

test("a long job ends at Cancel or at a change to the form", async ({ page }) => {
  await page.goto("#print");
  const make = page.getByRole("button", { name: "Make the PDF" });
  await page.getByRole("combobox", { name: "Puzzle", exact: true }).selectOption("Killer Sudoku");
  await page.getByLabel("Level").selectOption("Hard");
  await page.getByLabel("How many").fill("500");
  await make.click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toBeHidden();

  await make.click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("combobox", { name: "Puzzle", exact: true }).selectOption("Pentamagic");
  await expect(page.getByText("that PDF was stopped")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await page.getByLabel("How many").fill("1");
  const downloading = page.waitForEvent("download");
  await make.press("Enter");
  expect((await downloading).suggestedFilename()).toBe("Puzzles.pdf");
  await expect(page.getByText(/^1 puzzle on/)).toBeVisible();
});

test("the form follows another tab, and takes back its PDF", async ({ page }) => {
  await page.goto("#print");
  await page.getByRole("button", { name: "Make the PDF" }).click();
  await expect(page.getByRole("link", { name: "Download" })).toBeVisible();
  const other = await otherTab(page, "#print");
  await other.getByLabel("Title").fill("Winter");
  await expect(page.getByLabel("Title")).toHaveValue("Winter");
  await expect(page.getByRole("link", { name: "Download" })).toBeHidden();
});
