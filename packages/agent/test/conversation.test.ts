import { EvolverError, estimateTokens } from "@evolver/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createAgent, createConversation, parseConversation } from "../src/index.ts";
import { call, collect, lastSaid, notebook, play, recalled, shell } from "./rig.ts";

const saved = (conversation) => parseConversation(JSON.parse(JSON.stringify(conversation)));
const sizeOf = (request) => estimateTokens(JSON.stringify(request));
const replay = { provider: "p", data: "thinking" };
const wordy = (size) => shell((command) => ({ output: `${command} ${"word ".repeat(size(command))}`, ok: true }));

function expectPaired({ messages }) {
  const calls = messages.flatMap((message) => message.toolCalls ?? []).map((each) => each.id);
  expect(messages.filter((message) => message.role === "tool").map((message) => message.callId)).toEqual(calls);
  expect(messages[0].role).toBe("user");
}

describe("a conversation", () => {
  test("resumes from JSON with its prefix unchanged, and later memory appended", async () => {
    const conversation = createConversation();
    const memory = notebook(({ query }) => recalled(`lesson-${query.length}`));
    const first = await play([{ ...call("read a"), replay }, "Fixed."], { memory }, { conversation });
    const second = await play(["好"], { memory }, { conversation: saved(conversation), query: "为什么" });
    const [before, after] = [first.requests[1], second.requests[0]];
    expect([after.system, after.context]).toEqual([before.system, before.context]);
    expect(after.messages).toEqual([
      ...before.messages,
      { role: "assistant", content: "Fixed." },
      { role: "user", content: expect.stringMatching(/^<memory>\n.*user did not write this.*\nadvice lesson-3/) },
      { role: "user", content: "为什么" },
    ]);
    expect(after.messages[1].replay).toEqual(replay);
    expect(second.end.episode).toMatchObject({ query: "为什么", steps: [], shown: ["lesson-3", "lesson-6"] });
  });

  test("drops the old host's memory, and thinking, when it moves to another host", async () => {
    const conversation = createConversation();
    await play([{ ...call("read a"), replay }, "ok"], { memory: notebook(() => recalled("apt")) }, { conversation });
    const { requests } = await play(["ok"], {}, { conversation, host: "db" });
    expect(JSON.stringify(requests)).not.toMatch(/advice apt|thinking/);
  });

  test("can be saved during a run, and resumed after an interruption", async () => {
    const [conversation, controller] = [createConversation(), new AbortController()];
    const tool = shell(() => {
      controller.abort();
      return { output: `${saved(conversation).entries.length} saved`, ok: true };
    });
    const request = { conversation, signal: controller.signal };
    const { end } = await play([call("read a", "read b")], { tools: [tool] }, request);
    expect(end.episode.steps[0].output).toBe("1 saved");
    expectPaired((await play(["ok"], {}, { conversation: saved(conversation) })).requests[0]);
  });

  test("that is damaged or from a newer version is refused", () => {
    const conversation = createConversation();
    const entries = [{ role: "tool", callId: "1", content: "" }];
    expect(() => parseConversation({ ...conversation, version: 2 })).toThrow(/newer version/);
    expect(() => parseConversation({ ...conversation, entries })).toThrow(/followed by its result/);
    expect(() => parseConversation([])).toThrow(/Invalid conversation/);
  });

  test("takes one run at a time", async () => {
    const conversation = createConversation();
    let second;
    const meanwhile = async () => {
      second = await play([], {}, { conversation, query: "me too" });
      return "ok";
    };
    await play([meanwhile], {}, { conversation });
    expect(second.end).toMatchObject({ stop: "error", error: { code: "conflict" } });
    expect(conversation.entries.map((entry) => entry.content)).toEqual(["fix it", "ok"]);
  });

  test("of fifty turns keeps memory bounded, and apart from the user's words", async () => {
    const conversation = createConversation();
    const memory = notebook(({ query }) => recalled(query, `for ${query}:\n${"some advice\n".repeat(200)}end`));
    const queries = Array.from({ length: 50 }, (_, turn) => `task ${turn}`);
    for (const query of queries) {
      const [request] = (await play(["ok"], { memory }, { conversation, query })).requests;
      const blocks = [request.context, ...request.messages.map((message) => message.content)]
        .join("\n")
        .match(/<memory>[^<]*<\/memory>/g);
      expect(estimateTokens(blocks.join(""))).toBeLessThanOrEqual(4_000 + 25 * blocks.length);
      expect(blocks.at(-1)).toContain(`for ${query}:`);
      expect(lastSaid(request)).toBe(query);
      for (const { content } of request.messages) {
        if (content.includes("advice")) expect(content).toMatch(/^<memory>\n.*user did not write this[^<]*<\/memory>$/);
      }
    }
    expect(memory.episodes.map((episode) => episode.query)).toEqual(queries);
    expect(conversation.entries.filter((entry) => entry.role === "user").map((entry) => entry.content)).toEqual(
      queries,
    );
  });
});

