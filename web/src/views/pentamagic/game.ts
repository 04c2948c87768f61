// A puzzle, its saved form, and its solution as the engine gives it.

import { pentamagic } from "../../shell/engine";
import type { Stake } from "../../shell/replacing";
import { fieldsOf, isBetween } from "../magic/session";
import { cornerOf, Layout, type Pose, shapesOf, SIDE, turned } from "./pieces";

export const KEY = "pentamagic";

export interface Saved {
  puzzle: string;
  poses: Pose[];
}

export interface Game {
  puzzle: string;
  layout: Layout;
  /** The solution in each of its four turns. */
  solutions: Pose[][];
}

export function unbegun(puzzle: string): Saved {
  return { puzzle, poses: Array.from({ length: SIDE }, () => ({ turns: 0, at: null })) };
}

function isPose(data: unknown): boolean {
  const { turns, at } = fieldsOf(data);
  const { row, column } = fieldsOf(at);
  const hasPlace = at === null || (isBetween(row, 0, SIDE - 1) && isBetween(column, 0, SIDE - 1));
  return isBetween(turns, 0, 3) && hasPlace;
}

export function isSound(data: unknown): data is Saved {
  const { puzzle, poses } = fieldsOf(data);
  return (
    typeof puzzle === "string" &&
    Array.isArray(poses) &&
    poses.length === SIDE &&
    poses.every(isPose)
  );
}

export async function gameOf(saved: Saved): Promise<Game> {
  const puzzle = (await pentamagic.convert(saved.puzzle, { to: "line" })).trim();
  const { status, pieces } = await pentamagic.solve(puzzle);
  if (status !== "unique" || !pieces) throw new Error("The puzzle has no single solution.");
  const layout = new Layout(shapesOf(puzzle), saved.poses);
  if (!saved.poses.every((pose, piece) => !pose.at || layout.fits(piece, pose))) {
    throw new Error("The pieces do not fit on the board.");
  }
  const solution = (more: number): Pose[] =>
    pieces.map(({ turns, cells }) => {
      const spots = cells.map(({ row, column }) => ({ row: row - 1, column: column - 1 }));
      return { turns: (turns + more) % 4, at: cornerOf(turned(spots, more)) };
    });
  return { puzzle, layout, solutions: [0, 1, 2, 3].map(solution) };
}

export async function stakeOf(saved: Saved): Promise<Stake> {
  const game = await gameOf(saved);
  const isUnderWay = saved.poses.some(({ at }) => at) && hintFor(game) !== undefined;
  return { puzzle: game.puzzle, isUnderWay };
}

/** A piece that is out of place, and its place in the turn of the solution nearest to the board. */
export function hintFor({ layout, solutions }: Game): [piece: number, pose: Pose] | undefined {
  const astray = (solution: Pose[]): [number, Pose][] =>
    [...solution.entries()].filter(([piece, { turns, at }]) => {
      const now = layout.poses[piece]!;
      return now.turns !== turns || now.at?.row !== at?.row || now.at?.column !== at?.column;
    });
  return solutions.map(astray).sort((one, other) => one.length - other.length)[0]![0];
}
