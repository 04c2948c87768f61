// The public names, as the installed package's types give them.

import { deepEqual, rejects } from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import ts from "typescript";

import { checkout, folder, importThere, kletka } from "./installed.js";

const USER = `
    import { battleship, book, magic, sudoku, type SolveResult } from "kletka";
    const [made] = sudoku.generate(1, { level: "hard", seed: 1n });
    export const solved: SolveResult = sudoku.solve(made.puzzle);
    export const count: bigint | undefined = magic.count(4).count;
    export const svg: string = sudoku.convert(made.puzzle, { to: "svg" });
    export const png: Uint8Array = await sudoku.convert(made.puzzle, { to: "png" });
    export const steps: string[] = sudoku.explain(made.puzzle, { to: "svg" });
    export const squares: Uint8Array[] = await magic.generate(2, { order: 4, to: "png" });
    export const odds: Uint8Array = await battleship.odds("empty", { to: "pdf" });
    export const pdf: Uint8Array = (await book.make({ sections: [{ kind: "bimaru" }] })).pdf;
    export const hit: boolean = new battleship.Game().fire("A1").hit;
    // @ts-expect-error
    sudoku.generate(1, { level: "tough" });
    // @ts-expect-error
    magic.generate(1, {});
    // @ts-expect-error
    sudoku.count(made.puzzle, { to: "svg" });
    // @ts-expect-error
    await import("kletka/screen");
  `;

/** What Python has and JavaScript has no use for. */
const PYTHON_ONLY = [
  /^(cluster\b|__version__)/,
  // There is one thread, and there are no files. `onProgress` can stop a book.
  / (threads|settings|font|bold_font|file)$/,
  /^book\.make\(\) (timeout|encoding)$/,
  // Puzzles are plain strings, and batches plain arrays.
  /^\w+\.(Puzzle|Square|Board|Position|Solutions)\b/,
  / (rows|to_numpy|from_tallies)$/,
];

const REQUIRING_USER = `
    import { sudoku, type SolveResult } from "kletka";
    export const solved: SolveResult = sudoku.solve("");
    // @ts-expect-error
    sudoku.generate(1, { level: "tough" });
  `;

const users = [join(folder, "user.ts"), join(folder, "requiring-user.cts")];
writeFileSync(users[0], USER);
writeFileSync(users[1], REQUIRING_USER);
const program = ts.createProgram(users, {
  strict: true,
  skipDefaultLibCheck: true,
  module: ts.ModuleKind.Node16,
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2022.d.ts"],
  types: [],
});
const checker = program.getTypeChecker();

const isOurs = (symbol) =>
  symbol.declarations?.some((it) => !program.isSourceFileDefaultLibrary(it.getSourceFile()));
const alternatives = (type) => (type.isUnion() ? type.types : [type]);
const words = (type) => alternatives(type).flatMap((it) => (it.isStringLiteral() ? it.value : []));
const fields = (type) =>
  alternatives(type)
    .filter((it) => !checker.isArrayLikeType(it))
    .flatMap((it) => it.getProperties())
    .filter((it) => isOurs(it) && !/^(#|__)/.test(it.name));

/** The names of the arguments, with an object of options as its fields, and the words they take. */
function* options(group, name, signatures) {
  for (const parameter of signatures.flatMap((it) => it.parameters)) {
    const inner = fields(checker.getTypeOfSymbol(parameter));
    for (const option of inner.length > 0 ? inner : [parameter]) {
      yield `${group}${name}() ${option.name}`;
      const choices = words(checker.getTypeOfSymbol(option));
      yield* choices.map((word) => `${group}${option.name}= ${word}`);
    }
  }
}

function* surface(module, group = "") {
  for (const exported of checker.getExportsOfModule(module)) {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    const [name, value] = [exported.name, checker.getTypeOfSymbol(symbol)];
    if (symbol.flags & ts.SymbolFlags.Module) {
      yield* surface(symbol, `${name}.`);
    } else if (symbol.flags & ts.SymbolFlags.Function) {
      yield* options(group, name, value.getCallSignatures());
    } else {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const members = [...words(type), ...fields(type).map((it) => it.name)];
      yield* [group + name, ...members.map((member) => `${group}${name} ${member}`)];
      if (!value.getProperty("prototype") || type.getProperty("stack")) continue;
      yield* options(group, name, value.getConstructSignatures());
    }
  }
}

/** Reads lines of `NAME: MEMBER...` as `surface` gives them. */
function pinned(file) {
  const lines = readFileSync(join(checkout, file), "utf8").match(/^[^#\s].*/gm);
  return lines.flatMap((line) => {
    const [name, ...members] = line.split(/:? |:$/).filter(Boolean);
    const entries = members.map((member) => `${name} ${member}`);
    return /(\(\)|=)$/.test(name) ? entries : [name, ...entries];
  });
}

const index = program.getSourceFiles().find((it) => it.fileName.endsWith("kletka/dist/index.d.ts"));
const actual = new Set(surface(checker.getSymbolAtLocation(index)));

test("the types accept right calls and refuse wrong ones", () => {
  const faults = ts.getPreEmitDiagnostics(program);
  deepEqual(
    faults.map((it) => ts.flattenDiagnosticMessageText(it.messageText, "\n")),
    [],
  );
});

test("the public names only grow", () => {
  const promised = new Set(pinned("js/test/public.txt"));
  deepEqual(
    [...promised].filter((it) => !actual.has(it)),
    [],
    "these were promised",
  );
});

test("nothing else can be imported", async () => {
  const names = new Set([...actual].map((it) => it.replace(/(\(\))?( .*)?$/, "")));
  const values = Object.entries(kletka).flatMap(([name, value]) =>
    typeof value === "function" ? name : Object.keys(value).map((it) => `${name}.${it}`),
  );
  deepEqual(
    values.filter((it) => !names.has(it)),
    [],
  );
  const inner = importThere("inner.js", 'import "kletka/dist/native.js";');
  await rejects(inner, { code: "ERR_PACKAGE_PATH_NOT_EXPORTED" });
});

// Python's tests hold its list to the command's grammar.
test("every verb, option and result field of Python has the same name here", () => {
  const bare = (entry) =>
    entry
      .replace(/^Kletka/, "")
      .replaceAll("_", "")
      .toLowerCase();
  const ours = new Set([...actual].map(bare));
  const missing = pinned("python/tests/public.txt").filter(
    (entry) => !ours.has(bare(entry)) && !PYTHON_ONLY.some((rule) => rule.test(entry)),
  );
  deepEqual(missing, []);
});
