import { randomUUID } from "node:crypto";
import { type AgentEvent, type ApprovalAnswer, type AssessedCall, type Json, messageOf } from "@evolver/core";
import { askPlugins } from "../run/hooks.ts";
import type { Run } from "../run/run.ts";
import { untilAborted, within } from "../run/waiting.ts";
import { covers, type Grant } from "./grants.ts";
import { judge, noRiskier } from "./modes.ts";

export type Decision = Pick<Extract<AgentEvent, { type: "decision" }>, "allowed" | "by" | "reason">;

/** `editedFrom` is the call that the operator rewrote into this one. */
export async function decide(
  run: Run,
  call: AssessedCall,
  editedFrom?: AssessedCall,
): Promise<Decision | { edit: Json }> {
  const { assessment } = call;
  const { verdict, by } = judge(run.settings.mode, assessment);
  if (verdict === "deny") return { allowed: false, by, reason: whyDenied(call, by) };
  const objection = await askPlugins(run, call);
  if (objection !== undefined) return { allowed: false, by: "plugin", reason: objection };
  if (editedFrom && isNoWorse(call, editedFrom)) return { allowed: true, by: "operator" };
  if (verdict === "allow") return { allowed: true, by };

  // A rule that says "ask" means every time.
  const wanted = by === "rule" ? undefined : grantFor(call);
  if (wanted && (await isGranted(run, wanted))) return { allowed: true, by: "grant" };

  // A grant is stored as it is written. Redacted, it would cover the command with any other secret.
  const grant = wanted && run.redactor.text(wanted.action) === wanted.action ? wanted : undefined;
  const answer = await askOperator(run, { ...call, assessment: { ...assessment, action: grant?.action } });
  switch (answer?.decision) {
    case "once":
      return { allowed: true, by: "operator" };
    case "always":
      if (grant) await keep(run, grant);
      return { allowed: true, by: "operator", reason: grant && `always, for ${grant.action}` };
    case "edit":
      return { edit: answer.input };
    case "refuse":
      return { allowed: false, by: "operator", reason: answer.reason?.trim() || undefined };
    default:
      return { allowed: false, by: "nobody", reason: "it needs approval, and nobody gave it" };
  }
}

function whyDenied({ assessment: { risk, reasons } }: AssessedCall, by: "mode" | "rule"): string {
  const byMode = risk === "forbidden" ? "it is forbidden in every mode" : "the mode is read-only";
  return [by === "rule" ? "a rule denies it" : byMode, ...reasons].join("; ");
}

function isNoWorse({ assessment }: AssessedCall, { assessment: before }: AssessedCall): boolean {
  return noRiskier(assessment.risk, before.risk) && assessment.host === before.host;
}

function grantFor({ name, assessment: { action, host, risk } }: AssessedCall): Grant | undefined {
  return action ? { tool: name, action, host, risk } : undefined;
}

async function isGranted(run: Run, wanted: Grant): Promise<boolean> {
  try {
    const grants = await within(run.settings.patienceMs, () => run.settings.grants.list());
    return grants.some((grant) => covers(grant, wanted));
  } catch (error) {
    run.warn("grants_failed", `Earlier approvals cannot be read, so none applies: ${messageOf(error)}`);
    return false;
  }
}

async function keep(run: Run, grant: Grant): Promise<void> {
  try {
    await within(run.settings.patienceMs, () => run.settings.grants.add(grant));
  } catch (error) {
    run.warn("grants_failed", `The approval holds for this call only: ${messageOf(error)}`);
  }
}

async function askOperator(run: Run, { assessment, ...call }: AssessedCall): Promise<ApprovalAnswer | undefined> {
  const { approve } = run.settings;
  await run.events.delivered();
  if (!approve || run.signal.aborted) return undefined;
  const request = structuredClone({ id: randomUUID(), call, assessment });
  run.events.emit({ type: "approval-request", request });
  run.deadline.pause();
  try {
    return await untilAborted(run.signal, () => approve(request, { signal: run.signal }));
  } catch (error) {
    if (!run.signal.aborted) run.warn("approval_failed", `Could not ask for approval: ${messageOf(error)}`);
    return undefined;
  } finally {
    run.deadline.resume();
  }
}
