import {
  type AssessedCall,
  type CallReport,
  clip,
  coded,
  type JsonObject,
  type Step,
  type ToolCall,
} from "@evolver/core";
import { renderToolResult } from "@evolver/prompt";
import { type Decision, decideApproval, denied } from "../approval/decide.ts";
import { declarationsIn } from "../approval/declared-reads.ts";
import { auditDecision, auditExecution, toAuditedCall } from "../audit/write.ts";
import { redactCall, redactReasons } from "../redaction/values.ts";
import { errorToResult, executeTool } from "./execute-tool.ts";
import { runAfterToolHooks } from "./hooks.ts";
import { type PreparedToolCall, prepareToolCall } from "./prepare-tool-call.ts";
import type { Run } from "./state.ts";

export interface ToolCallReport extends CallReport {
  /** What the model is told. */
  content: string;
  ok: boolean;
}

/** Handles one tool call: rates it, gets approval, logs the decision, runs it and logs the result. */
export async function runToolCall(
  run: Run,
  proposed: ToolCall,
  { editedFrom, purpose }: { editedFrom?: AssessedCall; purpose?: string } = {},
): Promise<ToolCallReport> {
  const { redactor } = run;
  let prepared: PreparedToolCall;
  try {
    prepared = await prepareToolCall(run, proposed);
  } catch (error) {
    const result = run.signal.aborted ? { ok: false, output: run.notices.skipped } : errorToResult(run, error);
    run.events.emit({ type: "tool-call", call: { ...proposed, input: clip(redactor.text(textOf(proposed)), 2_000) } });
    return reportNotRun(run, proposed, result.output);
  }
  const { call } = prepared;
  run.events.emit({
    type: "tool-call",
    ...redactCall(proposed, call.assessment, redactor),
    ...(purpose && { purpose }),
  });
  await run.events.delivered();

  const answer = await decideApproval(run, call, editedFrom);
  if ("edit" in answer) {
    await auditDecision(run, call, { allowed: false, by: "operator", reason: "edited" });
    const edited = { ...proposed, input: answer.edit };
    const report = await runToolCall(run, edited, { editedFrom: call, purpose });
    return {
      ...report,
      edited: true,
      content: `${run.notices.edited(redactor.text(textOf(edited)))}\n${report.content}`,
    };
  }

  const decision = await recordDecision(run, call, answer);
  if (run.signal.aborted) return reportNotRun(run, call, run.notices.skipped);
  if (!decision.allowed) return reportDeniedCall(run, prepared, decision);
  const allowed = declarationsIn(decision).length > 0 ? { ...prepared, effect: "read" as const } : prepared;
  return { ...(await runAllowedCall(run, allowed)), approved: decision.by === "operator" };
}

function textOf({ input }: ToolCall): string {
  return typeof input === "string" ? input : JSON.stringify(input);
}

/** Writes a decision to the audit log and emits it. If the log fails, any call but a read is denied. */
async function recordDecision(run: Run, call: AssessedCall, answer: Decision): Promise<Decision> {
  let decision: Decision = run.signal.aborted ? denied("nobody", coded("denied_stopped")`the run stopped`) : answer;
  const logged = await auditDecision(run, call, decision);
  if (!logged && decision.allowed && call.assessment.risk !== "read") {
    decision = denied("rule", coded("denied_no_audit")`the audit log cannot be written`);
  }
  decision = { ...decision, reason: decision.reason && run.redactor.text(decision.reason) };
  decision.reasonCodes &&= redactReasons(decision.reasonCodes, run.redactor);
  run.events.emit({ type: "decision", callId: call.id, ...decision });
  await run.events.delivered();
  return decision;
}

function reportDeniedCall(run: Run, { call, effect }: PreparedToolCall, { by, reason }: Decision): ToolCallReport {
  addStep(run, call, { ok: false, effect, refused: { by: by === "operator" ? "operator" : "policy", reason } });
  if (by === "operator") return reportNotRun(run, call, run.notices.refused(reason));
  return reportNotRun(run, call, by === "nobody" ? run.notices.nobody : run.notices.denied(reason ?? by));
}

function reportNotRun(run: Run, call: ToolCall, why: string): ToolCallReport {
  run.events.emit({ type: "tool-result", callId: call.id, result: { ok: false, output: why }, durationMs: 0 });
  return { content: why, ok: false };
}

/** The episode and the log keep what really happened, whatever plugins then show the model. */
async function runAllowedCall(run: Run, { call, effect, work }: PreparedToolCall): Promise<ToolCallReport> {
  const started = performance.now();
  const ran = await executeTool(run, call, work);
  const durationMs = Math.round(performance.now() - started);
  ran.host ??= call.assessment.host;
  addStep(run, call, { ...ran, effect, durationMs });
  await auditExecution(run, toAuditedCall(call), ran, durationMs);
  const result = await runAfterToolHooks(run, call, ran);
  run.events.emit({ type: "tool-result", callId: call.id, result: { ...result }, durationMs });
  return { content: renderToolResult(result, run.language), ok: result.ok, ran };
}

function addStep(run: Run, call: AssessedCall, rest: Omit<Step, "tool" | "input">): void {
  const input = run.redactor.value(call.input as JsonObject);
  const host = (rest.host ?? call.assessment.host)?.trim();
  const hosts = rest.hosts ?? call.assessment.hosts?.map((name) => ({ host: name, status: "not-run" as const }));
  run.steps.push({
    tool: call.name,
    input,
    ...rest,
    host: host ? clip(host, 256) : undefined,
    ...(hosts && { hosts }),
  });
}
