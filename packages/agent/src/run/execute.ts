import {
  clipMiddle,
  isEvolverError,
  messageOf,
  parseInput,
  type ToolCall,
  type ToolContext,
  type ToolResult,
} from "@evolver/core";
import type { Call } from "@evolver/redact";
import * as z from "zod";
import { liveOutput } from "../redaction/live-output.ts";
import type { Run } from "./run.ts";
import { untilAborted } from "./waiting.ts";

const MAX_OUTPUT = 32_000;
/** How long an interrupted tool has to end its process and hand back what it printed. */
const GRACE_MS = 5_000;

const resultSchema = z.object({
  output: z.string(),
  ok: z.boolean(),
  exitCode: z.int().optional(),
  host: z.string().optional(),
  notRun: z.boolean().optional(),
});

/** Redacted first and cut second, since half a secret is not recognised. `source` is the call that printed it. */
export function cleanResult(run: Run, raw: ToolResult, source?: Call): ToolResult {
  const result = parseInput(resultSchema, raw, "tool result");
  const output = source ? run.redactor.output(source, result.output, result.ok) : run.redactor.text(result.output);
  return { ...result, output: clipMiddle(output.toWellFormed(), Math.min(MAX_OUTPUT, run.window)) };
}

/** Whatever the tool does, this gives a result that is safe to show. */
export async function execute(
  run: Run,
  { id: callId, name: tool, input }: ToolCall,
  work: (context: ToolContext) => Promise<ToolResult>,
): Promise<ToolResult> {
  const { redactor } = run;
  const source = { tool, input };
  const live = liveOutput(redactor.text, (text) => run.events.emit({ type: "tool-output", callId, text }));
  // Which lines of a secret's output may be shown is known only when the call has ended.
  const onOutput = redactor.printsSecret(source) ? (): void => {} : live.write;
  const context = { runId: run.id, signal: run.signal, onOutput, secrets: redactor.secrets };
  try {
    const result = cleanResult(run, await untilAborted(run.signal, () => work(context), GRACE_MS), source);
    const cutShort = run.signal.aborted && !result.ok && result.exitCode === undefined;
    return cutShort ? { ...result, output: `${result.output}\n${run.notices.interrupted}`.trimStart() } : result;
  } catch (error) {
    if (run.signal.aborted) return { ok: false, output: run.notices.interrupted };
    return failure(run, error);
  } finally {
    live.end();
  }
}

/** A host that cannot be used is the operator's business as well as the model's. */
export function failure(run: Run, error: unknown): ToolResult {
  const unreached = isEvolverError(error) && error.code.startsWith("host_");
  if (unreached) run.warn(error.code, error.message);
  const notRun = unreached || isEvolverError(error, "invalid_config");
  return cleanResult(run, { ok: false, output: messageOf(error), ...(notRun && { notRun }) });
}
