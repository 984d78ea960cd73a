import { coded, EvolverError, reasonFields, type Tool } from "@evolver/core";
import * as z from "zod";
import { printable } from "../exec/text.ts";
import { page, search, summarise } from "./analysis.ts";
import { defineTool, optional, type ToolDependencies } from "./shared.ts";

export function analyzeOutputTool(deps: ToolDependencies): Tool {
  const schema = z.object({
    id: optional(z.string().max(100), "The id of an output that was cut. Leave it out for the latest output."),
    search: optional(z.string().max(500), "Plain text to find, in any case. Put | between alternatives."),
    start: optional(z.coerce.number().int().min(1), "Show or search from this line on."),
    text: optional(z.string().max(4_000_000), "Text to analyse in place of an output."),
  });
  return defineTool("analyze_output", schema, {
    description:
      "Analyses an earlier output in full, also where it was cut: groups repeated lines and pulls out errors, " +
      "or searches it. It runs nothing.",
    assess: () => ({ risk: "read", ...reasonFields([coded("tool_reads_output")`reads earlier output`]) }),
    async run(input, context) {
      const found = input.text ? deps.ssh.redact(printable(input.text)) : deps.outputs.find(context.runId, input.id);
      if (found === undefined) throw new EvolverError("not_found", "No such output is kept. Run the command first.");
      // A kept output may hold a value that the run has since found to be a secret.
      const redactor = deps.redactorOf(context);
      const text = input.text ? redactor.text(found) : (redactor.secrets?.hide(found) ?? found);
      const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
      if (input.search) return { output: search(lines, input.search, input.start ?? 1), ok: true };
      return { output: input.start ? page(lines, input.start) : summarise(lines), ok: true };
    },
  });
}
