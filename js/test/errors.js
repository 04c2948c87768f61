import { equal, ok, rejects, throws } from "node:assert/strict";
import { test } from "node:test";

import { kletka } from "./installed.js";

const { battleship, bimaru, book, KletkaError, magic, ReadError, Stopped, sudoku } = kletka;
const EMPTY = ".".repeat(81);

test("a puzzle that can't be read says where", () => {
  throws(() => sudoku.solve("123"), ReadError);
  throws(() => sudoku.read(`${EMPTY}\n123\n`), { name: "ReadError", line: 2 });
  throws(() => sudoku.convert(`${EMPTY}\n123\n`, { to: "grid" }), { line: 2 });
  throws(() => sudoku.solveMany([EMPTY, "123"]), { index: 1 });
  throws(() => sudoku.solveMany([EMPTY, ""]), { index: 1 });
  throws(() => sudoku.solveMany([EMPTY, "53007000060019".padEnd(81, "0")]), { index: 1 });
  throws(() => sudoku.generate(1, { exclude: [EMPTY, "123"] }), { index: 1 });
  throws(() => sudoku.solve(`${EMPTY}\n${EMPTY}`), /line 2: a second puzzle/);
  throws(() => sudoku.list(`${EMPTY}\n${EMPTY}`, { limit: 1 }), /a second puzzle/);
  throws(() => sudoku.check([0, 5, ...Array(14).fill(0)]), /r1c2: 5 is not from 0 to 4/);
  throws(() => magic.check([[1, 2], [3]]), /row 2 of 2 has 1 cells/);
  throws(() => magic.check([[2 ** 60]]), /r1c1: .* give a bigint/);
  throws(() => bimaru.solve([[0]]), /no tallies/);
  for (const nothing of [undefined, null, 5, {}, [], ""])
    throws(() => sudoku.solve(nothing), ReadError);
});

test("a wrong option is named", async () => {
  const named = (name) => (error) => error instanceof KletkaError && error.message.includes(name);
  throws(() => sudoku.generate(1, { level: "tough" }), named("level"));
  throws(() => sudoku.generate(1, { seed: 2 ** 53 }), named("seed"));
  throws(() => sudoku.generate(1, { seed: 2n ** 64n }), named("seed"));
  throws(() => sudoku.count(EMPTY, { limit: NaN }), named("limit"));
  throws(() => sudoku.check(EMPTY, { colour: true }), named("colour"));
  throws(() => sudoku.solve(EMPTY, { timeout: 0 }), named("timeout"));
  throws(() => sudoku.shuffle(EMPTY, 3), named("as an object"));
  throws(() => sudoku.minimize(EMPTY), named("several"));
  await rejects(book.make({ sections: ["sudoku"], paper: "napkin" }), named("napkin"));
});

test("no wrong value is refused in the engine's own words", async () => {
  const foreign = /\b([uif](8|32|64|128|size)|struct|variant|sequence)\b|invalid |line 1|<arg|_/;
  const asked = {
    seed: (seed) => sudoku.generate(1, { seed }),
    n: (n) => sudoku.generate(n),
    clues: (clues) => sudoku.generate(1, { clues }),
    level: (level) => bimaru.generate(1, { level }),
    limit: (limit) => sudoku.count(EMPTY, { limit }),
    entries: (entries) => sudoku.hint(EMPTY, { entries }),
    order: (order) => magic.build(order),
    puzzle: (puzzle) => sudoku.score(puzzle, ""),
    extraShot: (extraShot) => new battleship.Game({ extraShot }),
    perPage: (perPage) => book.make({ sections: ["magic,order=3"], perPage }),
    puzzles: (puzzles) => book.make({ sections: [{ kind: "sudoku", puzzles }] }),
  };
  for (const [name, call] of Object.entries(asked)) {
    for (const value of [-1, 2.5, 2n ** 70n, "x", "123", [1, 2, 3], { a: 1 }]) {
      const isPlain = (error) => error instanceof KletkaError && !foreign.test(error.message);
      await rejects(async () => call(value), isPlain, `${name}: ${value}`);
    }
  }
  throws(() => new battleship.Game({ extraShot: 1 }), {
    message: "extraShot: expected true or false, not 1",
  });
  const unread = '{"kletka": 1, "size": 4, "ruleset": "Corners are odd."}';
  throws(() => sudoku.solve(unread), /`ignoreUnreadRules` goes by/);
  throws(() => sudoku.solve(""), { message: "no puzzle found" });
  throws(() => sudoku.solveMany(`123\n${EMPTY}`), /line 1: 3 cells/);
  throws(() => sudoku.solveMany("sets/hard.txt"), /read the file "sets\/hard.txt"/);
});

test("a square that no string could hold is refused before it is built", () => {
  throws(() => magic.build(10_000), { name: "KletkaError", message: /about 889 MB/ });
  throws(() => magic.build(6000, { start: 10n ** 18n }), /about 720 MB/);
  throws(() => magic.build(6000, { sum: -(10n ** 18n) }), /about 612 MB/);
  throws(() => magic.build(10_001), /from 1 to 10000/);
});

test("long work stops when it must, and the engine goes on", () => {
  throws(() => sudoku.generate(1, { clues: 17, seed: 1, timeout: 0.01 }), Stopped);
  throws(
    () => sudoku.list(EMPTY, { limit: 0, timeout: 0.01 }),
    (error) => error instanceof Stopped && Array.isArray(error.found),
  );
  equal(sudoku.count(EMPTY, { limit: 0, timeout: 0.01 }).status, "stopped");
  const filled = (mark) => Array(40).fill(Array(40).fill(mark));
  throws(() => magic.score(filled(null), filled(1), { partial: true, timeout: 1e-9 }), Stopped);
  const enough = new Error("enough");
  const onProgress = (done) => {
    ok(done === undefined || (done >= 0 && done <= 1));
    throw enough;
  };
  throws(
    () => magic.count(5, { onProgress }),
    (error) => error === enough,
  );
  equal(magic.count(3).count, 8n);
});
