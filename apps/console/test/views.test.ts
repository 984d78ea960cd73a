import fc from "fast-check";
import { expect, test } from "vitest";
import { METRICS } from "../src/dashboard/metrics.ts";
import { timelineOf } from "../src/run/timeline.ts";

const call = (command) => ({ type: "tool-call", call: { id: "0", name: "ssh_execute", input: { command } } });
const allowed = { type: "decision", callId: "0", allowed: true, by: "mode" };

test("text reads the same however it was streamed, less what a retry made void", () => {
  fc.assert(
    fc.property(fc.array(fc.string()), fc.array(fc.string(), { minLength: 1 }), (voided, kept) => {
      const texts = (deltas) => deltas.map((delta) => ({ type: "text", delta }));
      const { entries } = timelineOf([...texts(voided), { type: "retry", reason: "cut" }, ...texts(kept)]);
      expect(entries.filter(({ kind }) => kind === "thought")).toEqual([{ kind: "thought", text: kept.join("") }]);
    }),
  );
});

test("a call id that comes again is an edit before the decision, and a new step after it", () => {
  const { entries } = timelineOf([call("a"), call("b"), allowed, { type: "from-a-later-version" }, call("c")]);
  expect(entries.map((step) => [step.call.input.command, step.proposed])).toEqual([
    ["b", "a"],
    ["c", undefined],
  ]);
});

test("runs that reported no tokens do not lower the mean", () => {
  expect(METRICS.tokens({ runs: 10, tokens: 3000, runsWithTokens: 2 })).toBe(1500);
  expect(METRICS.tokens({ runs: 10, tokens: 0, runsWithTokens: 0 })).toBeNull();
});
