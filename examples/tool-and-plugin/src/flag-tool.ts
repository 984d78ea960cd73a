import { defineTool } from "@evolver/agent";
import type { Tool } from "@evolver/core";
import * as z from "zod";

export function flagTool(flags: Map<string, boolean>): Tool {
  return defineTool({
    name: "feature_flag",
    description: "Reads a feature flag, or sets it when `on` is given.",
    input: z.object({ name: z.string(), on: z.boolean().optional() }),
    // The mode decides from this rating whether to run, ask or deny.
    assess: ({ name, on }) =>
      on === undefined
        ? { risk: "read", reasons: [], command: `read ${name}` }
        : { risk: "write", reasons: ["changes what users see"], command: `set ${name} ${on}`, action: "set flag" },
    async run({ name, on }) {
      if (!flags.has(name)) return { ok: false, output: `No such flag. There are: ${[...flags.keys()].join(", ")}` };
      if (on !== undefined) flags.set(name, on);
      return { ok: true, output: `${name} is ${flags.get(name) ? "on" : "off"}` };
    },
  });
}
