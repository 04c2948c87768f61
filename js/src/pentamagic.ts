// Pentamagic: a magic square of order 5, cut into five pentominoes.

import { pentamagicLine } from "./grids.js";
import { Kind } from "./kind.js";
import type {
  BinaryForm,
  Cell,
  CheckResult,
  Generated as Fields,
  Mark,
  Scoring,
  Seeded,
  Sharded,
  SolveResult,
  Solving,
  Source,
  TextForm,
  Work,
} from "./types.js";

/** Text, or the rows of each piece with 0 outside it. */
type Pieces = Source | readonly (readonly (readonly Mark[])[])[];

/** Where a piece lies in the square, and by how many quarter turns it was turned. */
export interface Placement {
  turns: number;
  cells: Cell[];
}

export interface Generated extends Fields {
  pieces: Placement[];
}

export interface PentamagicCheckResult extends CheckResult {
  /** The piece at fault. */
  piece?: number;
}

export interface PentamagicSolveResult extends SolveResult {
  pieces: Placement[];
}

const PENTAMAGIC = new Kind("pentamagic", pentamagicLine);

/** The line of each puzzle in a text or a file. */
export function read(source: Source, options: Pick<Work, "encoding"> = {}): string[] {
  return PENTAMAGIC.read(source, options);
}

/** Whether the pieces are five pentominoes that hold 1 to 25. */
export function check(puzzle: Pieces, options: Work = {}): PentamagicCheckResult {
  return PENTAMAGIC.check(puzzle, options);
}

/** The magic square that the pieces make. Its four turns count as one. */
export function solve(puzzle: Pieces, options: Work & Solving = {}): PentamagicSolveResult {
  return { pieces: [], ...PENTAMAGIC.solve(puzzle, options) };
}

/** New puzzles with one solution. */
export function generate(n = 1, options: Work & Seeded & Sharded = {}): Generated[] {
  return PENTAMAGIC.generate(n, options);
}

/** 1 if a reply's answer, in any layout, is any turn of a solution; otherwise 0. */
export function score(puzzle: Pieces, answer: unknown, options: Scoring = {}): number {
  return PENTAMAGIC.score(puzzle, answer, options);
}

/** Puzzles in another form. PNG and PDF load the part that prints. */
export function convert(
  puzzle: Pieces,
  options: Pick<Work, "encoding"> & { to: BinaryForm },
): Promise<Uint8Array<ArrayBuffer>>;
export function convert(
  puzzle: Pieces,
  options?: Pick<Work, "encoding"> & { to?: TextForm },
): string;
export function convert(puzzle: Pieces, options: object = {}): string | Promise<Uint8Array> {
  return PENTAMAGIC.convert(puzzle, options);
}
