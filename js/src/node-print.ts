// The module that prints, for Node. It is a file of its own, so that it is read only when wanted.

import * as engine from "../wasm/print.js";
import bytes from "../wasm/print_bg.wasm";
import type { Printer } from "./native.js";

engine.initSync({ module: bytes });

export const printer: Printer = engine;
