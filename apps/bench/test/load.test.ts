import { runScript } from "@evolver/test-rig/script";
import { expect, test } from "vitest";

test("the load benchmark counts every acknowledged episode once", { timeout: 180_000 }, async () => {
  const script = runScript(new URL("../src/bench.ts", import.meta.url), "load", "--clients=5", "--seconds=3", "--json");
  await script.ended;
  const { errors, episodes } = JSON.parse(script.lines.at(-1));
  expect(errors).toEqual([]);
  expect(episodes.resent).toBeGreaterThan(0);
  expect(episodes).toMatchObject({ learned: episodes.acknowledged, evidence: episodes.acknowledged });
});
