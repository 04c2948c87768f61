// For scripts/try-next: serves the built app of the current folder, and checks each use of Kletka.

import { deepEqual, equal } from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { resolve } from "node:path";

import { chromium } from "@playwright/test";

const app = createRequire(resolve("package.json"))("next")({ dev: false });
await app.prepare();
const server = createServer(app.getRequestHandler()).listen(0, "127.0.0.1");
await once(server, "listening");
const address = `http://127.0.0.1:${server.address().port}`;

const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
const browser = await chromium.launch({ executablePath, args });
try {
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  for (const path of ["/paged", "/"]) {
    await page.goto(address + path);
    equal(await page.textContent("#printed"), "%PDF");
    equal(await page.textContent("#client"), "3142243113244213");
  }
  equal(await page.textContent("#server"), "8");
  deepEqual(errors, []);
  const reply = await fetch(`${address}/solve`, { method: "POST", body: ".1...4....2...1." });
  equal((await reply.text()).slice(0, 4), "%PDF");
  console.log("Kletka works on the server and in the browser.");
} finally {
  await browser.close();
  server.close();
  await app.close();
}
