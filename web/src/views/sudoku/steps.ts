// The engine's steps and complaints, in the terms of the page.

import type { sudoku } from "kletka";

import { h } from "../../shell/dom";
import type { SudokuView } from "../../shell/engine";
import type { Highlight } from "./figure";
import { bit, digitsUpTo, removedFrom, type Sheet, sign, write } from "./game";

export type Step = sudoku.Step;
export type Placed = sudoku.Candidate;
type Chain = sudoku.Chain;

export const cellAt = ({ row, column }: { row: number; column: number }, side: number): number =>
  (row - 1) * side + column - 1;
export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);
export const sentence = (words: string): string => capitalised(words).replace(/\.?$/, ".");

export function techniqueName({ technique }: Step): string {
  const [first = "", ...rest] = technique.split("-");
  if (/^[t-z]+$/.test(first)) return `${first.toUpperCase()}-${rest.join(" ")}`;
  return first === "bug" ? "BUG" : capitalised([first, ...rest].join(" "));
}

/** The player's digits as a grid, with each removed candidate kept out by a rule. */
export function entriesOf(sheet: Sheet, { side, givens }: SudokuView): string {
  const digits = givens.map((given, cell) => given || sheet.digits[cell]!);
  const rules = digits.flatMap((digit, cell) => {
    const removed = removedFrom(sheet, cell);
    if (digit || !removed) return [];
    const cells = [`r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`];
    return [
      { rule: "candidates", cells, digits: digitsUpTo(side).filter((it) => !(removed & bit(it))) },
    ];
  });
  return JSON.stringify({ kletka: 1, size: side, digits: digits.map(sign).join(""), rules });
}

export function apply(sheet: Sheet, view: SudokuView, step: Step): void {
  for (const mark of step.remove) {
    sheet.ruledOut[cellAt(mark, view.side)]! |= bit(mark.digit);
    sheet.notes[cellAt(mark, view.side)]! &= ~bit(mark.digit);
  }
  for (const mark of step.place) write(sheet, view, cellAt(mark, view.side), mark.digit);
}

/** Whether a step can be followed only with the candidates in sight. */
export function needsMarks(step: Step): boolean {
  return !["last-cell", "hidden-single"].includes(step.technique);
}

/** The row, column or box that a step's sentence opens with. */
export function houseOf(
  step: Step,
  { side, groups }: SudokuView,
): { name: string; cells: number[] } | undefined {
  const [, kind, number] = /^(?:In )?(row|column|box) (\d+)/i.exec(step.text) ?? [];
  const pattern = step.cells.map((cell) => cellAt(cell, side));
  const shape = (group: number[]): string => {
    if (new Set(group.map((cell) => Math.floor(cell / side))).size === 1) return "row";
    return new Set(group.map((cell) => cell % side)).size === 1 ? "column" : "box";
  };
  const cells = groups.find(
    (group) =>
      group.length === side &&
      shape(group) === kind?.toLowerCase() &&
      pattern.every((cell) => group.includes(cell)),
  );
  return cells && { name: `${shape(cells)} ${number}`, cells };
}

export function highlightOf(step: Step, view: SudokuView): Highlight {
  const index = (cell: { row: number; column: number }): number => cellAt(cell, view.side);
  return {
    step,
    area: houseOf(step, view)?.cells,
    pattern: step.cells.map(index),
    placed: step.place.map(index),
  };
}

function listed(chains: readonly Chain[] = []): HTMLElement[] {
  return chains.map(({ links }) =>
    h("ol", {}, ...links.map((link) => h("li", {}, link.text, ...listed(link.chains)))),
  );
}

/** A step's chains in words, folded away. */
export function chainsOf({ chains }: Step): HTMLElement | undefined {
  if (!chains?.length) return undefined;
  const links = h(
    "div",
    { class: "chains", tabindex: 0, role: "group", "aria-label": "Links" },
    ...listed(chains),
  );
  return h("details", {}, h("summary", {}, "Follow it link by link"), links);
}
