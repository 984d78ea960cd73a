import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import Module from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { scratch } from "@evolver/test-rig/scratch";
import { expect, test } from "vitest";
import { BIN, EPISODES, newUser } from "./user.ts";

const DIST = dirname(BIN);

test("the build saves bytecode that this Node accepts", () => {
  const source = Module.wrap(readFileSync(join(DIST, "start.js"), "utf8"));
  const script = `const { cachedDataRejected } = new vm.Script(fs.readFileSync(0, "utf8"), { cachedData: fs.readFileSync(process.argv[1]) }); cachedDataRejected`;
  const answer = execFileSync(process.execPath, ["-p", script, join(DIST, "start.js.cache")], { input: source });
  expect(String(answer).trim()).toBe("false");
});

test.for([
  ["no bytecode", rmSync],
  ["the bytecode of something else", (path) => writeFileSync(path, new Script("1").createCachedData())],
])("recall works with %s", async ([, spoil]) => {
  const copy = scratch();
  for (const file of readdirSync(DIST).filter((name) => name.includes(".")))
    copyFileSync(join(DIST, file), join(copy, file));
  symlinkSync(join(DIST, "../node_modules"), join(copy, "node_modules"));
  spoil(join(copy, "start.js.cache"));
  const { env, learn } = newUser();
  await learn(EPISODES);
  const printed = execFileSync(process.execPath, [join(copy, "evolver.js"), "recall", "the journal fills the disk"], {
    env,
  });
  expect(String(printed)).toContain("journalctl --vacuum-size=200M");
});
