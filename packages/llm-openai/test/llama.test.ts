import { fileURLToPath } from "node:url";
import { llamaServer } from "@evolver/test-rig/llama";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openaiEmbedder, openaiLlm } from "../src/index.ts";

const start = llamaServer();
const template = fileURLToPath(new URL("fixtures/chatml-tools.jinja", import.meta.url));
const user = (content) => ({ role: "user", content });
const hostSchema = {
  type: "object",
  properties: { host: { enum: ["web-1", "db-1"] } },
  required: ["host"],
  additionalProperties: false,
};
const tools = [{ name: "ping", description: "Pings a host.", parameters: hostSchema }];

describe.skipIf(!start)("a real llama.cpp server", { timeout: 180_000 }, () => {
  let server;
  const connect = (options, extra) =>
    openaiLlm({
      model: "small",
      baseUrl: server.url,
      apiKey: "local-key",
      extraBody: { temperature: 0, ...extra },
      ...options,
    });
  beforeAll(async () => {
    server = await start(["--ctx-size", "512", "--jinja", "--chat-template-file", template, "--api-key", "local-key"]);
  });
  afterAll(() => server?.stop());

  test.for(["chat", "responses"])("streams an answer by %s", async (api) => {
    const pieces = [];
    const request = {
      system: "Answer in one sentence.",
      messages: [user("What is the capital of France?")],
      maxTokens: 16,
    };
    const reply = await connect({ api }).generate(request, { onText: (piece) => pieces.push(piece) });
    expect(reply.text).toContain("Paris");
    expect(pieces.length).toBeGreaterThan(1);
    expect(pieces.join("")).toBe(reply.text);
    expect(reply.usage.inputTokens).toBeGreaterThan(15);
  });

  test("stops at the token limit, and reuses the stable prefix for another host", async () => {
    const ask = (context) =>
      connect().generate({
        system: "You look after servers. ".repeat(5),
        context,
        messages: [user("Tell a long story.")],
        maxTokens: 3,
      });
    expect(await ask("Host: web-1")).toMatchObject({ stop: "length", usage: { outputTokens: 3 } });
    expect((await ask("Host: db-1")).usage.cachedTokens).toBeGreaterThan(25);
  });

  test("enforces a JSON schema", async () => {
    const reply = await connect().generate({
      messages: [user("Name a host as JSON.")],
      json: { name: "host", schema: hostSchema },
      maxTokens: 40,
    });
    expect(["web-1", "db-1"]).toContain(JSON.parse(reply.text).host);
  });

  // A model this small calls a tool only when it has an example and the server's grammar makes it.
  const example = [
    user("Ping db-1."),
    { role: "assistant", content: "", toolCalls: [{ id: "c1", name: "ping", input: { host: "db-1" } }] },
    { role: "tool", callId: "c1", content: "up" },
    user("Ping web-1."),
  ];
  const forced = () => connect({}, { tool_choice: "required", parallel_tool_calls: false });

  test("returns a tool call, and takes its result", async () => {
    const { stop, text, toolCalls } = await forced().generate({ messages: example, tools, maxTokens: 80 });
    expect({ stop, toolCalls }).toMatchObject({
      stop: "tool",
      toolCalls: [{ name: "ping", input: { host: expect.stringMatching(/-1$/) } }],
    });
    const messages = [
      ...example,
      { role: "assistant", content: text, toolCalls },
      { role: "tool", callId: toolCalls[0].id, content: "down" },
    ];
    const next = await connect().generate({ messages, tools, toolChoice: "none", maxTokens: 4 });
    expect(next.toolCalls).toEqual([]);
    expect(next.usage.outputTokens).toBeGreaterThan(0);
  });

  test("returns no call that the token limit cut", async () => {
    const whole = await forced().generate({ messages: example, tools, maxTokens: 80 });
    const cut = await forced().generate({ messages: example, tools, maxTokens: whole.usage.outputTokens - 10 });
    expect(cut).toMatchObject({ stop: "length", toolCalls: [] });
  });

  test("reports a context overflow", async () => {
    await expect(connect().generate({ messages: [user("word ".repeat(2000))] })).rejects.toMatchObject({
      code: "model_context_overflow",
    });
  });

  test("reports a wrong key", async () => {
    await expect(connect({ apiKey: "wrong" }).generate({ messages: [user("hi")] })).rejects.toMatchObject({
      code: "model_auth",
    });
  });

  test("aborts in mid-stream, and frees the server's only slot", async () => {
    const controller = new AbortController();
    const call = connect({}, { ignore_eos: true }).generate(
      { messages: [user("Count.")] },
      { signal: controller.signal, onText: () => controller.abort() },
    );
    await expect(call).rejects.toMatchObject({ code: "aborted" });
    expect((await connect().generate({ messages: [user("hi")], maxTokens: 1 })).usage.outputTokens).toBe(1);
  });

  test("embeds, and shortens a text that the server finds too long", async ({ onTestFinished }) => {
    const { url, stop } = await start([
      "--ctx-size",
      "256",
      "--batch-size",
      "64",
      "--ubatch-size",
      "64",
      "--embeddings",
      "--pooling",
      "mean",
    ]);
    onTestFinished(stop);
    const vectors = await openaiEmbedder({ model: "small", baseUrl: url }).embed(
      ["disk full", "", "the log goes on ".repeat(80)],
      { purpose: "document" },
    );
    expect(vectors.map((vector) => vector.length)).toEqual([576, 576, 576]);
    for (const vector of vectors) expect(Math.hypot(...vector)).toBeCloseTo(1);
  });
});
