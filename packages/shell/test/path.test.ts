import { posix } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { normalizePath } from "../src/path.ts";

test("normalizes any path as Node does", () => {
  const paths = fc.string({ unit: fc.constantFrom("/", "/", ".", "..", "a", "~", "\\", "*"), maxLength: 14 });
  const property = fc.property(paths, (path) => void expect(normalizePath(path)).toBe(posix.normalize(path)));
  fc.assert(property, { numRuns: 20_000 });
});
