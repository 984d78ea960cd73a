import { createAgent } from "@evolver/agent";
import { scriptedLlm } from "@evolver/testing";
import { flagTool } from "./flag-tool.ts";
import { freezePlugin } from "./freeze-plugin.ts";

const flags = new Map([
  ["new-search", true],
  ["new-billing", true],
]);

// A script stands in for a model, so that this runs without a key. Put openaiLlm or anthropicLlm here.
const llm = scriptedLlm([
  { toolCalls: [{ name: "feature_flag", input: { name: "new-search", on: false } }] },
  { toolCalls: [{ name: "feature_flag", input: { name: "new-billing", on: false } }] },
  "new-search is off. new-billing has to wait until the freeze ends.",
]);

const agent = createAgent({ llm, tools: [flagTool(flags)], plugins: [freezePlugin("billing")], mode: "balanced" });

for await (const event of agent.run({ query: "Switch off both new features" })) {
  if (event.type === "tool-call") console.log(`> ${event.assessment?.command}`);
  if (event.type === "tool-result") console.log(`  ${event.result.output}`);
  if (event.type === "run-end") console.log(event.answer);
}
console.log(JSON.stringify(Object.fromEntries(flags)));
