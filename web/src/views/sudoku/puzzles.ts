// Where games come from: the generator, the date, a text, or an empty grid.

import { screen, sudoku } from "../../shell/engine";
import { type Game, newGame } from "./game";
import { savedGame, unfinishedGames } from "./saves";
import { capitalised } from "./steps";

const LEVELS = ["easy", "medium", "hard", "diabolical"] as const;
const VARIANTS = ["classic", "diagonal", "jigsaw", "windoku", "killer"] as const;
const PRIMES = [5, 7, 11, 13, 17, 19, 23];
/** The primes above 7 are refused, and 14 and 22 take too long to wait for. */
const NO_JIGSAW = [11, 13, 14, 17, 19, 22, 23];

export interface Wish {
  variant: (typeof VARIANTS)[number];
  size: number;
  level: (typeof LEVELS)[number] | "unrated";
}

export const FIRST_WISH: Wish = { variant: "classic", size: 9, level: "easy" };

/** The choices that the generator can meet, given those made before them. */
export const choices = {
  variants: (): readonly Wish["variant"][] => VARIANTS,
  sizes(variant: Wish["variant"]): number[] {
    if (variant === "windoku") return [4, 9, 16];
    const sizes = Array.from({ length: 22 }, (_, at) => at + 4);
    const lacking = variant === "jigsaw" ? NO_JIGSAW : PRIMES;
    return sizes.filter((size) => !lacking.includes(size));
  },
  levels(size: number): readonly Wish["level"][] {
    if (size > 16) return ["unrated"];
    return size === 4 ? ["easy"] : LEVELS;
  },
};

function titled(...words: (string | false | undefined)[]): string {
  return capitalised(words.filter(Boolean).join(" · "));
}

/** The game of this puzzle that is under way, or else a new one. */
function resumed(fresh: Game): Game {
  return (
    [savedGame(), ...unfinishedGames()].find(
      (game) => game?.puzzle === fresh.puzzle && game.isDraft === fresh.isDraft && !game.isSolved,
    ) ?? fresh
  );
}

export async function generated({ variant, size, level }: Wish): Promise<Game> {
  const options = {
    size,
    variant: variant === "classic" ? undefined : variant,
    level: level === "unrated" ? undefined : level,
  };
  const isFirst =
    variant === FIRST_WISH.variant && size === FIRST_WISH.size && level === FIRST_WISH.level;
  // The first puzzle must not wait for the whole engine.
  const puzzle = isFirst
    ? await screen.easySudoku()
    : (await sudoku.generate(1, options))[0]!.puzzle;
  return newGame(
    puzzle,
    titled(variant, size !== 9 && `${size}×${size}`, options.level && capitalised(level)),
    size,
  );
}

/** The same for everyone whose calendar shows this date. */
export async function daily(): Promise<Game> {
  const today = new Date();
  const seed = today.getFullYear() * 10000 + (today.getMonth() + 1) * 100 + today.getDate();
  const [made] = await sudoku.generate(1, { level: "medium", seed });
  const date = today.toLocaleDateString("en", { day: "numeric", month: "long" });
  return resumed(newGame(made!.puzzle, titled("Daily", date, "Medium"), 9));
}

export function draft(size: number): Game {
  return resumed({ ...newGame(".".repeat(size * size), "Enter a puzzle", size), isDraft: true });
}

export interface Opened {
  game: Game;
  isAmbiguous?: boolean;
  /** How many puzzles the text held, of which this is the first. */
  count?: number;
}

/** Fails with the reason if the text is no puzzle, or the puzzle can't be solved as read. */
export async function readOne(text: string, title: string): Promise<Opened> {
  const [puzzle, { status, reason }] = await screen.sudokuVerdict(text, { timeout: 5 });
  const { side, kinds, solved, unread } = await screen.sudoku(puzzle);
  if (unread && status !== "unique")
    throw new Error(`This puzzle can't be played here without what was not read: ${unread}.`);
  if (status === "none")
    throw new Error(`This puzzle has no solution${reason ? `: ${reason}` : ""}.`);
  const game = resumed({
    ...newGame(puzzle, titled(title, kinds.join(", ")), side),
    isSolved: solved,
  });
  return { game, isAmbiguous: status === "several" };
}

/** The first of any number of puzzles, in any format. */
export async function read(source: string | Uint8Array, title: string): Promise<Opened> {
  const puzzles = await sudoku.read(source);
  if (!puzzles[0]) throw new Error("There is no puzzle in this.");
  return { ...(await readOne(puzzles[0], title)), count: puzzles.length };
}
