import { modelServer } from "@evolver/test-rig/model-server";
import { ASK, adapterSuite, refusal } from "@evolver/test-rig/model-suite";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDelta, finishCalls } from "../src/chat/calls.ts";
import { openaiLlm } from "../src/index.ts";

const tools = [{ name: "run", description: "Runs.", parameters: { type: "object" } }];
const chunk = (delta, finish_reason = null) => ({ choices: [{ delta, finish_reason }] });
const call = (fields, name, args) => chunk({ tool_calls: [{ ...fields, function: { name, arguments: args } }] });

async function stage(script, options = {}) {
  const server = await modelServer(script);
  return { server, llm: openaiLlm({ model: "m", baseUrl: server.openaiUrl, retryDelayMs: 1, ...options }) };
}
const replyTo = async (events, request = ASK) => (await stage([{ events }])).llm.generate(request);

adapterSuite((server, tuning) => openaiLlm({ model: "m", baseUrl: server.openaiUrl, ...tuning }));

describe("the request", () => {
  test("holds nothing optional but the wish for usage", async () => {
    const { llm, server } = await stage(["ok"]);
    await llm.generate({ ...ASK, tools: [], toolChoice: "none" });
    expect(server.requests[0].body).toEqual({
      model: "m",
      messages: ASK.messages,
      stream: true,
      stream_options: { include_usage: true },
    });
  });

  test("has one system message and no two user messages in a row", async () => {
    const { llm, server } = await stage(["ok"], { extraBody: { temperature: 0 } });
    await llm.generate({ system: "s", context: "c", messages: [...ASK.messages, ...ASK.messages], maxTokens: 9 });
    expect(server.requests[0].body).toMatchObject({
      messages: [
        { role: "system", content: "s\n\nc" },
        { role: "user", content: "hello\n\nhello" },
      ],
      max_tokens: 9,
      temperature: 0,
    });
  });

  test.for([
    ["Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", "max_tokens"],
    ["Unknown field stream_options", "stream_options"],
  ])("gives way once and for all to: %s", async ([message, field]) => {
    const { llm, server } = await stage(({ body }) => (field in body ? refusal(400, message) : "ok"));
    await llm.generate({ ...ASK, maxTokens: 9 });
    await llm.generate({ ...ASK, maxTokens: 9 });
    expect(server.requests.map(({ body }) => field in body)).toEqual([true, false, false]);
  });

  test("is not sent for ever to a server that keeps refusing a field", async () => {
    const { llm, server } = await stage(() => refusal(400, "stream_options"));
    await expect(llm.generate(ASK)).rejects.toMatchObject({ code: "model_bad_request" });
    expect(server.requests).toHaveLength(2);
  });

  test.for(["reasoning_content", "reasoning"])("carries all of %s back under that name", async (field) => {
    const events = [chunk({ [field]: "first, " }), chunk({ [field]: "second" }), chunk({ content: "hi" }, "stop")];
    const { llm, server } = await stage([{ events }, "ok"]);
    const { text, replay } = await llm.generate(ASK);
    await llm.generate({ messages: [...ASK.messages, { role: "assistant", content: text, replay }] });
    expect(server.requests[1].body.messages[1]).toEqual({ role: "assistant", content: "hi", [field]: "first, second" });
  });
});

