import { button, select } from "../../shell/controls";
import { h } from "../../shell/dom";
import { boardAndKeys } from "../../shell/fit";
import { Games, type Showing } from "../../shell/games";
import { onUndoKeys } from "../../shell/keys";
import type { Route } from "../../shell/route";
import { BIMARU, type Game, generated, type Level, LEVELS, unbegun } from "./game";
import "./style.css";
import { Table } from "./table";

const SIDES = [6, 8, 10, 12, 15];

export async function mount(root: HTMLElement, route: Route, signal: AbortSignal): Promise<void> {
  const size = select(
    SIDES.map((side) => [String(side), `${side}×${side}`]),
    "8",
  );
  const level = select(Object.entries(LEVELS));
  [size.ariaLabel, level.ariaLabel] = ["Size", "Level"];

  function show(game: Game, { isFollowed }: Showing): void {
    table.open(game);
    if (isFollowed) return;
    const side = game.puzzle.rows.length;
    if (SIDES.includes(side)) size.value = String(side);
    level.value = game.puzzle.level;
  }

  const table: Table = new Table((game) => games.save(game), signal);
  const games = new Games(BIMARU, show, signal);
  await games.start(route.shared);

  async function startNew(): Promise<void> {
    // Cancel also ends the questions about any moves that were made meanwhile.
    const made = generated(Number(size.value), level.value as Level).finally(table.judge);
    await games.replace(await made);
  }

  const keys = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "even" },
      table.hintButton,
      table.undoButton,
      button("Restart", async () => games.replace(await unbegun(table.game.puzzle.line))),
      button("Share", () => games.share()),
    ),
    table.status,
    h("div", { class: "even" }, size, level, button("New puzzle", startNew)),
  );
  const more = h(
    "p",
    { class: "soft" },
    "Tap once for water and twice for a ship, or drag. Tap a number to fill the rest of its line with water. ",
    h(
      "span",
      { class: "by-keys" },
      "Keys: S for a ship, W for water, R or C to fill a row or column.",
    ),
  );
  onUndoKeys(signal, () => table.undo());
  root.append(boardAndKeys({ board: table.board, keys, more }, signal));
}
