import {
  type AssessedCall,
  type Assessment,
  clip,
  parseEpisode,
  parseInput,
  RISKS,
  type ToolCall,
  type ToolContext,
  type ToolResult,
} from "@evolver/core";
import * as z from "zod";
import { placeholderInCall } from "./placeholders.ts";
import type { Run } from "./run.ts";
import { untilAborted } from "./waiting.ts";

export interface Prepared {
  call: AssessedCall;
  work(context: ToolContext): Promise<ToolResult>;
}

const UNRATED: Assessment = { risk: "high", reasons: ["the tool does not rate its calls"] };

const assessmentSchema = z.object({
  risk: z.enum(RISKS),
  reasons: z.array(z.string()).default([]),
  rule: z.enum(["allow", "ask", "deny"]).optional(),
  host: z.string().optional(),
  command: z.string().optional(),
  action: z.string().optional(),
  diff: z.string().optional(),
});

/** Finds the tool, checks the arguments and rates the call. What it throws is written for the model. */
export async function prepare(run: Run, call: ToolCall): Promise<Prepared> {
  const { tools } = run.settings;
  const tool = tools.get(call.name);
  if (!tool) throw new Error(`There is no tool "${clip(call.name, 64)}". There are: ${[...tools.keys()].join(", ")}.`);
  if (typeof call.input !== "object" || call.input === null || Array.isArray(call.input)) {
    throw new Error("The arguments must be one valid JSON object.");
  }
  // A call that an episode could not hold must not run unrecorded.
  parseEpisode({ query: call.name, steps: [{ input: call.input, ok: true }] });
  const placeholder = placeholderInCall(call);
  if (placeholder) throw new Error(run.notices.placeholder(placeholder));

  // The arguments may name a secret that the assessment shows bare.
  run.redactor.value(call.input);
  const input = tool.parse(structuredClone(call.input));
  const context = { runId: run.id, signal: run.signal, onOutput: (): void => {} };
  const rated = await untilAborted(run.signal, () => tool.assess?.(input, context));
  const assessment = parseInput(assessmentSchema, rated ?? UNRATED, "assessment from the tool");
  if (assessment.diff) assessment.diff = run.redactor.diff(assessment.diff);
  // "Always" would write the action, and the secret in it, into the grants.
  if (assessment.action && run.redactor.text(assessment.action) !== assessment.action) delete assessment.action;
  return { call: { ...call, assessment }, work: (live) => tool.run(input, live) };
}
