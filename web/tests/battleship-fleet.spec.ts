import type { Locator, Page } from "@playwright/test";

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
import {
  cell,
  comeBack,
  drag,
  FLEET,
  key,
  marked,
  notice,
  press,
  status,
  storeOld,
  tap,
} from "./ships";

const labels = (cells: Locator) =>
  cells.evaluateAll((all) => all.map((one) => one.ariaLabel!.split(",")[0]).join(" "));
const ownShips = (page: Page) => marked(page.getByRole("grid", { name: "Your fleet" }), "ship");

test("a drawn fleet is judged as it changes, and can be played", async ({ page }) => {
  await page.goto("#battleship/fleet");
  await expect(status(page)).toContainText("Accepted");
  await press(page, "Clear");
  await drag(page, "A1", "C1");
  await expect(status(page)).toContainText("Not a fleet yet");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await page.keyboard.press("Shift+ArrowDown");
  await expect(marked(page, "ship")).toHaveCount(5);
  await expect(status(page)).toContainText("Rejected");
  await expect(key(page, "Play this fleet")).toBeDisabled();

  await page.goto(link("battleship/fleet", FLEET));
  await expect(status(page)).toContainText("Accepted, 4 points");
  await tap(page, "G6 G5");
  await expect(status(page)).toContainText("touch at a corner (H4, G5)");
  await expect(marked(page, "at fault")).toHaveCount(2);
  await expectAccessible(page);
  await press(page, "Undo");
  await press(page, "Undo");
  await page.goto(link("battleship/fleet", FLEET.slice(0, 50)));
  await expect(notice(page)).toContainText("damaged");
  await expect(status(page)).toContainText("Accepted, 4 points");
  await expectToFitPhones(page, page.getByRole("grid"), status(page), key(page, "Play this fleet"));

  const drawn = await labels(marked(page, "ship"));
  await press(page, "Play this fleet");
  await expect.poll(() => labels(ownShips(page))).toBe(drawn);
  await expect(page).toHaveURL(/#battleship\/play$/);
});

test("every change can be undone: a right-button drag, Clear and Random", async ({ page }) => {
  await page.goto(link("battleship/fleet", FLEET));
  // It begins on water, so its first cell changes nothing.
  await drag(page, "A1", "F1", "right");
  await expect(marked(page, "ship")).toHaveCount(16);
  await pressForeign(page, "я", "KeyZ", true);
  await expect(marked(page, "ship")).toHaveCount(20);
  await expect(key(page, "Undo")).toBeDisabled();

  await tap(page, "G6");
  await press(page, "Clear");
  await press(page, "Random");
  await expect(marked(page, "ship")).toHaveCount(20);
  await page.reload();
  await press(page, "Undo");
  await press(page, "Undo");
  await expect(marked(page, "ship")).toHaveCount(19);
});

test("ships that touch are placed by hand under Hasbro rules, as they were drawn", async ({
  page,
}) => {
  await page.goto("#battleship");
  await page.getByLabel("Rules").selectOption("hasbro");
  await expect(ownShips(page)).toHaveCount(17);
  await press(page, "By hand");
  await expect(status(page)).toContainText(/Draw the ships.*may touch/);
  // The corner could as well belong to a ship of five across, and the block be cut into rows.
  for (const ship of ["A1-A5", "B1-E1", "H8-H10", "I8-I10"])
    await drag(page, ...(ship.split("-") as [string, string]));
  await expect(page.locator(".fleet .done")).toHaveCount(4);
  await tap(page, "J8 J9");
  await expect(status(page)).toContainText("Accepted");

  const expectAsDrawn = async (scope: Page | Locator) => {
    for (const [name, joins] of Object.entries({ A1: "d", B1: "r", H8: "d", J9: "u" }))
      await expect(cell(scope, name)).toHaveAttribute("data-hull", joins);
  };
  await expectAsDrawn(page);
  const address = await sharedLink(page);
  await press(page, "Play this fleet");
  await expectAsDrawn(page.getByRole("grid", { name: "Your fleet" }));
  await expect(page.getByLabel("Rules")).toHaveValue("hasbro");
  await page.evaluate(() => localStorage.clear());
  await page.goto(address);
  await expectAsDrawn(page);
});

test("a link shelves the player's drawing, and two tabs follow each other", async ({ page }) => {
  await storeOld(page, { "battleship-fleet": FLEET.replace("XXXX", "....") });
  await page.goto(link("battleship/fleet", FLEET));
  await expect(marked(page, "ship")).toHaveCount(20);
  await press(page, "Go back");
  await expect(marked(page, "ship")).toHaveCount(16);

  const other = await otherTab(page, await sharedLink(page));
  await tap(other, "J1 J3");
  await expect(marked(page, "ship")).toHaveCount(18);
  const again = await comeBack(page, other, "#battleship/fleet");
  await expect(marked(again, "ship")).toHaveCount(18);
  await expect(await unfinishedGames(again)).toHaveText([/Fleet.*18 cells/]);
});
