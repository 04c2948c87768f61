// A hint in words, and what it does to the marks.

import type { BimaruHint } from "../../shell/engine";
import type { Size } from "../battleship/sea/cells";
import { listed } from "../battleship/sea/work";
import { BLANK, SHIP, WATER } from "./game";

const MOST_NAMED = 6;

/** Cells are named as in the engine's own sentences. */
export function wordsOf({ wrong, text }: BimaruHint, { columns }: Size): string {
  if (wrong.length === 0) return text;
  const placeOf = (cell: number): string =>
    `r${Math.floor(cell / columns) + 1}c${(cell % columns) + 1}`;
  const names = wrong.slice(0, MOST_NAMED).map(placeOf);
  if (wrong.length > MOST_NAMED) names.push(`${wrong.length - MOST_NAMED} more`);
  const list = listed(names);
  return wrong.length === 1 ? `The mark at ${list} is wrong.` : `The marks at ${list} are wrong.`;
}

export function foundAt({ ship, water }: BimaruHint, cell: number): string | undefined {
  return ship.includes(cell) ? SHIP : water.includes(cell) ? WATER : undefined;
}

export function followed(hint: BimaruHint, marks: string): string {
  return [...marks]
    .map((mark, cell) => (hint.wrong.includes(cell) ? BLANK : (foundAt(hint, cell) ?? mark)))
    .join("");
}
