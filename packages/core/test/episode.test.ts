import { clip, clipMiddle, EPISODE_LIMITS, parseEpisode } from "@evolver/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

describe("an episode", () => {
  test("needs only a query, and null stands for absent", () => {
    expect(parseEpisode({ query: " hi ", host: null, steps: null, outcome: null })).toEqual({ query: "hi", steps: [] });
  });

  test("with null inside a step or its outcome is the one without those fields", () => {
    const nulls = { steps: [{ tool: null, input: null, ok: true }], outcome: { status: "success", source: null } };
    const absent = { steps: [{ ok: true }], outcome: { status: "success" } };
    for (const fields of [nulls, absent]) {
      expect(JSON.stringify(parseEpisode({ query: "q", ...fields }))).toBe(
        '{"query":"q","steps":[{"tool":"shell","input":{},"ok":true}],"outcome":{"status":"success","source":"model"}}',
      );
    }
  });

  test("takes a step's result from ok, else from its exit code", () => {
    const steps = [{ exitCode: 0 }, { exitCode: 3 }, { ok: true, exitCode: 1 }, { refused: { by: "operator" } }];
    expect(parseEpisode({ query: "q", steps }).steps.map(({ ok }) => ok)).toEqual([true, false, true, false]);
  });

  test("an outcome without a source is the agent's own claim", () => {
    expect(parseEpisode({ query: "q", outcome: { status: "Success" } }).outcome).toEqual({
      status: "success",
      source: "model",
    });
  });

  test.each([
    "2026-03-01T10:00:00Z",
    "2026-03-01 10:00",
    "2026/03/01 18:00:00 +08",
    "2026-03-01T18:00:00+0800",
    1772359200,
    "1772359200",
    1772359200000,
  ])("reads the time %s", (startedAt) => {
    expect(parseEpisode({ query: "q", startedAt }).startedAt).toBe("2026-03-01T10:00:00.000Z");
  });

  test.each([
    [{}, /query/],
    [{ query: "q", startedAt: "01/03/2026" }, /startedAt: "01\/03\/2026" is not an ISO time/],
    [{ query: "q", startedAt: "2026-02-30" }, /startedAt/],
    [{ query: "q", steps: [{ ok: true }, { exitCode: "x" }] }, /steps\[1\]\.exitCode/],
    [{ query: "q", steps: Array(EPISODE_LIMITS.steps + 1).fill({ ok: true }) }, /more than 2000 steps/],
    [
      { query: "q", steps: [{ ok: true, input: JSON.parse(`${'{"a":'.repeat(5_000)}1${"}".repeat(5_000)}`) }] },
      /nests over 64/,
    ],
  ])("is refused by field (%#)", (input, message) => {
    expect(() => parseEpisode(input)).toThrow(message);
  });
});

test("clipping keeps to the limit and never splits a character", () => {
  const text = fc.array(fc.constantFrom("a", "😀", "中"), { size: "large" }).map((units) => units.join(""));
  fc.assert(
    fc.property(text, fc.nat(200), (whole, max) => {
      for (const cut of [clip(whole, max), clipMiddle(whole, max)]) {
        expect([cut.length <= max, cut.includes("\ufffd"), cut.isWellFormed()]).toEqual([true, false, true]);
        if (whole.length <= max) expect(cut).toBe(whole);
      }
    }),
  );
});
