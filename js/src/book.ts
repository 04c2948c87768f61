// Print-ready books of puzzles and answers.

import { decode, encode } from "./json.js";
import { gather, printer } from "./native.js";
import type { Integer, Seeded, Work } from "./types.js";

/** Either `n` new puzzles, with the options of that kind's `generate`, or your own `puzzles`. */
export interface Section {
  kind: "sudoku" | "magic" | "pentamagic" | "bimaru";
  n?: number;
  title?: string;
  puzzles?: readonly string[];
  [option: string]: unknown;
}

export interface Options extends Seeded, Pick<Work, "onProgress"> {
  /** A section may also be written as on the command line: `sudoku,level=easy,n=20`. */
  sections: readonly (Section | string)[];
  /** Earlier books, and puzzles or other text, that this one must not repeat. */
  exclude?: readonly (Book | string)[];
  title?: string;
  subtitle?: string;
  author?: string;
  paper?: string;
  perPage?: 1 | 2 | 4 | 6;
  largePrint?: boolean;
  /** Loose sheets, with no front matter. */
  worksheet?: boolean;
  colour?: boolean;
  language?: "en" | "ru";
  /** Go by the rules that were read, even if a Sudoku has more in words, drawings or keys. */
  ignoreUnreadRules?: boolean;
}

export interface Book {
  pdf: Uint8Array<ArrayBuffer>;
  pages: number;
  puzzles: number;
  seed?: Integer;
  /** The text that the next volume can `exclude`. */
  saved_puzzles: string;
}

const BETWEEN: Record<string, string> = { clues: "..", rating: "..", size: "x", puzzles: "\n\n" };

function spelled(section: Section | string): object | string {
  if (typeof section === "string") return section;
  return Object.fromEntries(
    Object.entries(section).map(([key, value]) => [
      key,
      Array.isArray(value) && key in BETWEEN ? value.join(BETWEEN[key]) : value,
    ]),
  );
}

/** A book or a worksheet. The first call loads the part that prints. */
export async function make({
  sections = [],
  exclude = [],
  onProgress,
  ...layout
}: Options): Promise<Book> {
  const excludePuzzles = [exclude]
    .flat()
    .map((it) => (typeof it === "string" ? it : it.saved_puzzles));
  const options = encode({ ...layout, sections: sections.map(spelled), excludePuzzles });
  const print = await printer();
  const { bytes, returned } = gather(onProgress, (...host) => print.book(options, ...host));
  const made = decode<Omit<Book, "pdf">>(returned);
  return { ...made, seed: made.seed ?? undefined, pdf: bytes };
}
