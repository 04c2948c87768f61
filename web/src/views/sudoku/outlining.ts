// Drawing the cages or regions of a draft. Cells join the chosen outline until it is complete:
// a cage once it has a total, and a region once it has all its cells.

import type { Outline } from "../../shell/engine";
import type { Sheet } from "./sheet";

export class Outliner {
  /** A cell of the chosen outline. */
  private anchor = -1;
  /** The total typed since a cell was last picked. */
  private typed = 0;

  chosen({ outlines }: Sheet): Outline | undefined {
    return outlines?.find(({ cells }) => cells.includes(this.anchor));
  }

  /** A free cell joins or begins an outline, one of the chosen leaves it, and any other chooses. */
  pick(sheet: Sheet, cell: number): void {
    const chosen = this.chosen(sheet);
    const side = Math.sqrt(sheet.digits.length);
    [this.anchor, this.typed] = [cell, 0];
    const owner = this.chosen(sheet);
    if (!owner && chosen && !chosen.sum && chosen.cells.length < side) chosen.cells.push(cell);
    else if (!owner) sheet.outlines!.push({ cells: [cell] });
    else if (owner === chosen) {
      owner.cells = owner.cells.filter((it) => it !== cell);
      this.anchor = owner.cells[0] ?? -1;
      if (owner.cells.length === 0) remove(sheet, owner);
    }
  }

  /** A figure that would make the total too large begins a new one. */
  type(sheet: Sheet, figure: number): void {
    const chosen = this.chosen(sheet);
    if (!chosen) return;
    const side = Math.sqrt(sheet.digits.length);
    const longer = 10 * this.typed + figure;
    this.typed = 2 * longer <= side * (side + 1) ? longer : figure;
    chosen.sum = this.typed || undefined;
  }

  /** Takes away the total, or else the outline. */
  erase(sheet: Sheet): void {
    const chosen = this.chosen(sheet);
    this.typed = 0;
    if (chosen?.sum) delete chosen.sum;
    else if (chosen) remove(sheet, chosen);
  }
}

function remove(sheet: Sheet, outline: Outline): void {
  sheet.outlines = sheet.outlines!.filter((it) => it !== outline);
}
