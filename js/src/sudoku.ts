// Sudoku: sides from 4 to 25, with variants.

import { ReadError } from "./errors.js";
import { sudokuLine } from "./grids.js";
import { answered, Kind, made, type Printed, result } from "./kind.js";
import type {
  BinaryForm,
  Cell,
  CheckResult,
  CountResult,
  Generated as Fields,
  Integer,
  Level,
  PuzzleLike,
  Range,
  RateResult,
  Scoring,
  Search,
  Seeded,
  Sharded,
  SolveResult,
  Solving,
  Source,
  TextForm,
  Work,
} from "./types.js";

type Exchange = "csv" | "leetcode" | "sdk" | "opensudoku" | "ipuz" | "fpuzzles";
type Form = TextForm | Exchange | "pencilmarks" | "fpuzzles-link" | "sudokupad";
export type Symmetry =
  "none" | "half-turn" | "quarter-turn" | "mirror" | "flip" | "diagonal" | "antidiagonal" | "full";
export type Variant = "diagonal" | "jigsaw" | "windoku" | "killer";
/** An array of puzzles, or a text or file that holds any number. */
type Batch = Source | readonly PuzzleLike[];

export interface Options extends Work {
  from?: Exchange | "line" | "grid" | "json" | "solo" | "iss";
  box?: readonly [number, number];
  /** Go by the rules that were read, even if a puzzle has more in words, drawings or keys. */
  ignoreUnreadRules?: boolean;
}

export interface GenerateOptions extends Work, Seeded, Sharded {
  level?: Level;
  rating?: Range;
  /** A technique that it must need. */
  requires?: string;
  clues?: Range;
  symmetry?: Symmetry;
  minimal?: boolean;
  size?: number;
  box?: readonly [number, number];
  variant?: Variant;
  /** No new puzzle is equivalent to one of these. */
  exclude?: Batch;
}

/** The largest sizes have no rating. */
export interface Generated extends Fields {
  rating?: number;
  level?: Level;
  technique?: string;
}

/** From `shuffle` or `minimize`, with the `seed` that gives it again. */
export interface Varied {
  puzzle: string;
  seed: Integer;
}

export interface Candidate extends Cell {
  digit: number;
}

/** One inference of a chain: the candidate `holds` or not, because of the links `from`. */
export interface Link extends Candidate {
  holds: boolean;
  from: number[];
  text: string;
  chains?: Chain[];
}

/** A line of reasoning from one assumption. */
export interface Chain {
  links: Link[];
}

/** One deduction: its pattern is in `cells`, and it may `place` and `remove` candidates. */
export interface Step {
  technique: string;
  rating: number;
  text: string;
  cells: Cell[];
  place: Candidate[];
  remove: Candidate[];
  chains?: Chain[];
}

/** Something wrong in a player's entries. */
export interface Mistake extends Cell {
  kind: "clash" | "given" | "wrong" | "marks";
  digit?: number;
  text: string;
}

export interface SudokuRateResult extends RateResult<Step> {
  cells: Cell[];
  /** Only `hint` finds any. */
  mistakes: Mistake[];
}

const SUDOKU = new Kind("sudoku", sudokuLine);
const CLASSIC_LINE = /^[\d.]{81}$/;

function rated(record: Printed): SudokuRateResult {
  return result<SudokuRateResult>(record, { steps: [], cells: [], mistakes: [] });
}

function isClassic(puzzle: unknown): boolean {
  return typeof puzzle === "string" && CLASSIC_LINE.test(puzzle);
}

/** Maps a batch, and says which of its puzzles can't be read. */
function indexed<T>(puzzles: readonly PuzzleLike[], each: (puzzle: PuzzleLike) => T): T[] {
  return Array.from(puzzles, (puzzle, index) => {
    try {
      return each(puzzle);
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      const isOneLine = error.message === error.reason;
      throw new ReadError(error.reason, { line: error.line, index, isOneLine });
    }
  });
}

function isSource(puzzles: Batch): puzzles is Source {
  return typeof puzzles === "string" || puzzles instanceof Uint8Array;
}

function many(verb: string, puzzles: Batch, options: Options): Printed[] {
  if (isSource(puzzles)) return SUDOKU.records(verb, puzzles, options);
  const all = Array.from(puzzles);
  const isOneRun = all.length > 0 && !options.from && !options.box && all.every(isClassic);
  try {
    if (isOneRun) return SUDOKU.records(verb, all.join("\n"), { ...options, from: "line" });
  } catch (error) {
    // One text is faster than many, but only many can say which puzzle is at fault.
    if (!(error instanceof ReadError)) throw error;
  }
  return indexed(all, (puzzle) => SUDOKU.one(verb, puzzle, options));
}

