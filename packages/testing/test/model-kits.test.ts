import { EvolverError } from "@evolver/core";
import { describe, expect, test } from "vitest";
import { classifierKit, embedderKit, llmKit, scriptedLlm } from "../src/index.ts";

async function failures(checks) {
  const results = await Promise.allSettled(checks.map(({ run }) => run()));
  return checks.filter((_, index) => results[index].status === "rejected").map(({ name }) => name);
}

describe("the model kit", () => {
  const CODES = { auth: "model_auth", "rate-limit": "model_rate_limited", overflow: "model_context_overflow" };
  const play = ({ fault, reply }) => {
    if (fault === "silence") return new Promise(() => {});
    return fault ? new EvolverError(CODES[fault] ?? "model_unavailable", fault) : reply;
  };
  /** A sound model, seen through `flaw`. */
  const kit = (flaw) =>
    llmKit((scene) => {
      const sound = scriptedLlm(Array(50).fill(() => play(scene)));
      const sent = () =>
        sound.requests.map((each) => JSON.stringify(each, (key, value) => (key === "replay" ? undefined : value)));
      return {
        llm: { id: "flawed", generate: (request, options = {}) => flaw(sound.generate, request, options, scene) },
        sent,
      };
    });
  const editing = (edit) => async (generate, request, options, scene) => {
    const reply = await generate(request, options);
    return { ...reply, ...edit(reply, scene) };
  };

  test("passes a sound model", async () => {
    expect(await failures(kit((generate, request, options) => generate(request, options)))).toEqual([]);
  });

  test.for([
    ["returns cut-off calls", "token limit", editing((_, scene) => ({ toolCalls: scene.reply.toolCalls }))],
    [
      "leaves arguments unparsed",
      "parsed input",
      editing(({ toolCalls }) => ({
        toolCalls: toolCalls.map((call) => ({ ...call, input: JSON.stringify(call.input) })),
      })),
    ],
    ["hides a refusal", "refusal", editing(({ stop }) => ({ stop: stop === "refusal" ? "end" : stop }))],
    ["counts no tokens", "usage", editing(() => ({ usage: { inputTokens: 0, outputTokens: 0 } }))],
    [
      "trusts a cut stream",
      "broke off",
      (generate, request, options, scene) => generate(request, options).catch(() => scene.reply),
    ],
    [
      "drops the context",
      "every part",
      (generate, request, options) => generate({ ...request, context: undefined }, options),
    ],
    ["never calls onText", "onText", (generate, request, { signal }) => generate(request, { signal })],
    ["ignores the signal", "stops waiting", (generate, request, { onText }) => generate(request, { onText })],
    [
      "throws plain errors",
      "model_auth",
      (generate, request, options) => generate(request, options).catch(() => Promise.reject(new Error("no"))),
    ],
    [
      "retries everything in silence",
      "model_rate_limited",
      (generate, request, options) => generate(request, options).catch(() => generate(request, options)),
    ],
  ])("fails a model that %s", async ([, check, flaw]) => {
    expect(await failures(kit(flaw))).toContainEqual(expect.stringContaining(check));
  });
});

describe("the embedder kit", () => {
  const vectorOf = (text) => Float32Array.from("abcdefghilmnorstu", (letter) => text.split(letter).length - 0.9);
  const sound = async (texts, { signal }) => {
    if (signal?.aborted) throw new EvolverError("aborted", "aborted");
    return texts.map(vectorOf);
  };
  const shared = new Float32Array(17);
  const inShared = (text) => {
    shared.set(vectorOf(text));
    return shared;
  };

  test("passes a sound embedder", async () => {
    expect(await failures(embedderKit(() => ({ space: "letters", embed: sound })))).toEqual([]);
  });

  test("fails an embedder whose space changes", async () => {
    let made = 0;
    expect(await failures(embedderKit(() => ({ space: `letters-${made++}`, embed: sound })))).toEqual([
      expect.stringContaining("space"),
    ]);
  });

  test.for([
    ["sorts its texts", "order", (texts, options) => sound(texts.toSorted(), options)],
    ["takes only one batch", "many texts", (texts, options) => sound(texts.slice(0, 100), options)],
    ["skips blank texts", "blank", (texts, options) => sound(texts.filter(Boolean), options)],
    [
      "lets padding count",
      "any batch",
      (texts, options) =>
        sound(
          texts.map((text) => text.padEnd(texts.length * 40, "a")),
          options,
        ),
    ],
    [
      "gives one vector for all",
      "apart",
      (texts, options) =>
        sound(
          texts.map(() => "a"),
          options,
        ),
    ],
    [
      "divides by zero",
      "blank",
      async (texts) => texts.map((text) => vectorOf(text).map((value) => value / text.length)),
    ],
    ["reuses its buffer", "overwrite", async (texts) => texts.map(inShared)],
    ["ignores the signal", "aborted", (texts) => sound(texts, {})],
  ])("fails an embedder that %s", async ([, check, embed]) => {
    expect(await failures(embedderKit(() => ({ space: "letters", embed })))).toContainEqual(
      expect.stringContaining(check),
    );
  });
});

describe("the classifier kit", () => {
  const label = (type, score) => ({ type, score });
  const sound = ({ query }) => [...(query.includes("disk") ? [label("disk", 0.9)] : []), label("other", 0.1)];
  const kit = (classify) =>
    classifierKit(() => ({ classify: async (input) => classify(input) }), {
      types: ["disk", "other"],
      examples: [{ query: "disk full", type: "disk" }],
    });
  const shared = [label("disk", 1)];

  test("passes a sound classifier", async () => {
    expect(await failures(kit(sound))).toEqual([]);
  });

  test.for([
    ["has no fallback", "cannot know", (input) => sound(input).slice(0, -1)],
    ["ranks upside down", "ordinary", (input) => sound(input).reverse()],
    ["scores in percent", "ordinary", () => [label("disk", 90)]],
    ["invents a type", "ordinary", () => [label("storage", 1)]],
    ["is always unsure", "as disk", () => [label("other", 0)]],
    [
      "makes a pattern of the query",
      "odd characters",
      (input) => (new RegExp(input.query).test("") ? [label("other", 0)] : sound(input)),
    ],
    ["shares its labels", "of its own", () => shared],
  ])("fails a classifier that %s", async ([, check, classify]) => {
    expect(await failures(kit(classify))).toContainEqual(expect.stringContaining(check));
  });
});
