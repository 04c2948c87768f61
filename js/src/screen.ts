// What Kletka's own page asks in order to draw its boards. It is no part of the package's promise.

import { ask } from "./native.js";
import type { SolveResult } from "./types.js";

export * from "./screen-ships.js";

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

/** A puzzle's text as a share link holds it, in letters and digits. */
export function pack(text: string): string {
  return ask("pack", { text });
}

/** It fails if the link was changed, or cut short. */
export function unpack(packed: string): string {
  return ask("unpack", { packed });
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

/** How a piece of a Pentamagic lies. */
export interface Pose {
  /** Quarter turns clockwise. */
  turns: number;
  /** The cell at the upper left of the piece's box, counted from 0, or null in the tray. */
  at: { row: number; column: number } | null;
}

export interface Tile {
  row: number;
  column: number;
  value: number;
}

/** A pose on the board, and the cell under each of the piece's tiles. */
export interface Place {
  pose: Pose;
  cells: number[];
}

export interface PentamagicView {
  puzzle: string;
  /** `tiles` are as the piece is turned, from its own corner. `free` is wherever it could go. */
  pieces: (Place & { tiles: Tile[]; free: Place[] })[];
  board: MagicView;
  /** Once every piece is down. */
  checked: { status: string; reason?: string; classes: string[] } | null;
  /** A piece that is out of place, and how all lie once it is put right. */
  hint: { piece: number; poses: Pose[] } | null;
}

/** It fails unless the puzzle has one solution, and the pieces fit as they lie. */
export function pentamagic(puzzle: string, poses: readonly Pose[]): PentamagicView {
  return ask("pentamagic", { puzzle, poses });
}
