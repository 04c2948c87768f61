// What crates/wasm exports, so that the package can be checked before the engine is built.

declare module "*/wasm/kletka.js" {
  export default function start(source: { module_or_path: URL | Uint8Array }): Promise<unknown>;
  export function initSync(source: { module: Uint8Array }): unknown;
  export function run(
    kind: string,
    verb: string,
    options: string,
    input: Uint8Array | undefined,
    write: (bytes: Uint8Array) => void,
    tell: (message: string) => void,
    progress?: (done?: number) => void,
  ): number;
  export function score(
    kind: string,
    puzzle: string,
    answer: string,
    partial: boolean,
    timeout?: number,
  ): number | undefined;
  export function ask(question: string, options: string): string;
  export class Game {
    constructor(options: string);
    call(name: string, argument: string): string;
  }
}

declare module "*/wasm/print.js" {
  export { default, initSync, run } from "*/wasm/kletka.js";
  export function book(
    options: string,
    write: (bytes: Uint8Array) => void,
    tell: (message: string) => void,
    progress?: (done?: number) => void,
  ): string;
}

declare module "*.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "*/wasm/sudoku.js" {
  export { default, ask as ask_first } from "*/wasm/kletka.js";
}
