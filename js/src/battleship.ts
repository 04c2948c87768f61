// Battleship: the referee, exact counts and odds, random fleets, and a game.

import { BATTLESHIP, type Rules, type Strength } from "./game.js";
import { answered, result } from "./kind.js";
import type {
  BinaryForm,
  CheckResult,
  CountResult,
  Generated as Fields,
  Integer,
  PuzzleLike,
  Search,
  Seeded,
  Sharded,
  Source,
  TextForm,
  Work,
} from "./types.js";

export { Game } from "./game.js";
export type { GameOptions, Hint, Rules, Shot, Side, Strength } from "./game.js";

export interface Options extends Rules, Work {
  from?: "line" | "grid" | "list" | "lists";
}

export interface ReadOptions extends Options {
  /** Read games in progress, not fleets. */
  position?: boolean;
}

interface Tables {
  /** A bound on the tables, in bytes. */
  memory?: number;
}

export interface GenerateOptions extends Rules, Work, Seeded, Sharded, Tables {
  points?: number;
}

export interface Generated extends Fields {
  ships: string[];
  points: number;
}

export interface BattleshipCheckResult extends CheckResult {
  /** The score of a fleet that is accepted. */
  points?: number;
}

/** How odds were estimated. */
export interface Sampling {
  samples: number;
  effective_samples: number;
}

/** Of all the `fleets` that agree, `cells` says how many cover each cell. */
export interface OddsResult {
  status: "ok" | "none" | "stopped";
  fleets?: bigint;
  cells: bigint[][];
  chances: number[][];
  best?: string;
  estimate?: Sampling;
  seed?: Integer;
  reason?: string;
  shot?: number;
  culprit?: string;
}

/** `mean` is the number of shots that it takes to sink a fleet. */
export interface SimulateResult {
  status: "ok";
  games: number;
  mean?: number;
  standard_error?: number;
  strength: Strength;
  seed: Integer;
}

/** The line of each fleet, or of each position, in a text or a file. */
export function read(source: Source, options: ReadOptions = {}): string[] {
  return BATTLESHIP.read(source, options);
}

/** Whether a fleet obeys the rules, and its points. */
export function check(board: PuzzleLike, options: Options = {}): BattleshipCheckResult {
  return BATTLESHIP.check(board, options);
}

/** How many fleets agree with a position. */
export function count(
  position: PuzzleLike = "empty",
  options: Options & Search & Tables & { by?: "points" } = {},
): CountResult {
  return BATTLESHIP.count(position, options);
}

/** The chance of a ship on each cell, and the best shot: exact, or from `samples`. */
export function odds(
  position: PuzzleLike = "empty",
  options: Options & Seeded & Tables & { samples?: number } = {},
): OddsResult {
  const found = result<OddsResult>(BATTLESHIP.one("odds", position, options), {
    cells: [],
    chances: [],
  });
  if (found.fleets !== undefined) found.fleets = BigInt(found.fleets);
  return { ...found, cells: found.cells.map((row) => row.map(BigInt)) };
}

/** Random fleets, each as likely as any other. */
export function generate(n = 1, options: GenerateOptions = {}): Generated[] {
  return BATTLESHIP.generate(n, options);
}

/** How many shots the computer takes to sink random fleets. */
export function simulate(
  games = 100,
  { strength = "hard", ...options }: Rules & Work & Seeded & Sharded & { strength?: Strength } = {},
): SimulateResult {
  const [record] = BATTLESHIP.records("simulate", undefined, { ...options, games, strength });
  return result(answered(record!));
}

/** Fleets or positions in another form. PNG and PDF load the part that prints. */
export function convert(
  board: PuzzleLike,
  options: ReadOptions & { to: BinaryForm },
): Promise<Uint8Array<ArrayBuffer>>;
export function convert(board: PuzzleLike, options?: ReadOptions & { to?: TextForm }): string;
export function convert(board: PuzzleLike, options: object = {}): string | Promise<Uint8Array> {
  return BATTLESHIP.convert(board, options);
}