/** The line of each puzzle in a text or a file, in any format. */
export function read(source: Source, options: Options = {}): string[] {
  return SUDOKU.read(source, options);
}

/** Whether the digits present obey the rules. A valid board need not be solvable. */
export function check(puzzle: PuzzleLike, options: Options = {}): CheckResult {
  return SUDOKU.check(puzzle, options);
}

/** The solution, proved to be the only one. */
export function solve(puzzle: PuzzleLike, options: Options & Solving = {}): SolveResult {
  return SUDOKU.solve(puzzle, options);
}

/** Solves each puzzle. It is much faster than a loop over `solve`. */
export function solveMany(puzzles: Batch, options: Options & Solving = {}): SolveResult[] {
  return many("solve", puzzles, options).map((it) => result<SolveResult>(it, { cells: [] }));
}

/** How many solutions. `limit` is 1,000,000 by default. */
export function count(puzzle: PuzzleLike, options: Options & Search = {}): CountResult {
  return SUDOKU.count(puzzle, options);
}

/** Every solution. */
export function list(puzzle: PuzzleLike, options: Options & Search = {}): string[] {
  return SUDOKU.list(puzzle, options);
}

/** New puzzles with one solution, no two equivalent. If it gives up, it throws `Stopped`. */
export function generate(n = 1, { exclude = [], ...options }: GenerateOptions = {}): Generated[] {
  const avoided = isSource(exclude)
    ? read(exclude)
    : indexed(exclude, (it) => SUDOKU.read(SUDOKU.source(it), {})).flat();
  return SUDOKU.generate(n, options, avoided.join("\n") || undefined);
}

/** The rating, the level and the hardest technique. */
export function rate(puzzle: PuzzleLike, options: Options = {}): SudokuRateResult {
  return rated(SUDOKU.one("rate", puzzle, options));
}

/** Rates each puzzle. */
export function rateMany(puzzles: Batch, options: Options = {}): SudokuRateResult[] {
  return many("rate", puzzles, options).map(rated);
}

/** Every step to the solution. */
export function explain(puzzle: PuzzleLike, options: Options = {}): SudokuRateResult {
  return rated(SUDOKU.one("explain", puzzle, options));
}

/** The next step. `entries` are the player's own: a grid, or text such as `r1c3=1`. */
export function hint(
  puzzle: PuzzleLike,
  options: Options & { entries?: PuzzleLike } = {},
): SudokuRateResult {
  const entries = options.entries ? SUDOKU.text(options.entries) : undefined;
  return rated(SUDOKU.one("hint", puzzle, { ...options, entries }));
}

/** Drops clues while one solution remains. It is an error if there is not just one. */
export function minimize(
  puzzle: PuzzleLike,
  options: Options & Seeded & { symmetry?: Symmetry } = {},
): Varied {
  return made(SUDOKU.one("minimize", puzzle, options));
}

/** The least of all equivalent puzzles. */
export function canon(puzzle: PuzzleLike, options: Options = {}): string {
  return answered(SUDOKU.one("canon", puzzle, options)).puzzle;
}

/** The canonical form of each puzzle; with `unique`, each form once. */
export function canonMany(
  puzzles: Batch,
  { unique, ...options }: Options & { unique?: boolean } = {},
): string[] {
  const forms = many("canon", puzzles, options).map((record) => answered(record).puzzle);
  return unique ? [...new Set(forms)] : forms;
}

/** `n` random equivalents, by default one. */
export function shuffle(
  puzzle: PuzzleLike,
  options: Options & Seeded & { n?: number } = {},
): Varied[] {
  return SUDOKU.several<Varied>("shuffle", puzzle, options, made);
}

/** 1 if a reply's answer, in any layout, is a solution; otherwise 0. */
export function score(puzzle: PuzzleLike, answer: unknown, options: Scoring = {}): number {
  return SUDOKU.score(puzzle, answer, options);
}

/** Puzzles in another form. PNG and PDF load the part that prints. */
export function convert(
  puzzle: PuzzleLike,
  options: Options & { to: BinaryForm },
): Promise<Uint8Array<ArrayBuffer>>;
export function convert(puzzle: PuzzleLike, options?: Options & { to?: Form }): string;
export function convert(puzzle: PuzzleLike, options: object = {}): string | Promise<Uint8Array> {
  return SUDOKU.convert(puzzle, options);
}
