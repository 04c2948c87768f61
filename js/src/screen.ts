// What Kletka's own page asks in order to draw its boards. It is no part of the package's promise.

import { ask } from "./native.js";
import type { SolveResult } from "./types.js";

/** Cells are counted row by row from 0, and a blank is 0. */
export interface SudokuView {
  side: number;
  givens: number[];
  /** Cells that must all differ: rows, columns, boxes, cages and so on. */
  groups: number[][];
  /** The cells that break a rule. */
  clashes: number[];
  /** For each blank, the digits that no filled cell rules out. */
  candidates: number[][];
  solved: boolean;
  /** The grid and its rules' marks, with no digits. */
  svg: string;
  /** The picture's width and height, and the grid's left and top in it, in cells. */
  frame: [number, number, number, number];
  /** Whatever came with the puzzle and may be a rule that was not read. */
  unread: string | null;
  /** The names of its further rules. */
  rules: string[];
}

/** A puzzle with a player's digits, one for each cell; those on givens are ignored. */
export function sudoku(puzzle: string, entries: readonly number[] = []): SudokuView {
  return ask("sudoku", { puzzle, entries });
}

/** A new easy 9x9. */
export function easySudoku(): string {
  return ask("easy sudoku", {});
}

/** The line of the one puzzle in a text, and what `solve` says of it. */
export function sudokuVerdict(
  text: string,
  options: { timeout?: number } = {},
): [line: string, report: Omit<SolveResult, "cells">] {
  return ask("sudoku verdict", { text, ...options });
}

export interface MagicView {
  order: number;
  cells: (number | null)[];
  rows: number[];
  columns: number[];
  /** From the top left, and from the top right. */
  diagonals: [number, number];
  /** The sum of each line of a magic square of 1 to the order squared. */
  target: number;
}

/** A square's cells, and the sums so far of its lines. */
export function magic(square: string): MagicView {
  return ask("magic", { square });
}

export interface Dems {
  /** The upper left quadrant, row by row. */
  marks: boolean[];
  /** What they give. It is magic if half of each row and column of the quadrant is marked. */
  square: string;
}

/** The DEMS of these marks, or else of a seed's, or else of the usual ones. */
export function dems(
  order: number,
  from: { marks?: readonly boolean[]; seed?: number } = {},
): Dems {
  return ask("dems", { order, ...from });
}

export interface Shot {
  cell: string;
  hit: boolean;
  /** The cells of the ship that it sank. */
  sunk: string[] | null;
}

export interface Sea {
  shots: Shot[];
  /** The lengths of the ships left. */
  afloat: number[];
  /** Where the computer would fire next, if a strength was given and a ship is left. */
  aim: string | null;
}

/** What shots such as `B7` do to a fleet, whose ships are named as `generate` names them. */
export function sea(
  ships: readonly string[],
  shots: readonly string[],
  options: { rules?: "russian" | "hasbro"; strength?: string; seed?: number } = {},
): Sea {
  return ask("sea", { ships, shots, ...options });
}
