// The entry point for browsers.

import { startPrinter, whole } from "./fetched.js";
import { use, usePrinter } from "./native.js";

export * from "./api.js";

usePrinter(startPrinter);
use(await whole());
