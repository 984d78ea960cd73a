import fc from "fast-check";
import { expect, test } from "vitest";
import { groupsOf, METRICS, windowOf } from "../src/dashboard/series.ts";
import { timelineOf } from "../src/run/timeline.ts";

const call = (command) => ({ type: "tool-call", call: { id: "0", name: "ssh_execute", input: { command } } });
const allowed = { type: "decision", callId: "0", allowed: true, by: "mode" };
const row = (day, successes, failures, runs) => ({ day, type: "disk", channel: "cli", successes, failures, runs });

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
  expect(entries.map((step) => [step.call.input.command, step.edited])).toEqual([
    ["b", true],
    ["c", undefined],
  ]);
});

test("a week's success rate weighs runs, not days, and leaves out unknown outcomes and older days", () => {
  const rows = [row("2026-02-24", 0, 50, 50), row("2026-02-25", 9, 0, 9), row("2026-03-03", 0, 1, 30)];
  const [group] = groupsOf(rows, "all");
  expect(METRICS.successRate(windowOf(group, "2026-03-03", 7))).toBe(0.9);
  expect(METRICS.successRate(windowOf(group, "2026-03-03", 1))).toBe(0);
  expect(windowOf(group, "2026-03-02", 7)).toBeUndefined();
});

test("runs that reported no tokens do not lower the mean", () => {
  const [group] = groupsOf([{ ...row("2026-03-03", 0, 0, 10), tokens: 3000, runsWithTokens: 2 }], "all");
  expect(METRICS.tokens(group.total)).toBe(1500);
});
