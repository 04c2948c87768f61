// Loads the engine's two modules, and calls them.

import { KletkaError } from "./errors.js";
import { decode, encode } from "./json.js";
import type { Work } from "./types.js";

type Write = (bytes: Uint8Array) => void;
type Tell = (message: string) => void;
type Progress = Work["onProgress"];

export interface Output<T> {
  returned: T;
  bytes: Uint8Array<ArrayBuffer>;
  messages: string[];
}

export interface Runner {
  run(
    kind: string,
    verb: string,
    options: string,
    input: Uint8Array | undefined,
    write: Write,
    tell: Tell,
    progress?: Progress,
  ): number;
}

interface Printer extends Runner {
  book(options: string, write: Write, tell: Tell, progress?: Progress): string;
}

export interface Native extends Runner {
  ask(question: string, options: string): string;
  score(
    kind: string,
    puzzle: string,
    answer: string,
    partial: boolean,
    timeout?: number,
  ): number | undefined;
  Game: new (options: string) => { call(name: string, argument: string): string };
}

/** Node can't fetch a file. The module's name is a variable, so that bundlers leave it alone. */
export async function located(url: URL): Promise<{ module_or_path: URL | Uint8Array }> {
  if (url.protocol !== "file:" || !("process" in globalThis)) return { module_or_path: url };
  const name = "node:fs/promises";
  const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
    readFile(url: URL): Promise<Uint8Array>;
  };
  return { module_or_path: await files.readFile(url) };
}

/** The module in use. An entry point sets it before any verb is called. */
export let native: Native;

export function use(module: Native): void {
  native = module;
}

/** The module that has every verb. */
export async function whole(): Promise<Native> {
  const module = await import("../wasm/kletka.js");
  await module.default(await located(new URL("../wasm/kletka_bg.wasm", import.meta.url)));
  return module;
}

let printing: Promise<Printer> | undefined;

async function startPrinter(): Promise<Printer> {
  const print = await import("../wasm/print.js");
  await print.default(await located(new URL("../wasm/print_bg.wasm", import.meta.url)));
  return print;
}

/** The larger module, which has fonts and writes PDF and PNG. A failed load is tried again. */
export function printer(): Promise<Printer> {
  return (printing ??= startPrinter().catch((cause: unknown) => {
    printing = undefined;
    throw new KletkaError("The part that prints could not be loaded.", { cause });
  }));
}

/** The engine refuses with a bare `Error`. Anything else is not a refusal, and passes through. */
function named(error: unknown): unknown {
  const isRefusal = error instanceof Error && error.constructor === Error;
  return isRefusal ? new KletkaError(error.message) : error;
}

export function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw named(error);
  }
}

function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** Gathers what `work` writes and tells. What `onProgress` throws comes out as it was thrown. */
export function gather<T>(
  onProgress: Progress,
  work: (write: Write, tell: Tell, progress: Progress) => T,
): Output<T> {
  const chunks: Uint8Array[] = [];
  const messages: string[] = [];
  let isInterrupted = false;
  const progress = (done?: number): void => {
    isInterrupted = true;
    onProgress?.(done);
    isInterrupted = false;
  };
  try {
    const returned = work(
      (bytes) => chunks.push(bytes),
      (text) => messages.push(text),
      onProgress && progress,
    );
    return { returned, bytes: joined(chunks), messages };
  } catch (error) {
    throw isInterrupted ? error : named(error);
  }
}

/** Answers a question that a board on a screen has. */
export function ask<T>(question: string, options: object): T {
  return decode(refusing(() => native.ask(question, encode(options))));
}
