// A seed gives the command's puzzles, although WebAssembly has 32-bit addresses.

import { deepEqual } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { checkout, kletka, run } from "./installed.js";

const command = resolve(process.env.KLETKA ?? join(checkout, "target/debug/kletka"));

const CASES = JSON.parse(readFileSync(join(checkout, "examples/seeds.json"), "utf8"));
/** The option that a verb takes before the others. */
const LEADING = { generate: "n", build: "order", simulate: "games" };

for (const { kind, verb, input, options, field, gives } of CASES) {
  test(`${kind} ${verb} with seed ${options.seed} gives what was recorded`, () => {
    const { [LEADING[verb]]: leading, ...rest } = options;
    const results = [kletka[kind][verb](input ?? leading, rest)].flat();
    deepEqual(
      results.map((it) => String(it[field])),
      gives.map(String),
    );
  });
}

const SERIES = [
  ["sudoku", "--level hard", { level: "hard" }],
  ["magic", "4", { order: 4 }],
  ["pentamagic", "", {}],
  ["battleship", "--size 6 --fleet 3,2", { size: 6, fleet: [3, 2] }],
  ["bimaru", "--size 8", { size: 8 }],
];

for (const [kind, words, options] of SERIES) {
  test(`a long seed gives every field of \`${kind} generate ${words}\``, () => {
    const seed = 2n ** 63n + 5n;
    const printed = run(
      command,
      `${kind} generate ${words} -n 2 --seed ${seed} --json`.split(/ +/),
    );
    const expected = printed
      .trim()
      .split("\n")
      .map((line) => ({ ...JSON.parse(line), seed }));
    deepEqual(
      kletka[kind].generate(2, { ...options, seed }).map((made) => ({ status: "ok", ...made })),
      expected,
    );
  });
}
