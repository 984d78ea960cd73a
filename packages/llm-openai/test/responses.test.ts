import { modelServer } from "@evolver/test-rig/model-server";
import { ASK, adapterSuite, refusal } from "@evolver/test-rig/model-suite";
import { expect, test } from "vitest";
import { openaiLlm } from "../src/index.ts";

const create = (server, tuning) => openaiLlm({ model: "m", api: "responses", baseUrl: server.openaiUrl, ...tuning });
const thinking = {
  reasoning: "sealed",
  text: "Looking.",
  toolCalls: [{ id: "c1", name: "run", input: { key: "s3cret" } }],
};

async function stage(script) {
  const server = await modelServer(script);
  return { server, llm: create(server, { retryDelayMs: 1 }) };
}

adapterSuite(create);

test("stores nothing at the server, and keeps optional parameters optional", async () => {
  const { llm, server } = await stage([{ usage: { inputTokens: 9, outputTokens: 1, cachedTokens: 6 } }]);
  const tools = [{ name: "run", description: "Runs.", parameters: { type: "object" } }];
  const { usage } = await llm.generate({ ...ASK, system: "s", context: "c", tools, toolChoice: "none", maxTokens: 1 });
  expect(usage.cachedTokens).toBe(6);
  expect(server.requests[0].body).toEqual({
    model: "m",
    tools: [{ type: "function", ...tools[0], strict: false }],
    tool_choice: "none",
    instructions: "s",
    input: [{ role: "developer", content: "c" }, ...ASK.messages],
    max_output_tokens: 16,
    include: ["reasoning.encrypted_content"],
    store: false,
    stream: true,
  });
});

test("sends reasoning back with the items that followed it", async () => {
  const { llm, server } = await stage([thinking, "ok"]);
  const { text, toolCalls, replay } = await llm.generate(ASK);
  const turn = JSON.parse(JSON.stringify({ role: "assistant", content: text, toolCalls, replay }));
  await llm.generate({ messages: [...ASK.messages, turn, { role: "tool", callId: "c1", content: "done" }] });
  expect(server.requests[1].body.input.slice(1)).toMatchObject([
    { type: "reasoning", encrypted_content: "sealed" },
    { type: "message", id: "msg_1" },
    { type: "function_call", call_id: "c1" },
    { type: "function_call_output", call_id: "c1", output: "done" },
  ]);
});

test("does not bring back through the replay what the caller redacted", async () => {
  const { llm, server } = await stage([thinking, "ok"]);
  const { text, toolCalls, replay } = await llm.generate(ASK);
  await llm.generate({
    messages: [{ role: "assistant", content: text, toolCalls: [{ ...toolCalls[0], input: {} }], replay }],
  });
  expect(server.requests[1].raw).not.toMatch(/s3cret|sealed/);
});

test("stops asking for reasoning of a model that has none", async () => {
  const { llm, server } = await stage([refusal(400, "Encrypted content is not supported with this model."), "ok"]);
  await llm.generate(ASK);
  expect(server.requests[1].body).not.toHaveProperty("include");
});

test.for([
  [{ type: "response.failed", response: { error: { code: "server_error", message: "x" } } }, "model_unavailable"],
  [
    { type: "response.failed", response: { error: { code: "rate_limit_exceeded", message: "x" } } },
    "model_rate_limited",
  ],
  [{ type: "error", code: "context_length_exceeded", message: "x" }, "model_context_overflow"],
])("types the event %j", async ([event, code]) => {
  const { llm } = await stage(() => ({ events: [event] }));
  await expect(llm.generate(ASK)).rejects.toMatchObject({ code });
});
