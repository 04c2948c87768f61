// Loads the engine's modules from their own files, as browsers do best.

import type { Native, Printer } from "./native.js";

/** Tests of a page often run in Node, which can't fetch a file. Bundlers leave a variable alone. */
export async function located(url: URL): Promise<{ module_or_path: URL | Uint8Array }> {
  if (url.protocol !== "file:" || !("process" in globalThis)) return { module_or_path: url };
  const name = "node:fs/promises";
  const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
    readFile(url: URL): Promise<Uint8Array>;
  };
  return { module_or_path: await files.readFile(url) };
}

/** The module that has every verb. */
export async function whole(): Promise<Native> {
  const module = await import("../wasm/kletka.js");
  await module.default(await located(new URL("../wasm/kletka_bg.wasm", import.meta.url)));
  return module;
}

export async function startPrinter(): Promise<Printer> {
  const print = await import("../wasm/print.js");
  await print.default(await located(new URL("../wasm/print_bg.wasm", import.meta.url)));
  return print;
}
