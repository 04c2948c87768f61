// What the page asks of Battleship and Bimaru. Cells are counted row by row from 0, and a fleet is
// the lengths of its ships.

import type { Rules, Shot, Side, Strength } from "./battleship.js";
import { ask } from "./native.js";

export type { Shot, Strength };
export type RulesName = NonNullable<Rules["rules"]>;

/** Ships such as `A1-A4`, and the shots fired at them, such as `B7`. */
export interface SavedWaters {
  ships: string[];
  shots: string[];
}

export interface SavedBattle {
  rules: RulesName;
  strength: Strength;
  seed: number;
  own: SavedWaters;
  enemy: SavedWaters;
}

export interface Waters {
  /** `water` was not fired at, but lies beside a wreck that no ship may touch. */
  cells: ("unknown" | "water" | "miss" | "hit" | "sunk")[];
  wrecks: number[][];
  /** The ships afloat, unless they are hidden. */
  afloat: number[][];
  /** The shots at it since the person's latest turn began. */
  latest: Shot[];
}

export interface BattleView {
  fleet: number[];
  turn: Side | null;
  winner: Side | null;
  own: Waters;
  enemy: Waters;
  /** The computer's next shot, if it was asked for and is due. */
  aim: string | null;
}

/** A game against the computer, as the person may see it. */
export function battle(game: SavedBattle, options: { aim?: boolean } = {}): BattleView {
  const { rules, strength, seed, own, enemy } = game;
  return ask("battleship game", { rules, strength, seed, own, enemy, ...options });
}

/** With no `points` and no `faults`, a drawing is unfinished. */
export interface DrawingView {
  fleet: number[];
  /** The cells of each ship, or of each shape that is no ship. */
  shapes: number[][];
  /** The straight ones by name, and their lengths. */
  ships: string[];
  drawn: number[];
  points: number | null;
  /** The cells of the lines that score. */
  scoring: number[];
  faults: string[];
  at_fault: number[];
}

/** `strokes` are the straight drags that drew the line. They tell apart ships that touch. */
export function drawing(rules: RulesName, line: string, strokes: readonly string[]): DrawingView {
  return ask("battleship drawing", { rules, line, strokes });
}

export interface PaperView {
  fleet: number[];
  /** How many fleets agree, in digits, if any does. */
  fleets: string | null;
  chances: number[];
  best: string | null;
  /** The sunk ships whose cells are certain. */
  wrecks: number[][];
  /** Whether the odds rest on the order of the shots. */
  ordered: boolean;
  /** If no fleet agrees: a shot in doubt, and what could take its place, if anything. */
  correction: [shot: string, instead: string | null] | null;
}

/** The odds of a board on paper, from shots such as `G4 hit` and `D1 sunk 3`. */
export function paper(rules: RulesName, shots: readonly string[], inOrder: boolean): PaperView {
  return ask("battleship paper", { rules, shots, inOrder });
}

export interface BimaruLayout {
  line: string;
  fleet: number[];
  /** A hidden tally is null. */
  rows: (number | null)[];
  columns: (number | null)[];
  /** A character for each cell. */
  givens: string;
  level: string;
}

/** The parts of a Bimaru in any text. It must have exactly one solution. */
export function bimaruLayout(puzzle: string): BimaruLayout {
  return ask("bimaru layout", { puzzle });
}

export interface Tally {
  ships: number;
  met: boolean;
  broken: boolean;
}

export interface BimaruView {
  rows: Tally[];
  columns: Tally[];
  /** The lengths of the ships that are drawn whole. */
  found: number[];
  /** The water need not be marked. */
  solved: boolean;
}

/** `marks` are the givens, with `~` and `X` in their blanks. */
export function bimaru(puzzle: string, marks: string): BimaruView {
  return ask("bimaru", { puzzle, marks });
}

export interface BimaruHint {
  /** If any marks are wrong, there is no step. */
  wrong: number[];
  text: string;
  /** Where to look. */
  pattern: number[];
  ship: number[];
  water: number[];
}

export function bimaruHint(puzzle: string, marks: string): BimaruHint {
  return ask("bimaru hint", { puzzle, marks });
}
