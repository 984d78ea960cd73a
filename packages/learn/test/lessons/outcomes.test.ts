import { describe, expect, test } from "vitest";
import { bad, start, times, unverified } from "../learning/runs.ts";

describe("outcomes without a verifier", () => {
  const check = "curl -fsS localhost/health";
  const outcomeOf = async (episode) => {
    const evolver = start();
    await evolver.learn(episode);
    return (await evolver.episodes.get(episode.id)).outcome;
  };

  test.each([
    ["a check passes after a change", [bad(check), "systemctl restart api", check], "success"],
    ["the check is chained to the change", [bad(check), `systemctl restart api && ${check}`], "success"],
    ["the check still fails", [bad(check), "systemctl restart api", bad(check)], "failure"],
    ["the check passes by itself", [bad(check), "uptime", check], "unknown"],
    ["nothing was checked", ["systemctl restart api"], "unknown"],
    ["a further change was not checked", [bad(check), "systemctl restart api", bad(check), "rm /tmp/x"], "unknown"],
  ])("%s", async (_, steps, status) => {
    expect(await outcomeOf(unverified("api is down", steps, { answer: "Fixed!" }))).toMatchObject({
      status,
      source: "heuristic",
    });
  });

  test("the steps outrank the agent's claim, and a verifier outranks the steps", async () => {
    const steps = [bad(check), "systemctl restart api", bad(check)];
    const said = (source) => outcomeOf(unverified("api is down", steps, { outcome: { status: "success", source } }));
    expect([(await said("model")).status, (await said("verifier")).status]).toEqual(["failure", "success"]);
  });

  test("an unknown outcome moves no rate, and is shown as unproven", async () => {
    const evolver = start();
    await evolver.learn(times(5, () => unverified("api is down", ["systemctl restart api"], { answer: "Fixed!" })));
    expect(await evolver.all("lesson")).toMatchObject([{ confidence: 0.5, standing: "unproven" }]);
    expect((await evolver.stats()).totals).toMatchObject({ runs: 5, successRate: null });
    expect((await evolver.recall({ query: "api is down" })).context).toContain("outcome unknown");
  });
});
