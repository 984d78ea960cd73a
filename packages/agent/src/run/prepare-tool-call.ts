import {
  type AssessedCall,
  type Assessment,
  clip,
  coded,
  type JsonObject,
  parseEpisode,
  parseInput,
  RISKS,
  reasonFields,
  reasonSchema,
  type Step,
  type ToolCall,
  type ToolContext,
  type ToolResult,
  unlessAborted,
} from "@evolver/core";
import * as z from "zod";
import { withDeclaredReads } from "../approval/declared-reads.ts";
import { withObjections } from "../approval/ruled-out.ts";
import { rejectPlaceholders } from "./placeholders.ts";
import type { Run } from "./state.ts";

export interface PreparedToolCall {
  call: AssessedCall;
  effect: Step["effect"];
  work(context: ToolContext): Promise<ToolResult>;
}

const UNRATED: Assessment = {
  risk: "high",
  ...reasonFields([coded("tool_unrated")`the tool does not rate its calls`]),
};

const assessmentSchema = z.object({
  risk: z.enum(RISKS),
  reasons: z.array(z.string()).default([]),
  reasonCodes: z.array(reasonSchema).optional(),
  rule: z.enum(["allow", "ask", "deny"]).optional(),
  effect: z.enum(["read", "change"]).optional(),
  host: z.string().optional(),
  hosts: z.array(z.string()).optional(),
  command: z.string().optional(),
  action: z.string().optional(),
  unknownCommands: z.array(z.object({ command: z.string(), pattern: z.string() })).optional(),
  diff: z.string().optional(),
});

/** Finds the tool, checks the arguments and rates the call. What it throws is written for the model. */
export async function prepareToolCall(run: Run, call: ToolCall): Promise<PreparedToolCall> {
  const { tools } = run.settings;
  const tool = tools.get(call.name);
  if (!tool) throw new Error(`There is no tool "${clip(call.name, 64)}". There are: ${[...tools.keys()].join(", ")}.`);
  if ("compose" in tool) throw new Error(`${tool.name} calls other tools, so no tool can call it.`);
  if (typeof call.input !== "object" || call.input === null || Array.isArray(call.input)) {
    throw new Error("The arguments must be one valid JSON object.");
  }
  // Throws for arguments that an episode cannot store, so that no call runs without being recorded.
  parseEpisode({ query: call.name, steps: [{ input: call.input, ok: true }] });
  rejectPlaceholders(run, call);

  // Collect secrets from the arguments first, since the assessment may repeat one without its label.
  run.redactor.value(call.input);
  const input = tool.parse(structuredClone(call.input));
  const context = { runId: run.id, signal: run.signal, onOutput: (): void => {} };
  const rated = await unlessAborted(() => tool.assess?.(input, context), run.signal);
  const assessment = parseInput(assessmentSchema, rated ?? UNRATED, "assessment from the tool");
  if (assessment.diff) assessment.diff = run.redactor.diff(assessment.diff);
  // "Always" would write the action, and the secret in it, into the grants.
  if (assessment.action && run.redactor.text(assessment.action) !== assessment.action) delete assessment.action;
  const checked = await withDeclaredReads(run, await withObjections(run, { ...call, assessment }));
  const effect = rated && effectOf(checked.assessment, call.input);
  return { call: checked, effect, work: (live) => tool.run(input, live) };
}

/** Learning takes an effect at its word. A shell rates what it does not know as risky, so its risk proves no change. */
export function effectOf({ risk, effect }: Assessment, input: JsonObject): Step["effect"] {
  if (risk === "read") return "read";
  const isShell = (input.command ?? input.cmd) !== undefined;
  return effect ?? (isShell ? undefined : "change");
}
