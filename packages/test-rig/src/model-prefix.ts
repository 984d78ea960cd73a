import { createAgent } from "@evolver/agent";
import type { Llm } from "@evolver/core";
import { expect } from "vitest";

const RUNS = [
  { host: "web-1", query: "free some space", remembered: "Rotating the logs worked." },
  { host: "db-7", query: "why is it slow", remembered: "An index was missing." },
];

/**
 * Runs two agents on `llm`, each with its own host, task and memory, to test prompt caching. Returns the system text
 * that they share, and for each run a pattern that matches its own host and memory.
 */
export async function twoRuns(llm: Llm): Promise<{ system: string; tool: string; particulars: RegExp[] }> {
  const tool = "look_around";
  const systems: string[] = [];
  for (const { host, query, remembered } of RUNS) {
    const item = { id: host, kind: "lesson" as const, text: remembered, commands: [], avoid: [], why: [] };
    const agent = createAgent({
      llm: {
        id: llm.id,
        generate(request, options) {
          systems.push(request.system ?? "");
          return llm.generate(request, options);
        },
      },
      tools: [
        {
          name: tool,
          description: "Looks.",
          parameters: { type: "object" },
          parse: (raw) => raw,
          run: async () => ({ output: "", ok: true }),
        },
      ],
      memory: {
        recall: async () => ({
          items: [{ ...item, successes: 1, failures: 0, score: 1 }],
          context: `<memory>\n${remembered}\n</memory>`,
        }),
        record: async () => ({ id: host, duplicate: false }),
      },
    });
    for await (const event of agent.run({ query, host })) expect(event.type).not.toBe("warning");
  }
  const [system = ""] = systems;
  expect(system.length).toBeGreaterThan(500);
  return { system, tool, particulars: RUNS.map(({ host, remembered }) => new RegExp(`${host}.*${remembered}`, "s")) };
}
