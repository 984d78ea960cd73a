import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createEvolver } from "@evolver/learn";
import OpenAI from "openai";
import { expect, it, onTestFinished } from "vitest";
import { aiSdkAgent } from "../src/ai-sdk.ts";
import { openaiAgent } from "../src/openai.ts";
import { scriptedServer } from "../src/stand-ins.ts";

it.each([
  ["Vercel AI SDK", (to, ...rest) => aiSdkAgent(createOpenAICompatible({ name: "test", ...to })("m"), ...rest)],
  ["OpenAI SDK", (to, ...rest) => openaiAgent(new OpenAI(to), "m", ...rest)],
])("an agent on the %s is told in its second run what worked in the first", async (_, agent) => {
  const prompts = [];
  const connection = {
    baseURL: "http://model.invalid/v1",
    apiKey: "none",
    fetch: scriptedServer((prompt) => prompts.push(prompt)),
  };
  const evolver = createEvolver();
  onTestFinished(() => evolver.close());

  for (const query of ["the billing service will not start", "start billing, it is down again"]) {
    expect(await agent(connection, evolver, query)).toMatch(/Billing runs/);
    await evolver.drain();
  }

  expect(prompts[0]).not.toContain("<memory>");
  expect(prompts[1]).toMatch(/<memory>.*rm \/run\/billing\.lock/s);
  const [second] = (await evolver.episodes.list()).items;
  expect(second.episode).toMatchObject({
    query: "start billing, it is down again",
    steps: [{ ok: false }, { ok: true }, { ok: true }],
  });
  expect(second.episode.shown).not.toHaveLength(0);
});
