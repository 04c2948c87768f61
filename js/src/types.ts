// What the kinds share. The fields of results are those of the command's JSON.

/** In a result it is a `bigint` only if a `number` would round it. */
export type Integer = number | bigint;
/** Text in any format, or the bytes of a file. */
export type Source = string | Uint8Array;
export type Mark = Integer | string | null;
/** A puzzle as text, as rows, or as one run of cells. */
export type PuzzleLike = Source | readonly Mark[] | readonly (readonly Mark[])[];
/** One value, or the least and the most. */
export type Range = number | readonly [number, number];
export type Level = "easy" | "medium" | "hard" | "diabolical";
export type TextForm = "plain" | "line" | "grid" | "drawn" | "json" | "svg";
export type BinaryForm = "png" | "pdf";

export interface Work {
  /** In seconds, for each puzzle. */
  timeout?: number;
  /** That of a file's bytes, if it is not UTF-8: `"windows-1251"`, `"utf-16le"`. */
  encoding?: string;
  /** Called now and then, with the fraction done if it is known. Throw from it to stop. */
  onProgress?: (done?: number) => void;
}

export interface Sharded {
  /** `[2, 5]` is the second of five parts of the work. */
  shard?: readonly [number, number];
}

export interface Search extends Sharded {
  /** Stop at this many. 0 lifts any default. */
  limit?: Integer;
}

export interface Seeded {
  /** From 0 to 2⁶⁴ − 1. By default a fresh one. */
  seed?: Integer;
}

export interface Solving {
  /** One solution, without the proof that it is the only one. */
  any?: boolean;
}

export interface Scoring {
  /** If there is just one solution, a wrong grid earns what it gets beyond chance. */
  partial?: boolean;
  /** The seconds that `partial` may spend on solving, before it throws `Stopped`. */
  timeout?: number;
}

/** Rows and columns count from 1. */
export interface Cell {
  row: number;
  column: number;
}

export interface CheckResult {
  status: "valid" | "invalid" | "stopped";
  reason?: string;
  cells: Cell[];
}

/** With `several`, `solution` and `other` are two that differ. */
export interface SolveResult {
  status: "unique" | "solved" | "none" | "several" | "stopped";
  solution?: string;
  other?: string;
  reason?: string;
  cells: Cell[];
}

/** One line of a count `by` something. */
export interface Group {
  value: Integer;
  count: bigint;
}

export interface CountResult {
  status: "ok" | "stopped";
  count?: bigint;
  /** False if the count ended at its limit. */
  complete: boolean;
  by: Group[];
  reason?: string;
}

/** The difficulty, the hardest technique, and from `explain` and `hint` the steps. */
export interface RateResult<Step> {
  status: "ok" | "invalid" | "none" | "several" | "stopped";
  rating?: number;
  level?: Level;
  technique?: string;
  steps: Step[];
  reason?: string;
}

export interface Generated {
  puzzle: string;
  solution: string;
  seed: Integer;
  /** Its place among the seed's candidates. */
  index: number;
}
