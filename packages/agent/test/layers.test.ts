import { scriptedLlm } from "@evolver/testing";
import { expect, test } from "vitest";
import { createAgent } from "../src/index.ts";

test("a support agent is told nothing about hosts or exit codes", async () => {
  const llm = scriptedLlm(["It ships today."]);
  const layers = { safety: "Never promise a refund.", method: false, memory: false };
  const agent = createAgent({ llm, role: "You answer customers.", layers });
  for await (const event of agent.run({ query: "Where is my order?" })) expect(event.type).not.toBe("warning");
  expect(llm.requests[0].system).toBe("You answer customers.\n\nNever promise a refund.");
});

test.for([{ methods: false }, { method: true }])("refuses the layers %j", (layers) => {
  expect(() => createAgent({ llm: scriptedLlm([]), layers })).toThrow(/layers/);
});
