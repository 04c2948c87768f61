import type { Page } from "@playwright/test";

import {
  expect,
  expectAccessible,
  expectToFitPhones,
  otherTab,
  test,
  unfinishedGames,
} from "./page";
import {
  cell,
  comeBack,
  key,
  marked,
  notice,
  press,
  SHIPS,
  slowEngine,
  status,
  storeOld,
  tap,
} from "./ships";

// With reduced motion the computer does not pause between its shots.
test.use({ contextOptions: { reducedMotion: "reduce" } });

const enemy = (page: Page) => page.getByRole("grid", { name: "Enemy waters" });
const own = (page: Page) => page.getByRole("grid", { name: "Your fleet" });

/** Both have the same fleet, and the person's shots are as given. */
async function resume(page: Page, yours: string, theirs = "", more: object = {}) {
  const waters = (shots: string) => ({ ships: SHIPS, shots: shots.split(" ").filter(Boolean) });
  const game = {
    rules: "russian",
    strength: "easy",
    seed: 1,
    enemy: waters(yours),
    own: waters(theirs),
  };
  await storeOld(page, { "battleship-game": { ...game, ...more } });
  await page.goto("#battleship");
  await expect(status(page)).not.toBeEmpty();
}

test("a Russian game is won, with a hit firing again and a reload on the way", async ({ page }) => {
  await resume(page, "D4 E4 G6 B7 C7 D7 G8 H8 A9 D10 H10 H2 H3 H4 A3 A4");
  await expect(cell(enemy(page), "B1")).toHaveAccessibleName("B1, not fired at");
  await expect(cell(enemy(page), "F5")).toHaveAccessibleName("F5, water");
  await tap(enemy(page), "F5 B1");
  await expect(status(page)).toContainText(/^Your turn.*hit at B1\.$/);
  await tap(enemy(page), "J1");
  await expect(status(page)).toContainText(/Your turn.*missed at J1\.The computer.* missed/);
  await expectAccessible(page);
  await page.reload();
  await expect(cell(enemy(page), "J1")).toHaveAccessibleName("J1, miss");
  await tap(enemy(page), "B1");
  for (const name of ["C1", "D1", "E1"]) {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(cell(enemy(page), name)).toHaveAccessibleName(/hit|sunk/);
  }
  await expect(status(page)).toContainText("You sank the fleet in 21 shots");
});

test("a game is lost, the enemy's ships are shown, and another begins", async ({ page }) => {
  // Only I7 can end the last ship.
  const ships = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 I7-J7 A5 C5 E5 G5".split(" ");
  const shots = "A1 B1 C1 D1 F1 G1 H1 A3 B3 C3 E3 F3 H3 I3 A5 C5 E5 G5 J7 J6 J8".split(" ");
  await resume(page, "J1 J2", "", { own: { ships, shots } });
  await tap(enemy(page), "J3");
  await expect(status(page)).toHaveText("The computer winsIt sank your fleet in 22 shots.");
  await expect(marked(enemy(page), "ship")).toHaveCount(20);
  await tap(enemy(page), "B1");
  await page.reload();
  await expect(status(page)).toContainText("The computer wins");
  await expect(cell(enemy(page), "B1")).toHaveAccessibleName("B1, ship");
  await press(page, "New game");
  await expect(status(page)).toContainText("Fire at the enemy");
  await expect(marked(enemy(page), "not fired at")).toHaveCount(100);
  await expect(await unfinishedGames(page)).toHaveCount(0);
});

test("the card sums up the computer's whole turn, on a phone too", async ({ page }) => {
  await resume(page, "G6 J1", "A9 B7 C7 D7 H2 J5");
  await expect(status(page).locator("p")).toHaveText([
    "You sank a ship of 1 at G6 and missed at J1.",
    "The computer sank 2 ships (of 1 and 3), hit at H2 and missed at J5.",
  ]);
  await expect(own(page).locator(".latest")).toHaveCount(6);
  const lastWords = status(page).locator("p").last();
  await expectToFitPhones(page, enemy(page), own(page), lastWords, key(page, "New game"));
});

test("New game shelves the one under way, and two tabs follow each other", async ({ page }) => {
  await resume(page, "G6 A9 D10");
  await press(page, "New game");
  await expect(status(page)).toContainText("Fire at the enemy");
  await press(page, "Go back");
  await expect(marked(enemy(page), "sunk")).toHaveCount(3);

  const other = await otherTab(page, "#battleship");
  await tap(enemy(other), "H10");
  await expect(marked(enemy(other), "sunk")).toHaveCount(4);
  await tap(enemy(other), "J1");
  await expect(status(other)).toContainText(/Your turn.*The computer/);
  const told = (await status(other).textContent())!;
  await expect(status(page)).toHaveText(told);
  const again = await comeBack(page, other, "#battleship");
  await expect(status(again)).toHaveText(told);
  await expect(await unfinishedGames(again)).toHaveText([
    /Battleship.*4 of 10 ships sunk, 5 shots/,
  ]);
});

test("Cancel leaves neither a blank view, nor the wrong rules, nor a stuck turn", async ({
  page,
}) => {
  const hold = await slowEngine(page);
  await page.goto("?held#battleship");
  await expect(page.getByText("Loading…")).toBeVisible();
  await press(page, "Cancel");
  await hold(false);
  await press(page, "Try again");
  await expect(marked(own(page), "ship")).toHaveCount(20);
  const setUp = [key(page, "Shuffle"), key(page, "By hand"), page.getByLabel("Computer")];
  await expectToFitPhones(page, enemy(page), own(page), ...setUp);

  await hold(true);
  await page.getByLabel("Rules").selectOption("hasbro");
  await press(page, "Cancel");
  await expect(page.getByLabel("Rules")).toHaveValue("russian");
  await page.getByLabel("Computer").selectOption("hard");
  await press(page, "Cancel");
  await expect(page.getByLabel("Computer")).toHaveValue("medium");
  await hold(false);
  await page.getByLabel("Rules").selectOption("hasbro");
  await expect(marked(own(page), "ship")).toHaveCount(17);

  // The shot gets through, and the computer's answer to it does not.
  await hold(true);
  await tap(enemy(page), "A1");
  await page.evaluate("hold(false), hold(true)");
  await expect(status(page)).toContainText("The computer’s turn");
  await press(page, "Cancel");
  await hold(false);
  await press(page, "Let the computer fire");
  await expect(status(page)).toContainText(/Your turnYou (hit|missed) at A1\.The computer/);
});

test("a save whose shots are out of turn is said to be damaged", async ({ page }) => {
  await resume(page, "J1 J2 J3");
  await expect(notice(page)).toContainText("damaged");
  await expect(status(page)).toContainText("Fire at the enemy");
});
