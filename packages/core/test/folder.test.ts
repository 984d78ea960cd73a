import { statSync } from "node:fs";
import { join } from "node:path";
import { makeFolder } from "@evolver/core/folder";
import { scratch } from "@evolver/test-rig/scratch";
import { expect, test } from "vitest";

test("makes parents for their owner alone, and may be called again", () => {
  const parent = join(scratch(), "a");
  for (const _ of [1, 2]) makeFolder(join(parent, "b", "c"));
  expect([parent, join(parent, "b", "c")].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o700]);
});

test("fails where no folder can be made", () => {
  expect(() => makeFolder("/proc/absent/memory")).toThrow();
  expect(() => makeFolder("/dev/null/memory")).toThrow();
});
