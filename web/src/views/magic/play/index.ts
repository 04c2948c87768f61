// Fill-in puzzles.

import { button, select } from "../../../shell/controls";
import { h } from "../../../shell/dom";
import { boardAndKeys } from "../../../shell/fit";
import { Games, type Showing } from "../../../shell/games";
import { isForGame, onUndoKeys } from "../../../shell/keys";
import { report } from "../../../shell/notices";
import type { Route } from "../../../shell/route";
import { FILL_IN, type Game, generated, ORDERS, unbegun } from "./game";
import { Table } from "./table";

export async function mountPlay(
  root: HTMLElement,
  route: Route,
  signal: AbortSignal,
): Promise<void> {
  const table: Table = new Table((game) => games.save(game));
  const size = select(ORDERS.map((order) => [String(order), `${order} × ${order}`]));
  size.ariaLabel = "Size";
  const show = (game: Game, { isFollowed }: Showing): void => {
    if (!isFollowed) size.value = String(game.view.order);
    table.open(game, isFollowed).catch(report);
  };
  const games = new Games(FILL_IN, show, signal);
  const newPuzzle = async (): Promise<void> => games.replace(await generated(Number(size.value)));
  await games.start(route.shared);

  const keys = h(
    "div",
    { class: "stack controls" },
    h(
      "div",
      { class: "even" },
      size,
      button("New puzzle", newPuzzle, { class: "primary" }),
      button("Restart", () => games.replace(unbegun(table.game.puzzle))),
      button("Share", () => games.share()),
    ),
    h(
      "div",
      { class: "stack" },
      table.pad,
      h(
        "div",
        { class: "even" },
        table.undoButton,
        button("Erase", () => table.enter(null)),
        button("Hint", () => table.hint()),
        table.solutionButton,
      ),
    ),
    table.verdict.element,
  );
  root.append(boardAndKeys({ board: table.stage, keys, isFooted: true }, signal));
  // A button that kept the focus after a click would be pressed again by Space.
  keys.addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof HTMLButtonElement) table.focus();
  });
  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || !isForGame(event)) return;
    if (table.type(event)?.catch(report)) event.preventDefault();
  };
  document.addEventListener("keydown", onKey, { signal });
  onUndoKeys(signal, () => void table.undo().catch(report));
}
