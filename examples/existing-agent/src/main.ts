import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createEvolver, type Evolver } from "@evolver/learn";
import OpenAI from "openai";
import { aiSdkAgent } from "./ai-sdk.ts";
import { openaiAgent } from "./openai.ts";
import { scriptedServer } from "./stand-ins.ts";

const connection = {
  baseURL: "http://model.invalid/v1",
  apiKey: "none",
  fetch: scriptedServer((prompt) => console.log(`System prompt: ${prompt.trim()}`)),
};
const model = createOpenAICompatible({ name: "scripted", ...connection })("scripted");
const client = new OpenAI(connection);

const agents: Record<string, (evolver: Evolver, query: string) => Promise<string>> = {
  "Vercel AI SDK": (evolver, query) => aiSdkAgent(model, evolver, query),
  "OpenAI SDK": (evolver, query) => openaiAgent(client, "scripted", evolver, query),
};

for (const [name, agent] of Object.entries(agents)) {
  const evolver = createEvolver();
  for (const query of ["the billing service will not start", "start billing, it is down again"]) {
    console.log(`\n# ${name}: ${query}`);
    console.log(`Answer: ${await agent(evolver, query)}`);
    await evolver.drain();
  }
  await evolver.close();
}
