import { percent } from "@evolver/core";
import { expect, test } from "vitest";

test.each([
  [null, "–"],
  [0, "0%"],
  [1 / 100_000, "0.1%"],
  [1 / 250, "0.4%"],
  [6 / 7, "86%"],
  [249 / 250, "99.6%"],
  [99_999 / 100_000, "99.9%"],
  [1, "100%"],
])("the share %s is %s", (share, text) => {
  expect(percent(share)).toBe(text);
});
