// Runs each page's `js` blocks as one module. A line `expression; // value` must give that value.

import { deepEqual, equal, ok } from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { checkout, importThere } from "./installed.js";

const CLAIM = /^ *(.+); \/\/ (.+)$/gm;
const manual = readdirSync(join(checkout, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "js/README.md", ...manual.map((name) => `docs/${name}`)];

for (const [index, page] of pages.entries()) {
  const blocks = [...readFileSync(join(checkout, page), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
  if (blocks.length === 0 && page !== "docs/javascript.md") continue;
  test(`the examples of ${page} give what their comments say`, async () => {
    const code = blocks.map((block) => block[1]).join("");
    const source = `export const seen = [];\n${code.replace(CLAIM, "seen.push([$1, $2]);")}`;
    const { seen } = await importThere(`examples-${index}.js`, source);
    ok(seen.length > 0);
    equal(seen.length, code.match(CLAIM).length);
    for (const [actual, expected] of seen) deepEqual(actual, expected);
  });
}
