// A game: what the player has written, and its history. Cells are counted row by row from 0.

import type { SudokuView } from "../../shell/engine";

const MOST_UNDOS = 300;

/** A set of digits, with bit 0 for the digit 1. */
export type DigitSet = number;

export interface Sheet {
  digits: number[];
  /** Pencil marks made by hand. */
  notes: DigitSet[];
  /** Automatic marks that the player rubbed out. */
  struck: DigitSet[];
  /** What hints have removed. */
  ruledOut: DigitSet[];
  isAuto: boolean;
}

export interface Game {
  puzzle: string;
  title: string;
  /** The player is still typing in the givens. */
  isDraft: boolean;
  isSolved: boolean;
  seconds: number;
  hints: number;
  sheet: Sheet;
  past: Sheet[];
  future: Sheet[];
}

export const bit = (digit: number): DigitSet => 1 << (digit - 1);
export const setOf = (digits: readonly number[]): DigitSet =>
  digits.reduce((set, digit) => set | bit(digit), 0);
export const digitsUpTo = (side: number): number[] =>
  Array.from({ length: side }, (_, at) => at + 1);
export const digitsIn = (set: DigitSet): number[] =>
  digitsUpTo(32 - Math.clz32(set)).filter((digit) => set & bit(digit));
/** 1 to 9, then A to P, and a dot for a blank. */
export const sign = (digit: number): string => (digit ? digit.toString(36).toUpperCase() : ".");

export function blankSheet(side: number): Sheet {
  const zeros = (): number[] => new Array<number>(side * side).fill(0);
  return { digits: zeros(), notes: zeros(), struck: zeros(), ruledOut: zeros(), isAuto: false };
}

export function newGame(puzzle: string, title: string, side: number): Game {
  const sheet = blankSheet(side);
  return {
    puzzle,
    title,
    isDraft: false,
    isSolved: false,
    seconds: 0,
    hints: 0,
    sheet,
    past: [],
    future: [],
  };
}

export function isInProgress({ isSolved, sheet, past, future }: Game): boolean {
  return !isSolved && (past.length + future.length > 0 || sheet.digits.some(Boolean));
}

/** Makes one change that can be undone. */
export function edit(game: Game, change: (sheet: Sheet) => void): void {
  const sheet = structuredClone(game.sheet);
  change(sheet);
  if (JSON.stringify(sheet) === JSON.stringify(game.sheet)) return;
  game.past = [...game.past.slice(1 - MOST_UNDOS), game.sheet];
  game.future = [];
  game.sheet = sheet;
}

/** Undoes or redoes a change. */
export function travel(game: Game, to: "past" | "future"): void {
  const sheet = game[to].pop();
  if (!sheet) return;
  game[to === "past" ? "future" : "past"].push(game.sheet);
  game.sheet = sheet;
}

export function peersOf(view: SudokuView, cell: number): Set<number> {
  return new Set(view.groups.filter((group) => group.includes(cell)).flat());
}

/** Writes a digit, and rubs it out of the notes that it sees. */
export function write(sheet: Sheet, view: SudokuView, cell: number, digit: number): void {
  sheet.digits[cell] = digit;
  for (const peer of peersOf(view, cell)) sheet.notes[peer]! &= ~bit(digit);
}

export function toggleNote(sheet: Sheet, view: SudokuView, cell: number, digit: number): void {
  if (sheet.digits[cell]) return;
  if (!sheet.isAuto) sheet.notes[cell]! ^= bit(digit);
  else if (automaticMarks(sheet, view, cell) & bit(digit)) sheet.struck[cell]! |= bit(digit);
  else for (const sets of [sheet.struck, sheet.ruledOut]) sets[cell]! &= ~bit(digit);
}

/** Takes away the digit, or else what was pencilled. */
export function erase(sheet: Sheet, cell: number): void {
  if (sheet.digits[cell]) sheet.digits[cell] = 0;
  else (sheet.isAuto ? sheet.struck : sheet.notes)[cell] = 0;
}

export function removedFrom(sheet: Sheet, cell: number): DigitSet {
  return sheet.ruledOut[cell]! | (sheet.isAuto ? sheet.struck[cell]! : 0);
}

export function automaticMarks(sheet: Sheet, view: SudokuView, cell: number): DigitSet {
  return setOf(view.candidates[cell] ?? []) & ~removedFrom(sheet, cell);
}
