// Bimaru, or Solitaire Battleships.

import { ReadError } from "./errors.js";
import { bimaruHints, whole } from "./grids.js";
import { Kind, result } from "./kind.js";
import type {
  BinaryForm,
  Cell,
  CheckResult,
  CountResult,
  Generated as Fields,
  Level,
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

export interface Options extends Work {
  from?: "text" | "puzzlink" | "boats" | "json";
}

export interface GenerateOptions extends Work, Seeded, Sharded {
  /** A side, or a width and a height. */
  size?: number | readonly [number, number];
  fleet?: readonly number[];
  level?: Level;
}

export interface Generated extends Fields {
  rating: number;
  level: Level;
  technique: string;
}

/** One deduction: its pattern is in `cells`, and it finds `ship` and `water`. */
export interface Step {
  technique: string;
  rating: number;
  text: string;
  cells: Cell[];
  ship: Cell[];
  water: Cell[];
}

type Tallies = readonly (number | null)[];

const BIMARU = new Kind("bimaru", () => {
  throw new ReadError("a grid alone has no tallies: see bimaru.fromTallies");
});

function rated(verb: string, puzzle: Source, options: Options): RateResult<Step> {
  return result<RateResult<Step>>(BIMARU.one(verb, puzzle, options), { steps: [] });
}

/** A puzzle's line. `null` is a hidden tally, and `fleet` may be left out on 10x10. */
export function fromTallies(
  rows: Tallies,
  columns: Tallies,
  {
    fleet,
    hints = [],
  }: { fleet?: readonly number[]; hints?: readonly (string | readonly (string | null)[])[] } = {},
): string {
  const lines = Object.entries({ fleet, rows, columns }).flatMap(([name, numbers]) =>
    numbers ? [name, ...numbers.map((it) => (it === null ? "?" : whole(it)))].join(" ") : [],
  );
  if (hints.length > 0) lines.push(...bimaruHints(hints));
  return BIMARU.one("convert", lines.join("\n"), {}).puzzle;
}

/** The line of each puzzle in a text or a file. */
export function read(source: Source, options: Options = {}): string[] {
  return BIMARU.read(source, options);
}

/** Whether the tallies and hints obey the rules. */
export function check(puzzle: Source, options: Options = {}): CheckResult {
  return BIMARU.check(puzzle, options);
}

/** The solution, proved to be the only one. */
export function solve(puzzle: Source, options: Options & Solving = {}): SolveResult {
  return BIMARU.solve(puzzle, options);
}

/** How many solutions. `limit` is 1,000,000 by default. */
export function count(puzzle: Source, options: Options & Search = {}): CountResult {
  return BIMARU.count(puzzle, options);
}

/** Every solution. */
export function list(puzzle: Source, options: Options & Search = {}): string[] {
  return BIMARU.list(puzzle, options);
}

/** New puzzles with one solution. */
export function generate(n = 1, options: GenerateOptions = {}): Generated[] {
  return BIMARU.generate(n, options);
}

/** The rating, the level and the hardest technique. */
export function rate(puzzle: Source, options: Options = {}): RateResult<Step> {
  return rated("rate", puzzle, options);
}

/** Every step to the solution. */
export function explain(puzzle: Source, options: Options = {}): RateResult<Step> {
  return rated("explain", puzzle, options);
}

/** The next step. */
export function hint(puzzle: Source, options: Options = {}): RateResult<Step> {
  return rated("hint", puzzle, options);
}

/** 1 if a reply's answer, in any layout, is a solution; otherwise 0. */
export function score(puzzle: Source, answer: unknown, options: Scoring = {}): number {
  return BIMARU.score(puzzle, answer, options);
}

/** Puzzles in another form. PNG and PDF load the part that prints. */
export function convert(
  puzzle: Source,
  options: Options & { to: BinaryForm },
): Promise<Uint8Array<ArrayBuffer>>;
export function convert(puzzle: Source, options?: Options & { to?: TextForm | "puzzlink" }): string;
export function convert(puzzle: Source, options: object = {}): string | Promise<Uint8Array> {
  return BIMARU.convert(puzzle, options);
}
