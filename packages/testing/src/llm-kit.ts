import assert from "node:assert/strict";
import { isEvolverError, type Llm, type LlmReply, type LlmRequest, type ToolCall, within } from "@evolver/core";
import type { Check } from "./check.ts";

/** How the stand-in server answers every request during one check. */
export type LlmScene =
  /** Sends this reply in its own wire format. With `stop: "length"` it sends the calls too, as a real server would. */
  | { reply: Pick<LlmReply, "text" | "toolCalls" | "stop" | "usage"> }
  /** Starts a reply, and ends the response without saying that the reply is whole. */
  | { fault: "cut"; reply: Pick<LlmReply, "text" | "toolCalls" | "stop" | "usage"> }
  /** Refuses the key, the rate or the length of the request; fails; or never answers. */
  | { fault: "auth" | "rate-limit" | "overflow" | "server-error" | "silence" };

export interface StagedLlm {
  llm: Llm;
  /** The body of each request that the server has had. */
  sent(): string[];
  close?(): void | Promise<void>;
}

const usage = { inputTokens: 120, outputTokens: 7 };
const ask = (): LlmRequest => ({
  messages: [{ role: "user", content: "Is the disk full?" }],
  tools: [{ name: "run", description: "Runs a command.", parameters: { type: "object" } }],
});
const CALLS: ToolCall[] = [
  { id: "call_a", name: "run", input: { command: 'grep "磁盘" \\ log\n', lines: [1, 2] } },
  { id: "call_b", name: "run", input: {} },
];
const says = (text: string, stop: LlmReply["stop"] = "end", toolCalls: ToolCall[] = []): { reply: LlmReply } => ({
  reply: { text, toolCalls, stop, usage },
});
const FAULTS = [
  ["auth", "model_auth"],
  ["rate-limit", "model_rate_limited"],
  ["overflow", "model_context_overflow"],
  ["server-error", "model_unavailable"],
] as const;
const ABORTED = { name: "EvolverError", code: "aborted" };
const MAX_ATTEMPTS = 10;
const ABORT_TIMEOUT_MS = 4000;

/**
 * What every `Llm` must do. `stage` starts a stand-in for the provider's server that plays the scene, and returns the
 * model pointed at it. Give that model short pauses between retries.
 */
export function llmKit(stage: (scene: LlmScene) => StagedLlm | Promise<StagedLlm>): Check[] {
  const check = (name: string, scene: LlmScene, body: (staged: StagedLlm) => Promise<void>): Check => ({
    name,
    async run(): Promise<void> {
      const staged = await stage(structuredClone(scene));
      try {
        await body(staged);
      } finally {
        await staged.close?.();
      }
    },
  });

  return [
    check("returns the text, and gives it to onText too", says("It is 93% full. 磁盘快满了 🙂\n"), async ({ llm }) => {
      let streamed = "";
      const reply = await llm.generate(ask(), { onText: (delta) => (streamed += delta) });
      assert.ok(llm.id, "A model needs an id.");
      assert.deepEqual([reply.text, reply.stop, reply.toolCalls], ["It is 93% full. 磁盘快满了 🙂\n", "end", []]);
      assert.equal(streamed, reply.text);
    }),
    check("reports usage", says("No."), async ({ llm }) => {
      const { inputTokens, outputTokens } = (await llm.generate(ask())).usage;
      assert.deepEqual({ inputTokens, outputTokens }, usage);
    }),
    check("returns tool calls in order, with parsed input", says("Looking.", "tool", CALLS), async ({ llm }) => {
      const { stop, toolCalls } = await llm.generate(ask());
      assert.equal(stop, "tool");
      assert.deepEqual(
        toolCalls.map(({ name, input }) => [name, input]),
        CALLS.map(({ name, input }) => [name, input]),
      );
      assert.equal(new Set(toolCalls.map(({ id }) => id).filter(Boolean)).size, 2, "Each call needs an id of its own.");
    }),
    check("returns no call from a reply that met the token limit", says("", "length", CALLS), async ({ llm }) => {
      const { stop, toolCalls } = await llm.generate(ask());
      assert.deepEqual([stop, toolCalls], ["length", []]);
    }),
    check("reports a refusal", says("I cannot help.", "refusal"), async ({ llm }) => {
      assert.equal((await llm.generate(ask())).stop, "refusal");
    }),
    check(
      "takes no reply that broke off for a whole one",
      { fault: "cut", ...says("I will", "tool", CALLS) },
      async ({ llm }) => {
        await assert.rejects(llm.generate(ask()), (error) => isEvolverError(error) && error.code.startsWith("model_"));
      },
    ),
    check("sends every part of the request, and leaves it unchanged", says("Done."), async ({ llm, sent }) => {
      const request: LlmRequest = {
        system: "part_system",
        context: "part_context",
        tools: [
          {
            name: "part_tool",
            description: "part_description",
            parameters: { type: "object", properties: { part_parameter: { type: "string" } } },
          },
        ],
        messages: [
          { role: "user", content: "part_task" },
          {
            role: "assistant",
            content: "part_thought",
            toolCalls: [{ id: "c1", name: "part_tool", input: { part_parameter: "part_input" } }],
          },
          { role: "tool", callId: "c1", content: "part_result" },
        ],
      };
      const before = structuredClone(request);
      await llm.generate(request);
      assert.deepEqual(request, before);
      for (const part of JSON.stringify(before).match(/part_\w+/g) ?? []) {
        assert.ok(sent().join().includes(part), `${part} was not sent.`);
      }
    }),
    check("ignores another provider's replay", says("Done."), async ({ llm, sent }) => {
      const replay = { provider: "another", data: { secret: "foreign_data" } };
      const { messages } = ask();
      await llm.generate({ messages: [...messages, { role: "assistant", content: "No.", replay }, ...messages] });
      assert.doesNotMatch(sent().join(), /foreign_data/);
    }),
    ...FAULTS.map(([fault, code]) =>
      check(`ends in ${code} after a bounded number of attempts`, { fault }, async ({ llm, sent }) => {
        let retries = 0;
        await assert.rejects(llm.generate(ask(), { onRetry: () => retries++ }), { name: "EvolverError", code });
        const most = fault === "auth" || fault === "overflow" ? 1 : MAX_ATTEMPTS;
        assert.ok(sent().length <= most, `${sent().length} attempts are too many.`);
        assert.equal(retries, sent().length - 1, "onRetry must announce each retry.");
      }),
    ),
    check("sends nothing once aborted", says("Late."), async ({ llm, sent }) => {
      await assert.rejects(llm.generate(ask(), { signal: AbortSignal.abort() }), ABORTED);
      assert.deepEqual(sent(), []);
    }),
    check("stops waiting when aborted", { fault: "silence" }, async ({ llm }) => {
      const call = within(ABORT_TIMEOUT_MS, undefined, () => llm.generate(ask(), { signal: AbortSignal.timeout(100) }));
      await assert.rejects(call, ABORTED);
    }),
  ];
}
