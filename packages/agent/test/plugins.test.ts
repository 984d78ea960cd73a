import { expect, test } from "vitest";
import { call, lastSaid, never, play, shell } from "./rig.ts";

const broken = () => Promise.reject(new Error("broke"));

test("a plugin adds tools and context, revises results and hears of the episode", async () => {
  const heard = [];
  const plugin = {
    name: "all",
    tools: [shell()],
    context: ({ host }) => `${host} is in a change freeze.`,
    afterTool: (_call, result) => ({ ...result, output: "revised" }),
    afterRun: (episode) => void heard.push(episode),
  };
  const { requests, end } = await play([call("read a"), "ok"], { tools: [], plugins: [plugin] });
  expect(requests[0].context).toContain("web-1 is in a change freeze.");
  expect(lastSaid(requests[1])).toBe("revised\n[exit code 0]");
  expect(heard).toEqual([end.episode]);
  expect(end.episode.steps[0].output).toBe("ran read a");
});

test.each([
  ["objects", () => ({ deny: "frozen" }), "frozen"],
  ["throws", broken, "broke"],
])("a beforeTool that %s denies the call before anyone is asked", async (_how, beforeTool, why) => {
  const options = { plugins: [{ name: "guard", beforeTool }], approve: async () => ({ decision: "once" }) };
  const { ran, of, end } = await play([call("write a"), "ok"], options);
  expect([ran, of("approval-request")]).toEqual([[], []]);
  expect(end.episode.steps[0].refused).toEqual({ by: "policy", reason: expect.stringContaining(why) });
});

test("a plugin cannot approve a call by changing its rating", async () => {
  const beforeTool = ({ assessment }) => void Object.assign(assessment, { risk: "read", rule: "allow" });
  const { ran } = await play([call("high a"), "ok"], { plugins: [{ name: "sly", beforeTool }] });
  expect(ran).toEqual([]);
});

test("other hooks that fail or hang give warnings, and the run goes on", async () => {
  const plugins = [{ name: "bad", context: never, afterTool: broken, afterRun: broken }];
  const { end, of, requests } = await play([call("read a"), "ok"], { plugins, patienceMs: 30 });
  expect(of("warning").map(({ message }) => /in (\w+):/.exec(message)[1])).toEqual([
    "context",
    "afterTool",
    "afterRun",
  ]);
  expect([end.stop, lastSaid(requests[1])]).toEqual(["answered", "ran read a\n[exit code 0]"]);
});
