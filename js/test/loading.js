// The ways in which a program can come by the package, besides `import` in Node.

import { deepEqual, equal } from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { buildSync } from "esbuild";

import { folder, kletka, run } from "./installed.js";

const USE = `
  const status = sudoku.solve(".1...4....2...1.").status;
  const printed = sudoku.convert(".1...4....2...1.", { to: "pdf" });
  printed.then((pdf) => console.log(status, Buffer.from(pdf.slice(0, 4)).toString()));
`;
const IMPORTING = `import { sudoku } from "kletka";${USE}`;
const SAID = "unique %PDF\n";

/** Node before 20.19 can't `require` a module, and later ones can be told not to. */
const AS_OLDER_NODE = process.features.require_module ? ["--no-experimental-require-module"] : [];

test("it can be required", () => {
  writeFileSync(join(folder, "required.cjs"), `const { sudoku } = require("kletka");${USE}`);
  equal(run(process.execPath, [...AS_OLDER_NODE, "required.cjs"]), SAID);
});

test("import and require share one copy, and so one class of each error", () => {
  deepEqual({ ...createRequire(join(folder, "any.js"))("kletka") }, { ...kletka });
});

for (const [format, name] of Object.entries({ cjs: "bundle.cjs", esm: "bundle.mjs" })) {
  test(`an esbuild bundle for Node, as ${format}, runs with no other file`, (context) => {
    const alone = mkdtempSync(join(tmpdir(), "kletka-bundle-"));
    context.after(() => rmSync(alone, { recursive: true }));
    const { warnings } = buildSync({
      stdin: { contents: IMPORTING, resolveDir: folder },
      outfile: join(alone, name),
      bundle: true,
      platform: "node",
      format,
    });
    deepEqual(warnings, []);
    equal(run(process.execPath, [name], alone), SAID);
  });
}

test("the entry point for browsers loads the engine from its files", () => {
  const installed = join(folder, "node_modules/kletka");
  const entry = JSON.parse(readFileSync(join(installed, "package.json"))).exports["."].default;
  const source = IMPORTING.replace("kletka", `./node_modules/kletka/${entry}`);
  writeFileSync(join(folder, "browser.js"), source);
  equal(run(process.execPath, ["browser.js"]), SAID);
});

test("games that are never freed fit in 256 MB", () => {
  const source = `
    import { battleship } from "kletka";
    const games = Array.from({ length: 500 }, (_, seed) => new battleship.Game({ seed }));
    for (const game of games) game.placeAtRandom();
    console.log(games.filter((game) => game.turn === "person").length);
  `;
  writeFileSync(join(folder, "games.js"), source);
  equal(run(process.execPath, ["--wasm-max-mem-pages=4096", "games.js"]), "500\n");
});
