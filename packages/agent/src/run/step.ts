import { type AssessedCall, clip, type JsonObject, type Step, type ToolCall, type ToolResult } from "@evolver/core";
import { renderToolResult } from "@evolver/prompt";
import { type Decision, decide } from "../approval/decide.ts";
import { auditDecision, auditExecution, subjectOf } from "../audit/trail.ts";
import { redactAssessment } from "../redaction/assessment.ts";
import { execute, failure } from "./execute.ts";
import { reviseResult } from "./hooks.ts";
import { type Prepared, prepare } from "./prepare.ts";
import type { Run } from "./run.ts";

export interface StepReport {
  /** What the model is told. */
  content: string;
  ok: boolean;
  /** Set when the tool ran. */
  ran?: ToolResult;
}

/** Takes one call from the model's words to its result: assess, decide, log, run, log. */
export async function takeStep(run: Run, proposed: ToolCall, editedFrom?: AssessedCall): Promise<StepReport> {
  const { redactor } = run;
  let prepared: Prepared;
  try {
    prepared = await prepare(run, proposed);
  } catch (error) {
    const result = run.signal.aborted ? { ok: false, output: run.notices.skipped } : failure(run, error);
    run.events.emit({ type: "tool-call", call: { ...proposed, input: clip(redactor.text(textOf(proposed)), 2_000) } });
    return notRun(run, proposed, result.output);
  }
  const { call } = prepared;
  run.events.emit({
    type: "tool-call",
    call: { ...proposed, input: redactor.value(proposed.input) },
    assessment: redactAssessment(call.assessment, redactor),
  });
  await run.events.delivered();

  const answer = await decide(run, call, editedFrom);
  if ("edit" in answer) {
    await auditDecision(run, call, { allowed: false, by: "operator", reason: "edited" });
    const edited = { ...proposed, input: answer.edit };
    const report = await takeStep(run, edited, call);
    return { ...report, content: `${run.notices.edited(redactor.text(textOf(edited)))}\n${report.content}` };
  }

  const decision = await enact(run, call, answer);
  if (run.signal.aborted) return notRun(run, call, run.notices.skipped);
  return decision.allowed ? perform(run, prepared) : refuse(run, call, decision);
}

function textOf({ input }: ToolCall): string {
  return typeof input === "string" ? input : JSON.stringify(input);
}

/** Logs and announces a decision. One that allows a change stands only if it was logged. */
async function enact(run: Run, call: AssessedCall, answer: Decision): Promise<Decision> {
  let decision: Decision = run.signal.aborted ? { allowed: false, by: "nobody", reason: "the run stopped" } : answer;
  const logged = await auditDecision(run, call, decision);
  if (!logged && decision.allowed && call.assessment.risk !== "read") {
    decision = { allowed: false, by: "rule", reason: "the audit log cannot be written" };
  }
  decision = { ...decision, reason: decision.reason && run.redactor.text(decision.reason) };
  run.events.emit({ type: "decision", callId: call.id, ...decision });
  await run.events.delivered();
  return decision;
}

function refuse(run: Run, call: AssessedCall, { by, reason }: Decision): StepReport {
  addStep(run, call, { ok: false, refused: { by: by === "operator" ? "operator" : "policy", reason } });
  if (by === "operator") return notRun(run, call, run.notices.refused(reason));
  return notRun(run, call, by === "nobody" ? run.notices.nobody : run.notices.denied(reason ?? by));
}

function notRun(run: Run, call: ToolCall, why: string): StepReport {
  run.events.emit({ type: "tool-result", callId: call.id, result: { ok: false, output: why }, durationMs: 0 });
  return { content: why, ok: false };
}

/** The episode and the log keep what really happened, whatever plugins then show the model. */
async function perform(run: Run, { call, work }: Prepared): Promise<StepReport> {
  const started = performance.now();
  const ran = await execute(run, call, work);
  const durationMs = Math.round(performance.now() - started);
  ran.host ??= call.assessment.host;
  addStep(run, call, { ...ran, durationMs });
  await auditExecution(run, subjectOf(call), ran, durationMs);
  const result = await reviseResult(run, call, ran);
  run.events.emit({ type: "tool-result", callId: call.id, result: { ...result }, durationMs });
  return { content: renderToolResult(result, run.language), ok: result.ok, ran };
}

function addStep(run: Run, call: AssessedCall, rest: Omit<Step, "tool" | "input">): void {
  const input = run.redactor.value(call.input as JsonObject);
  const host = (rest.host ?? call.assessment.host)?.trim();
  run.steps.push({ tool: call.name, input, ...rest, host: host ? clip(host, 256) : undefined });
}
