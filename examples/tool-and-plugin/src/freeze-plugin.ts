import type { Plugin } from "@evolver/core";

/** Tells the model of a freeze, and enforces it whether or not the model listens. */
export function freezePlugin(area: string): Plugin {
  return {
    name: "freeze",
    context: () => `Nothing in ${area} may change this week.`,
    beforeTool: ({ assessment }) =>
      assessment.risk !== "read" && assessment.command?.includes(area) ? { deny: `${area} is frozen` } : undefined,
  };
}
