// Makes a book from the options of `book.make`.

import { decode, encode } from "./json.js";
import { gather, printer } from "./native.js";
import type { Integer, Watched } from "./types.js";

/** Either `n` new puzzles, with the options of that kind's `generate`, or your own `puzzles`. */
export interface Section {
  kind: "sudoku" | "magic" | "pentamagic" | "bimaru";
  n?: number;
  title?: string;
  puzzles?: readonly string[];
  [option: string]: unknown;
}

interface Asked extends Watched {
  sections: readonly (Section | string)[];
  exclude?: readonly (Book | string)[];
}

export interface Book {
  pdf: Uint8Array<ArrayBuffer>;
  pages: number;
  puzzles: number;
  seed?: Integer;
  /** The text that the next volume can `exclude`. */
  saved_puzzles: string;
}

/** The first call loads the part that prints. */
export async function makeBook({
  sections = [],
  exclude = [],
  onProgress,
  ...layout
}: Asked): Promise<Book> {
  const excludePuzzles = [exclude]
    .flat()
    .map((it) => (typeof it === "string" ? it : it.saved_puzzles));
  const options = encode({ ...layout, sections, excludePuzzles });
  const print = await printer();
  const { bytes, returned } = gather(onProgress, (...host) => print.book(options, ...host));
  const made = decode<Omit<Book, "pdf">>(returned);
  return { ...made, seed: made.seed ?? undefined, pdf: bytes };
}
