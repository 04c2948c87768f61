// Makes dist/node/ from what tsc left in dist/: the package as CommonJS with its engine inside it,
// its types as CommonJS, and a module over it, so that `import` and `require` share one copy.

import { copyFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

const dist = fileURLToPath(new URL("dist/", import.meta.url));
const folder = join(dist, "node");

rmSync(folder, { recursive: true, force: true });
buildSync({
  entryPoints: ["node.js", "node-print.js"].map((name) => join(dist, name)),
  outdir: folder,
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  loader: { ".wasm": "binary" },
  external: ["./node-print.js"],
  // As `require`, it also works in test runners that have no `import()`.
  supported: { "dynamic-import": false },
  logLevel: "warning",
});
writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }\n');

const names = Object.keys(createRequire(import.meta.url)(join(folder, "node.js"))).join(", ");
writeFileSync(join(folder, "node.mjs"), `export { ${names} } from "./node.js";\n`);
for (const name of readdirSync(dist).filter((it) => it.endsWith(".d.ts"))) {
  copyFileSync(join(dist, name), join(folder, name));
}
