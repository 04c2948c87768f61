// The grid, in three layers: cells that take focus and colour, the engine's picture of the rules,
// and the writing.

import { arrowedTo } from "../../shell/controls";
import { h, svg } from "../../shell/dom";
import type { SudokuView } from "../../shell/engine";
import { draw, type Figure, UNIT } from "./figure";
import { digitsIn, digitsUpTo, peersOf, sign } from "./game";

function label(
  { view, digits, marks, rivals, wrong, area, pattern }: Figure,
  cell: number,
): string {
  const digit = digits[cell]!;
  const notes = digit ? [] : digitsIn(marks[cell]!).map(sign);
  const [one, other] = rivals?.map((solution) => sign(solution[cell]!)) ?? [];
  return [
    `Row ${Math.floor(cell / view.side) + 1}, column ${(cell % view.side) + 1}: ${digit ? sign(digit) : "empty"}`,
    view.givens[cell] && "given",
    notes.length > 0 && `notes ${notes.join(" ")}`,
    view.clashes.includes(cell) && "clash",
    wrong?.includes(cell) && "wrong",
    one !== other && `${one} or ${other}`,
    (pattern ?? area)?.includes(cell) && "shaded",
  ]
    .filter(Boolean)
    .join(", ");
}

export class Board {
  readonly element = h("div", { class: "board" });
  selected = 0;
  private cells: HTMLElement[] = [];
  private writing = svg("svg");
  private figure?: Figure;

  /** Builds the grid of a new puzzle. */
  lay({ side, frame, givens, svg: picture }: SudokuView): void {
    const [width, height, left, top] = frame;
    const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
    const hadFocus = this.element.contains(document.activeElement);
    this.figure = undefined;
    this.selected = Math.max(0, givens.indexOf(0));
    this.cells = givens.map((given, cell) => {
      const wave = `--wave:${((cell % side) + Math.floor(cell / side)) / side}`;
      const onfocus = (): void => this.select(cell);
      return h("div", { role: "gridcell", "aria-readonly": given > 0, style: wave, onfocus });
    });
    const rows = digitsUpTo(side).map((row) =>
      h("div", { role: "row" }, ...this.cells.slice((row - 1) * side, row * side)),
    );
    const style = `left:${share(left, width)};top:${share(top, height)};width:${share(side, width)};height:${share(side, height)}`;
    const rules = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
    rules.setAttribute("class", "rules");
    rules.setAttribute("aria-hidden", "true");
    const viewBox = [-left, -top, width, height].map((length) => length * UNIT).join(" ");
    this.writing = svg("svg", { class: "writing", viewBox, "aria-hidden": true });
    this.element.style.aspectRatio = `${width} / ${height}`;
    this.element.replaceChildren(
      h("div", { role: "grid", "aria-label": "Sudoku", style }, ...rows),
      rules,
      this.writing,
    );
    this.cells[this.selected]!.tabIndex = 0;
    if (hadFocus) this.focus();
  }

  show(figure: Figure): void {
    this.figure = figure;
    const { view, digits, area, pattern, wrong, placed, rivals } = figure;
    const isQuiet = view.solved || [area, pattern, wrong, placed, rivals].some(Boolean);
    const near = isQuiet ? new Set() : peersOf(view, this.selected);
    const chosen = isQuiet ? 0 : digits[this.selected]!;
    this.element.classList.toggle("solved", view.solved);
    this.element.classList.toggle("quiet", isQuiet);
    this.cells.forEach((element, cell) => {
      const washes = {
        wrong: view.clashes.includes(cell) || wrong?.includes(cell),
        placed: placed?.includes(cell),
        pattern: pattern?.includes(cell) || rivals?.[0][cell] !== rivals?.[1][cell],
        area: area?.includes(cell),
        same: !isQuiet && (cell === this.selected || (chosen > 0 && digits[cell] === chosen)),
        near: near.has(cell),
      };
      element.className = Object.entries(washes).find(([, isOn]) => isOn)?.[0] ?? "";
      element.tabIndex = cell === this.selected ? 0 : -1;
      element.ariaSelected = String(cell === this.selected);
      element.ariaLabel = label(figure, cell);
    });
    this.writing.replaceChildren(...draw(figure, chosen));
  }

  select(cell: number): void {
    this.selected = cell;
    if (this.figure) this.show(this.figure);
  }

  focus(): void {
    this.cells[this.selected]?.focus({ preventScroll: true });
  }

  /** Follows an arrow key, Home or End. */
  steer(event: KeyboardEvent): void {
    const side = Math.sqrt(this.cells.length);
    const first = this.selected - (this.selected % side);
    const ends: Record<string, number> = { Home: first, End: first + side - 1 };
    const cell = arrowedTo(event, this.selected, side, side) ?? ends[event.key];
    if (cell === undefined) return;
    event.preventDefault();
    this.cells[cell]!.focus();
  }
}
