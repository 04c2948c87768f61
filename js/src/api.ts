// All that the package exports. Each entry point adds a way to load the engine.

export * as battleship from "./battleship.js";
export * as bimaru from "./bimaru.js";
export * as book from "./book.js";
export * as magic from "./magic.js";
export * as pentamagic from "./pentamagic.js";
export * as sudoku from "./sudoku.js";
export { KletkaError, ReadError, Stopped } from "./errors.js";
export type {
  Cell,
  CheckResult,
  CountResult,
  Group,
  Level,
  RateResult,
  SolveResult,
} from "./results.js";
export type { Integer, PuzzleLike } from "./types.js";