describe("tool calls", () => {
  test.for([
    ["share an index", [call({ index: 0, id: "a" }, "run", '{"n":1}'), call({ index: 0, id: "b" }, "run", '{"n":2}')]],
    ["share an id", [call({ index: 0, id: "a" }, "run", '{"n":1}'), call({ index: 1, id: "a" }, "run", '{"n":2}')]],
    ["have no index", [call({ id: "a" }, "run", '{"n"'), call({}, null, ":1}"), call({ id: "b" }, "run", '{"n":2}')]],
    ["have neither index nor id", [call({}, "run", '{"n":1}'), call({}, "run", '{"n":2}')]],
    [
      "go on with an empty id",
      [
        call({ index: 0, id: "a" }, "run", '{"n"'),
        call({ index: 0, id: "" }, "", ":1}"),
        call({ index: 1, id: "b" }, "run", '{"n":2}'),
      ],
    ],
    [
      "repeat their id and name",
      [
        call({ index: 0, id: "a" }, "run", '{"n"'),
        call({ index: 0, id: "a" }, "run", ":1}"),
        call({ index: 0, id: "a" }, "run", ""),
        call({ index: 1, id: "b" }, "run", '{"n":2}'),
      ],
    ],
    [
      "interleave",
      [
        call({ index: 0, id: "a" }, "run", '{"n"'),
        call({ index: 1, id: "b" }, "run", '{"n":2}'),
        call({ index: 0 }, null, ":1}"),
      ],
    ],
    [
      "hold objects as arguments",
      [call({ index: 0, id: "a" }, "run", { n: 1 }), call({ index: 1, id: "b" }, "run", { n: 2 })],
    ],
  ])("are kept apart when they %s", async ([, events]) => {
    const { stop, toolCalls } = await replyTo([...events, chunk({}, "stop")]);
    expect(stop).toBe("tool");
    expect(toolCalls).toMatchObject([
      { name: "run", input: { n: 1 } },
      { name: "run", input: { n: 2 } },
    ]);
    expect(new Set(toolCalls.map(({ id }) => id).filter(Boolean)).size).toBe(2);
  });

  test("come out the same wherever their arguments are split", () => {
    const input = fc.dictionary(fc.string(), fc.oneof(fc.string(), fc.constant({ deep: "}" })));
    fc.assert(
      fc.property(
        fc.array(input, { maxLength: 4 }),
        fc.integer({ min: 1, max: 9 }),
        fc.boolean(),
        (inputs, size, indexed) => {
          const calls = [];
          for (const [n, each] of inputs.entries()) {
            const index = indexed ? n : undefined;
            addDelta(calls, { index, id: `c${n}`, function: { name: "run" } });
            for (const piece of JSON.stringify(each).match(new RegExp(`.{1,${size}}`, "gs"))) {
              addDelta(calls, { index, function: { arguments: piece } });
            }
          }
          expect(JSON.stringify(finishCalls(calls, []).map((made) => made.input))).toBe(JSON.stringify(inputs));
        },
      ),
    );
  });

  test("get a new id when the history has theirs", async () => {
    const earlier = { role: "assistant", content: "", toolCalls: [{ id: "a", name: "run", input: {} }] };
    const events = [call({ index: 0, id: "a" }, "run", "{}"), chunk({}, "tool_calls")];
    expect((await replyTo(events, { messages: [...ASK.messages, earlier] })).toolCalls[0].id).toMatch(/^call_\w{32}$/);
  });

  test("are withheld when the token limit cut them and the server says tool_calls", async () => {
    const usage = { choices: [], usage: { prompt_tokens: 5, completion_tokens: 8 } };
    const events = [call({ index: 0, id: "a" }, "run", '{"command":"rm /va'), chunk({}, "tool_calls"), usage];
    expect(await replyTo(events, { ...ASK, maxTokens: 8 })).toMatchObject({ stop: "length", toolCalls: [] });
  });

  test("are withheld when text was asked for and the server calls anyway", async () => {
    const { llm, server } = await stage([{ text: "so far", toolCalls: [{ name: "run", input: {} }] }]);
    expect(await llm.generate({ ...ASK, tools, toolChoice: "none" })).toMatchObject({ stop: "end", toolCalls: [] });
    expect(server.requests[0].body).toMatchObject({ tool_choice: "none", tools: [{ function: tools[0] }] });
  });
});