describe("compaction", () => {
  test("keeps parallel calls with their results, the task, its memory and the latest step, wherever the limit falls", async () => {
    const batches = fc.array(fc.array(fc.nat(900), { minLength: 1, maxLength: 3 }), { minLength: 5, maxLength: 8 });
    let compactions = 0;
    await fc.assert(
      fc.asyncProperty(batches, fc.integer({ min: 2_000, max: 5_000 }), async (sizes, contextTokens) => {
        const script = sizes.map((batch, i) => call(...batch.map((size, j) => `read ${i}.${j} ${size}`)));
        const tool = wordy((command) => Number(command.split(" ")[2]));
        const options = { tools: [tool], contextTokens, memory: notebook(() => recalled("lesson-1")) };
        const { requests, of, end } = await play([...script, "ok"], options);
        compactions += of("compaction").length;
        for (const [i, request] of requests.entries()) {
          expectPaired(request);
          expect(sizeOf(request)).toBeLessThan(contextTokens);
          expect(request.context).toContain("advice lesson-1");
          expect(request.messages).toContainEqual({ role: "user", content: "fix it" });
          if (i > 0) expect(lastSaid(request)).toContain(`read ${i - 1}.`);
        }
        expect(end.episode.steps).toHaveLength(sizes.flat().length);
      }),
      { numRuns: 40 },
    );
    expect(compactions).toBeGreaterThan(40);
  });

  test("leaves a digest of earlier tasks and steps, and drops thinking", async () => {
    const conversation = createConversation();
    const options = { tools: [wordy(() => 400)], contextTokens: 4_000 };
    await play(["Understood."], options, { conversation, query: "Never touch the database." });
    const script = [1, 2, 3, 4, 5].map((step) => ({ ...call(`read ${step}`), replay }));
    const { requests } = await play([...script, "ok"], options, { conversation });
    const compacted = requests.find((request) => request.messages[0].content.includes("dropped to save room"));
    expect(compacted.messages[0].content).toMatch(/Never touch the database[\s\S]*sh \{"command":"read \d"\} gave/);
    expect(JSON.stringify(compacted)).not.toContain("thinking");
    expect(saved(conversation)).toEqual(conversation);
  });

  test("follows an overflow, and the run remembers the smaller window", async () => {
    let [steps, overflows] = [0, 0];
    const generate = async (request) => {
      if (sizeOf(request) > 3_000) throw new EvolverError("model_context_overflow", `too long (${++overflows})`);
      const toolCalls = [{ id: `c${++steps}`, name: "sh", input: { command: `read ${steps}` } }];
      const usage = { inputTokens: 1, outputTokens: 1 };
      return steps > 12
        ? { text: "ok", toolCalls: [], stop: "end", usage }
        : { text: "", toolCalls, stop: "tool", usage };
    };
    const agent = createAgent({ llm: { id: "small", generate }, tools: [wordy(() => 400)] });
    expect((await collect(agent.run({ query: "fix it" }))).end.stop).toBe("answered");
    expect(overflows).toBe(1);
  });

  test("gives up when nothing is left to drop", async () => {
    const { end } = await play([new EvolverError("model_context_overflow", "too long")]);
    expect(end).toMatchObject({ stop: "error", error: { code: "model_context_overflow" } });
  });
});
