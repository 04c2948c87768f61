// One process for all, so that the package is packed and installed once.

import "./verbs.js";
import "./errors.js";
import "./seeds.js";
import "./surface.js";
import "./loading.js";
import "./manual.js";
