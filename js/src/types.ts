// What goes into a verb.

/** In a result it is a `bigint` only if a `number` would round it. */
export type Integer = number | bigint;
/** Text in any format, or the bytes of a file. */
export type Source = string | Uint8Array;
export type Mark = Integer | string | null;
/** A puzzle as text, as rows, or as one run of cells. */
export type PuzzleLike = Source | readonly Mark[] | readonly (readonly Mark[])[];
/** An array of puzzles, or a text or file that holds any number. */
export type Batch = Source | readonly PuzzleLike[];
/** Pentamagic as text, or as the rows of each piece with 0 outside it. */
export type Pieces = Source | readonly (readonly (readonly Mark[])[])[];

export interface Watched {
  /** Called now and then, with the fraction done if it is known. Throw from it to stop. */
  onProgress?: (done?: number) => void;
}
