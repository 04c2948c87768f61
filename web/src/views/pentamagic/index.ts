import { button } from "../../shell/controls";
import { h } from "../../shell/dom";
import { pentamagic } from "../../shell/engine";
import { type Route, share } from "../../shell/route";
import { begin } from "../magic/session";
import { gameOf, isSound, KEY, type Saved, stakeOf, unbegun } from "./game";
import "./pentamagic.css";
import { Table } from "./table";

function controlsOf(table: Table, fresh: () => Promise<void>): HTMLElement {
  return h(
    "div",
    { class: "stack" },
    table.tray,
    h(
      "div",
      { class: "even" },
      table.turner,
      table.lifter,
      button("Hint", () => table.hint()),
    ),
    table.verdict.element,
    h(
      "div",
      { class: "even" },
      button("New puzzle", fresh, { class: "primary" }),
      button("Restart", () => table.restart()),
      button("Share", () => share("pentamagic", table.game.puzzle)),
    ),
    h(
      "p",
      { class: "soft" },
      "Drag a piece, or press it and then a cell for its ringed number. " +
        "Keys: 1 to 5 take a piece, arrows move, R turns, Enter puts down, Delete takes back.",
    ),
  );
}

export async function mount(root: HTMLElement, route: Route, signal: AbortSignal): Promise<void> {
  let table: Table | undefined;
  const open = async (saved: Saved): Promise<void> => {
    const game = await gameOf(saved);
    if (table) return table.open(game);
    table = new Table(game);
    await table.open(game);
    table.listen(root, signal);
    root.append(h("div", { class: "play" }, table.board.element, controlsOf(table, fresh)));
  };
  const fresh = async (): Promise<void> => {
    const [made] = await pentamagic.generate(1);
    await open(unbegun(made!.puzzle));
  };
  await begin(route.shared, { key: KEY, isSound, fromLink: unbegun, open, fresh, stakeOf });
}
