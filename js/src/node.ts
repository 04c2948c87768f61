// The entry point for Node, which bundle.js makes into CommonJS. It awaits nothing and reads no file,
// so it works wherever a bundler puts it.

import * as engine from "../wasm/kletka.js";
import bytes from "../wasm/kletka_bg.wasm";
import { use, usePrinter } from "./native.js";

export * from "./api.js";

engine.initSync({ module: bytes });
use(engine);
usePrinter(async () => (await import("./node-print.js")).printer);
