#!/usr/bin/env node
// Loads `start.js` with the bytecode that the build saved for it, which spares a coding agent's every prompt the
// compiling. Another version of V8 ignores that bytecode. Node 20 has no compile cache of its own.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import Module from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const path = join(__dirname, "start.js");
const cache = `${path}.cache`;
const script = new Script(Module.wrap(readFileSync(path, "utf8")), {
  filename: path,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
if (process.env.BUILDING_EVOLVER_CODE_CACHE) process.on("exit", () => writeFileSync(cache, script.createCachedData()));

// The other chunks require it too, and must get this instance.
const start = new Module(path);
require.cache[path] = start;
script.runInThisContext()(start.exports, require, start, path, __dirname);
start.loaded = true;
