import { EvolverError } from "@evolver/core";
import { expect, test } from "vitest";
import { scriptedLlm } from "../src/index.ts";

const ask = (content = "hi") => ({ messages: [{ role: "user", content }] });

test("answers in order, and keeps each request as it was", async () => {
  const llm = scriptedLlm([
    { toolCalls: [{ name: "run", input: {} }] },
    ({ messages }) => `${messages.length} messages`,
  ]);
  const request = ask();
  expect(await llm.generate(request)).toMatchObject({ stop: "tool", toolCalls: [{ id: "call_1_1", name: "run" }] });
  request.messages.push(...ask().messages);
  expect(await llm.generate(request)).toMatchObject({ stop: "end", text: "2 messages" });
  expect(llm.requests.map(({ messages }) => messages.length)).toEqual([1, 2]);
  llm.assertDone();
});

test("fails on an unused step", () => {
  expect(() => scriptedLlm(["a"]).assertDone()).toThrow("only 0 were used");
});

test("remembers an unexpected call, or a step's failed assertion, that the caller swallowed", async () => {
  const [empty, asserting] = [scriptedLlm([]), scriptedLlm([() => expect(1).toBe(2)])];
  await Promise.allSettled([empty.generate(ask()), asserting.generate(ask())]);
  expect(() => empty.assertDone()).toThrow("Unexpected model call 1");
  expect(() => asserting.assertDone()).toThrow("expected 1 to be 2");
});

test("throws a scripted error, which is no fault of the script", async () => {
  const llm = scriptedLlm([new EvolverError("model_timeout", "late")]);
  await expect(llm.generate(ask())).rejects.toMatchObject({ code: "model_timeout" });
  llm.assertDone();
});

test("can be aborted while a step hangs", async () => {
  const call = scriptedLlm([() => new Promise(() => {})]).generate(ask(), { signal: AbortSignal.timeout(1) });
  await expect(call).rejects.toMatchObject({ code: "aborted" });
});
