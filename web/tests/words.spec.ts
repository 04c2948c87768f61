// The engine's real errors, as players are told them.

import { magic, sudoku } from "kletka";

import { inPlainWords } from "../src/shell/words";
import { expect, test } from "@playwright/test";

const CELLS = "1".padEnd(81, ".");
const MISSPELT = Buffer.from(`${CELLS.slice(1)}é`, "latin1");

const ERRORS: [() => unknown, string][] = [
  [() => sudoku.read("hello"), "There is no puzzle in this."],
  [() => sudoku.read(Buffer.from("123")), "3 cells, but a 9x9 Sudoku has 81."],
  [() => sudoku.read(`${CELLS}\n12345678`), "On line 2: 8 cells, but a 9x9 Sudoku has 81."],
  [() => sudoku.read("puzzle.txt"), "This is the name of a file, not a puzzle."],
  [() => sudoku.solve(`${CELLS}\n${CELLS}`), "On line 2: there is more than one puzzle."],
  [
    () => sudoku.read(MISSPELT),
    "r9c9 is “\ufffd”, but a cell holds 1 to 9 or a blank; save the file as UTF-8, and try again.",
  ],
  [
    () => magic.transform("4 9 2 / 3 5 7 / 8 1 6", [`multiply=${2n ** 62n}`]),
    "The numbers would grow too large.",
  ],
  [() => magic.build(5, { method: "lux" }), "This method takes orders 6, 10, 14 and so on, not 5."],
];

test("errors are sentences, with nothing in them for programmers", () => {
  for (const [fail, words] of ERRORS) {
    let message = "";
    try {
      fail();
    } catch (error) {
      message = (error as Error).message;
    }
    expect(inPlainWords(message)).toBe(words);
  }
});
