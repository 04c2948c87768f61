// Magic squares. Where a verb takes a square, a number is the empty square of that order.

import { KletkaError } from "./errors.js";
import { magicLine } from "./grids.js";
import { Kind, made } from "./kind.js";
import { LONGEST_RESULT } from "./native.js";
import type {
  BinaryForm,
  CheckResult,
  CountResult,
  Generated,
  Integer,
  PuzzleLike,
  Range,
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

export type { Generated };
export type Class =
  | "normal"
  | "associative"
  | "pandiagonal"
  | "most-perfect"
  | "ultramagic"
  | "concentric"
  | "bordered"
  | "bimagic"
  | "semi-magic";
export type Method = "siamese" | "strachey" | "lux" | "bordered" | "pandiagonal" | "dems";

export interface Options extends Work {
  from?: "line" | "grid" | "csplib";
}

export interface FillOptions extends Options {
  /** What to fill it from. By default 1 to n². Text is as on the command line: `primes:3..500`. */
  numbers?: readonly Integer[] | string;
  sum?: Integer;
}

export interface SearchOptions extends FillOptions, Search {
  /** Take rotations and reflections as one. */
  unique?: boolean;
  class?: Class;
  method?: "dems";
}

export interface BuildOptions extends Seeded {
  method?: Method;
  random?: boolean;
  start?: Integer;
  step?: Integer;
  sum?: Integer;
}

export interface GenerateOptions extends Work, Seeded, Sharded {
  /** From 3 to 6. */
  order: number;
  clues?: Range;
}

/** From `build` or `transform`: it has a `sum` if it is magic, and a `seed` if it was varied. */
export interface Built {
  solution: string;
  sum?: Integer;
  seed?: Integer;
}

export interface MagicCheckResult extends CheckResult {
  order?: number;
  sum?: Integer;
  classes: Class[];
  /** Dudeney's group, at order 4. */
  dudeney?: number;
}

const ALWAYS_FITS = 5000;
const GREATEST_ORDER = 10_000;
const SAMPLES = 1000;
/** Leaves a margin for the error of an estimate. */
const ROOM = 0.99 * LONGEST_RESULT;

const MAGIC = new Kind("magic", magicLine);

function given(square: PuzzleLike | number): PuzzleLike {
  return typeof square === "number" ? String(square) : square;
}

/** The line of each square in a text or a file. */
export function read(source: Source, options: Options = {}): string[] {
  return MAGIC.read(source, options);
}

/** Whether it is magic, and of which classes. */
export function check(square: PuzzleLike, options: Options = {}): MagicCheckResult {
  const checked = MAGIC.check<MagicCheckResult>(square, options);
  checked.classes ??= [];
  return checked;
}

/** Fills the blanks. */
export function solve(
  square: PuzzleLike | number,
  options: FillOptions & Solving = {},
): SolveResult {
  return MAGIC.solve(given(square), options);
}

/** How many ways to fill it. */
export function count(
  square: PuzzleLike | number,
  options: SearchOptions & { by?: "centre" | "center" } = {},
): CountResult {
  return MAGIC.count(given(square), options);
}

/** Every way to fill it. */
export function list(square: PuzzleLike | number, options: SearchOptions = {}): string[] {
  return MAGIC.list(given(square), options);
}

/** About how long the line of a built square is, from evenly spread samples of its numbers. */
function builtLength(order: number, { start, step, sum }: BuildOptions): number {
  const [cells, mean] = [order ** 2, Number(sum ?? NaN) / order];
  // What is not given is chosen to fit the sum.
  const gap = Number(step ?? ((2 * (mean - Number(start ?? NaN))) / cells || 1));
  const first = Number(start ?? (mean - (gap * cells) / 2 || 1));
  let length = 0;
  for (let at = 0.5; at < SAMPLES; at++) {
    length += `${Math.round(first + (gap * cells * at) / SAMPLES)} `.length;
  }
  return (length / SAMPLES) * cells;
}

/** A magic square whose line fits in a string: up to order 7,700 or so. `seed` or `random` varies it. */
export function build(order: number, options: BuildOptions = {}): Built {
  const length = order > ALWAYS_FITS ? builtLength(Number(order), { ...options }) : 0;
  if (length > ROOM && order <= GREATEST_ORDER) {
    throw new KletkaError(
      `a square of order ${order} takes about ${Math.round(length / 1e6)} MB, which is more than ` +
        "a string can hold; the command `kletka magic build` can write it to a file",
    );
  }
  return made(MAGIC.records("build", undefined, { ...options, order })[0]!);
}

/** Applies operations such as `rotate`, `complement` and `add=5`, first to last. */
export function transform(
  square: PuzzleLike,
  apply: string | readonly string[],
  options: Options = {},
): Built {
  const operations = typeof apply === "string" ? apply.split(",").map((it) => it.trim()) : apply;
  return made(MAGIC.one("transform", square, { ...options, apply: operations }));
}

/** New fill-in puzzles with one solution. */
export function generate(n: number, options: GenerateOptions): Generated[] {
  return MAGIC.generate(n, options);
}

/** 1 if a reply's answer, in any layout, is a completion with 1 to n²; otherwise 0. */
export function score(puzzle: PuzzleLike, answer: unknown, options: Scoring = {}): number {
  return MAGIC.score(puzzle, answer, options);
}

/** Squares in another form. PNG and PDF load the part that prints. */
export function convert(
  square: PuzzleLike,
  options: Options & { to: BinaryForm },
): Promise<Uint8Array<ArrayBuffer>>;
export function convert(square: PuzzleLike, options?: Options & { to?: TextForm }): string;
export function convert(square: PuzzleLike, options: object = {}): string | Promise<Uint8Array> {
  return MAGIC.convert(square, options);
}