describe("the reply", () => {
  test("is read from a gateway that does not stream", async () => {
    const message = { content: "hi", tool_calls: [{ id: "a", function: { name: "run", arguments: "{}" } }] };
    const { llm } = await stage([{ status: 200, body: { choices: [{ message, finish_reason: "tool_calls" }] } }]);
    expect(await llm.generate(ASK)).toMatchObject({ text: "hi", toolCalls: [{ id: "a", input: {} }] });
  });

  test("that comes as a list of parts is the text among them", async () => {
    const thinking = { type: "thinking", thinking: [{ type: "text", text: "Hm." }] };
    const events = [chunk({ content: [thinking] }), chunk({ content: [thinking, { type: "text", text: "h" }] })];
    expect((await replyTo([...events, chunk({ content: "i" }, "stop")])).text).toBe("hi");
  });

  test("that is a web page points at the base URL", async () => {
    const { llm } = await stage([{ status: 200, body: "<html>" }]);
    await expect(llm.generate(ASK)).rejects.toThrow("Check the base URL");
  });

  test("is a refusal when it comes in the refusal field", async () => {
    expect(await replyTo([chunk({ refusal: "No." }, "stop")])).toMatchObject({ text: "No.", stop: "refusal" });
  });

  test.for([{ prompt_tokens_details: { cached_tokens: 6 } }, { prompt_cache_hit_tokens: 6 }])(
    "counts cached tokens from %j",
    async (cached) => {
      const { usage } = await replyTo([
        chunk({}, "stop"),
        { usage: { prompt_tokens: 9, completion_tokens: 1, ...cached } },
      ]);
      expect(usage).toEqual({ inputTokens: 9, outputTokens: 1, cachedTokens: 6 });
    },
  );

  test("has estimated usage when the server reports none", async () => {
    expect((await replyTo([chunk({ content: "x".repeat(35) }, "stop")])).usage).toMatchObject({
      inputTokens: 2,
      outputTokens: 10,
    });
  });

  test("is awaited for as long as the server keeps sending comments", async () => {
    const events = [...Array(45).fill(": keep-alive\n\n"), chunk({ content: "ok" }, "stop")];
    const { llm } = await stage([{ events, paceMs: 50 }], { idleTimeoutMs: 2000 });
    await replyTo([chunk({ content: "loads the SDK" }, "stop")]);
    expect((await llm.generate(ASK)).text).toBe("ok");
  });

  test.for([chunk({}, "insufficient_system_resource"), { error: { message: "engine died", type: "server_error" } }])(
    "is asked for again after %j",
    async (event) => {
      const { llm } = await stage([{ events: [chunk({ content: "ha" }), event] }, "ok"]);
      expect((await llm.generate(ASK)).text).toBe("ok");
    },
  );
});

describe("errors", () => {
  test.for([
    [400, { error: { message: "Too much.", code: "context_length_exceeded" } }],
    [400, { error: { message: "This model's maximum context length is 65536 tokens." } }],
    [400, { object: "error", message: "This model's maximum context length is 4096 tokens.", code: 400 }],
    [400, { error: { message: "Range of input length should be [1, 30720]" } }],
    [400, { error: { message: "try increasing it", type: "exceed_context_size_error" } }],
    [500, { error: "the input length exceeds the context length" }],
    [413, "<html>Request Entity Too Large</html>"],
  ])("%i %j is an overflow", async ([status, body]) => {
    const { llm } = await stage([{ status, body }]);
    await expect(llm.generate(ASK)).rejects.toMatchObject({ code: "model_context_overflow" });
  });

  test("Ollama's silent truncation is an overflow", async () => {
    const usage = { system_fingerprint: "fp_ollama", usage: { prompt_tokens: 4096, completion_tokens: 1 } };
    const long = { messages: [{ role: "user", content: "word ".repeat(10_000) }] };
    await expect(replyTo([chunk({}, "stop"), usage], long)).rejects.toThrow("OLLAMA_CONTEXT_LENGTH");
    expect((await replyTo([chunk({}, "stop"), usage])).stop).toBe("end");
  });

  test("an empty account is not retried as a rate limit", async () => {
    const { llm } = await stage([{ status: 429, body: { error: { message: "Pay.", code: "insufficient_quota" } } }]);
    await expect(llm.generate(ASK)).rejects.toThrow("no credit left");
  });
});
