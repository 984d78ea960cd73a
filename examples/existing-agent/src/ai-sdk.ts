import type { Evolver } from "@evolver/learn";
import { episodeFromAiSdk } from "@evolver/learn/adapters";
import { generateText, type LanguageModel, stepCountIs, tool } from "ai";
import * as z from "zod";
import { runCommand } from "./stand-ins.ts";

const shell = tool({
  description: "Runs a shell command on the server.",
  inputSchema: z.object({ command: z.string() }),
  execute: ({ command }) => runCommand(command),
});

export async function aiSdkAgent(model: LanguageModel, evolver: Evolver, query: string): Promise<string> {
  const recall = await evolver.recall({ query });
  const system = `You look after a server.\n\n${recall.context}`;
  const result = await generateText({ model, system, prompt: query, tools: { shell }, stopWhen: stepCountIs(10) });
  await evolver.record(episodeFromAiSdk(result, { query, recall }));
  return result.text;
}
