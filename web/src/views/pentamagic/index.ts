import { button } from "../../shell/controls";
import { h } from "../../shell/dom";
import type { PentamagicView } from "../../shell/engine";
import { boardAndKeys } from "../../shell/fit";
import { Games } from "../../shell/games";
import type { Route } from "../../shell/route";
import { generated, PENTAMAGIC, unbegun } from "./game";
import "./pentamagic.css";
import { Table } from "./table";

const HELP =
  "Drag a piece, or press it and then a cell for its ringed number. " +
  "Keys: 1 to 5 take a piece, arrows move, R turns, Enter puts down, Delete takes back.";

export async function mount(root: HTMLElement, route: Route, signal: AbortSignal): Promise<void> {
  const table: Table = new Table((game) => games.save(game));
  const show = (game: PentamagicView): void => table.open(game);
  const games = new Games(PENTAMAGIC, show, signal);
  await games.start(route.shared);

  const actions = h(
    "div",
    { class: "even" },
    table.hinter,
    button("Restart", () => games.replace(unbegun(table.game.puzzle))),
    button("Share", () => games.share()),
    button("New puzzle", async () => games.replace(await generated()), { class: "primary" }),
  );
  const keys = h("div", { class: "stack" }, table.tray, table.verdict.element, actions);
  const more = h("p", { class: "soft" }, HELP);
  table.listen(root, signal);
  root.append(boardAndKeys({ board: table.board.element, keys, more }, signal));
}
