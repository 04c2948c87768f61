// One player's side of a game: the board, and the ships still afloat.

import { h } from "../../shell/dom";
import type { Sea } from "../../shell/engine";
import { FLEETS, type Rules } from "./rules";
import { around, BOARD, cellNamed, hulls, nameOf, shipCells } from "./sea/cells";
import { drawFleet, fleetTray } from "./sea/fleet";
import { type Look, SeaGrid } from "./sea/grid";

export class WatersView {
  readonly element: HTMLElement;
  private readonly grid: SeaGrid;
  private readonly tray: HTMLElement;
  private settled = new Set<number>();

  /** `fire` is called only for a cell that is worth a shot. */
  constructor(title: string, fire?: (cell: string) => void) {
    const onPress = (cell: number): void => {
      if (!this.settled.has(cell)) fire?.(nameOf(cell));
    };
    this.grid = new SeaGrid({ label: title, size: BOARD, onPress: fire && onPress });
    this.tray = fleetTray(`${title}: ships`);
    const parts = [h("h2", {}, title), this.grid.element, this.tray];
    this.element = h("section", { class: `waters ${fire ? "enemy" : "own"}` }, ...parts);
  }

  /** Of the ships afloat, only those in `shown` are given away. */
  draw({ shots }: Sea, rules: Rules, shown: readonly string[]): void {
    const wrecks = shots.flatMap(({ sunk }) => (sunk ? [sunk.map(cellNamed)] : []));
    const sunk = new Set(wrecks.flat());
    const hull = hulls([...wrecks, ...shown.map(shipCells)], BOARD);
    const answers = new Map(
      shots.map(({ cell, hit }) => [cellNamed(cell), hit ? "hit" : "miss"] as const),
    );
    const clear = new Set(
      rules === "russian" ? [...sunk].flatMap((cell) => around(cell, BOARD)) : [],
    );
    this.settled = new Set([...answers.keys(), ...clear]);

    this.grid.draw((cell): Look => {
      const mark = answers.get(cell);
      const unshot = hull.has(cell) ? "ship" : clear.has(cell) ? "water" : "not fired at";
      return {
        label: `${nameOf(cell)}, ${sunk.has(cell) ? "sunk" : (mark ?? unshot)}`,
        hull: hull.get(cell) ?? (mark === "hit" ? "?" : undefined),
        mark,
        classes: [
          sunk.has(cell) && "sunk",
          clear.has(cell) && "clear",
          nameOf(cell) === shots.at(-1)?.cell && "latest",
        ],
      };
    });
    drawFleet(
      this.tray,
      FLEETS[rules],
      wrecks.map((wreck) => wreck.length),
      "sunk",
    );
  }
}
