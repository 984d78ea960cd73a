import { pipelinesIn, statementsIn } from "@evolver/shell";
import { expect, test } from "vitest";

const split = (command) => statementsIn(command).map(({ joint, text }, i) => (i > 0 ? `${joint} ${text}` : text));

test.each([
  ["a; b && c | d\ne", ["a", "; b", "&& c | d", "\n e"]],
  ["a || b && c; d", ["a || b && c", "; d"]],
  ["for x in 1 2; do a; done; b 'c; d'", ["for x in 1 2; do a; done", "; b 'c; d'"]],
  ["a & b", ["a &", "; b"]],
  ["cat <<A; cat <<B\n1\nA\n2\nB\nls", ["cat <<A\n1\nA", "; cat <<B\n2\nB", "\n ls"]],
  ["cat <<A > f && b\n1\nA\nls", ["cat <<A > f && b\n1\nA", "\n ls"]],
  ["a; b 'c", ["a; b 'c"]],
])("the statements of %j", (command, expected) => {
  expect(split(command)).toEqual(expected);
});

test("pipelines are found inside loops and branches", () => {
  expect(pipelinesIn("for f in a b; do if t $f | u; then v $f; fi; done")).toEqual(["f=(a b)", "t $f | u", "v $f"]);
});
