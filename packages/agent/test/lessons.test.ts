import { estimateTokens } from "@evolver/core";
import { scriptedLlm } from "@evolver/testing";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { createAgent, createConversation, defineTool, parseConversation } from "../src/index.ts";
import { call, lastSaid, notebook, nothing, play, recalled, shell } from "./rig.ts";

const failing = () => shell((command) => ({ output: `${command}: EADDRINUSE`, ok: false, exitCode: 1 }));

describe("labels", () => {
  test("go to every recall, and onto the episode", async () => {
    const memory = notebook();
    await play([call("read a"), "ok"], { memory, tools: [failing()] }, { labels: { Role: "web", user: "ada" } });
    const labels = { role: "web", user: "ada" };
    expect([...memory.asked, ...memory.episodes]).toMatchObject([{ labels }, { labels }, { labels }]);
  });

  test("that are malformed throw at once", () => {
    const agent = createAgent({ llm: scriptedLlm([]) });
    expect(() => agent.run({ query: "q", labels: { role: ["web"] } })).toThrow(/labels\.role/);
  });

  test("of another user drop what the conversation had recalled", async () => {
    const memory = notebook(({ labels }) => (labels.user === "ada" ? recalled("fact-1", "likes zsh") : nothing));
    const conversation = createConversation();
    await play(["ok"], { memory }, { conversation, labels: { user: "ada" } });
    const { requests, end } = await play(["ok"], { memory }, { conversation, labels: { user: "bob" } });
    expect(JSON.stringify(requests)).not.toContain("likes zsh");
    expect(end.episode.shown).toEqual([]);
  });
});

test("each error recall is told what the run's earlier recalls took", async () => {
  const answers = [recalled("a", "word".repeat(100)), recalled("b", "word".repeat(40)), nothing];
  const memory = notebook(() => answers[memory.asked.length - 1]);
  await play([call("read a"), call("read b"), "ok"], { memory, tools: [failing()] });
  const [first, second] = answers.map(({ context }) => estimateTokens(context));
  expect(memory.asked.map(({ spent }) => spent)).toEqual([undefined, first, first + second]);
});

describe("a step's effect", () => {
  async function effectOf(input, assessment) {
    const tool = defineTool({
      name: "act",
      description: "Acts.",
      input: z.looseObject({}),
      assess: assessment && (() => ({ reasons: [], ...assessment })),
      run: async () => ({ ok: true, output: "" }),
    });
    const approve = async () => ({ decision: "once" });
    const { end } = await play([{ toolCalls: [{ name: "act", input }] }, "ok"], { tools: [tool], approve });
    return end.episode.steps[0].effect;
  }

  test.each([
    ["a read", { command: "ls" }, { risk: "read" }, "read"],
    ["a shell's known change", { command: "rm a" }, { risk: "high", effect: "change" }, "change"],
    ["a shell's precaution", { command: "appctl status" }, { risk: "high" }, undefined],
    ["another tool's rating above read", { id: 1 }, { risk: "write" }, "change"],
    ["a risky read that says so", { path: "key" }, { risk: "high", effect: "read" }, "read"],
    ["a tool that rates nothing", { id: 1 }, undefined, undefined],
  ])("of %s", async (_what, input, assessment, effect) => {
    expect(await effectOf(input, assessment)).toBe(effect);
  });
});

describe("a slot that was shown", () => {
  function withSlot() {
    const found = recalled("lesson-1", "Fix: kill {{pid}}");
    return { ...found, items: [{ ...found.items[0], slots: [{ name: "pid", examples: [] }] }] };
  }

  test("must be filled in, while templates with other names run", async () => {
    const others = ["read 41", "read {{.State.Pid}}", "read {{inventory_hostname}}", "read {{ pid }}"];
    const script = [call("read {{pid}}"), call(...others), "ok"];
    const { ran, requests, end } = await play(script, { memory: notebook(withSlot) });
    expect(lastSaid(requests[1])).toContain("Not run: fill in {{pid}}");
    expect(ran).toEqual(others);
    expect(end.episode.steps).toHaveLength(others.length);
  });

  test("with an error counts from then on", async () => {
    const memory = notebook(({ error }) => (error ? withSlot() : nothing));
    const script = [call("read a {{pid}}"), call("read b {{pid}}"), "ok"];
    expect((await play(script, { memory, tools: [failing()] })).ran).toEqual(["read a {{pid}}"]);
  });

  test("for an earlier task of a saved conversation still counts", async () => {
    const first = createConversation();
    await play(["ok"], { memory: notebook(withSlot) }, { conversation: first });
    const conversation = parseConversation(JSON.parse(JSON.stringify(first)));
    const { ran } = await play([call("read {{pid}}", "read 41"), "ok"], { memory: notebook() }, { conversation });
    expect(ran).toEqual(["read 41"]);
  });
});
