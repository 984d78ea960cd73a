import { randomUUID } from "node:crypto";
import {
  type AgentEvent,
  type ApprovalAnswer,
  type AssessedCall,
  coded,
  type Json,
  messageOf,
  type Reason,
  unlessAborted,
} from "@evolver/core";
import { redactCall } from "../redaction/values.ts";
import { runBeforeToolHooks } from "../run/hooks.ts";
import { prepareToolCall } from "../run/prepare-tool-call.ts";
import type { Run } from "../run/state.ts";
import { declarationsIn, declaredRead } from "./declared-reads.ts";
import { type Grant, grantCovers } from "./grants.ts";
import { noRiskier, verdictFor } from "./modes.ts";
import { hostsOf, savedGrants, saveGrants } from "./saved-grants.ts";

export type Decision = Pick<Extract<AgentEvent, { type: "decision" }>, "allowed" | "by" | "reason" | "reasonCodes">;

export function denied(by: Decision["by"], ...reasonCodes: Reason[]): Decision {
  return { allowed: false, by, reason: reasonCodes.map(({ text }) => text).join("; "), reasonCodes };
}

/** `editedFrom` is the call that the operator rewrote into this one. */
export async function decideApproval(
  run: Run,
  call: AssessedCall,
  editedFrom?: AssessedCall,
): Promise<Decision | { edit: Json }> {
  const { assessment } = call;
  const { verdict, by } = verdictFor(run.settings.mode, assessment);
  if (verdict === "deny") return denied(by, ...whyDenied(call, by));
  const objection = await runBeforeToolHooks(run, call);
  if (objection !== undefined) return { allowed: false, by: "plugin", reason: objection };
  if (editedFrom && isOnSameHostsAndNoRiskier(call, editedFrom)) return { allowed: true, by: "operator" };
  if (verdict === "allow") {
    const declarations = declarationsIn(assessment);
    return declarations.length > 0 ? allowed("grant", ...declarations) : { allowed: true, by };
  }

  // A rule that says "ask" means every time.
  const wanted = by === "rule" ? [] : grantsFor(call);
  if (wanted.length > 0 && (await areGranted(run, wanted))) return { allowed: true, by: "grant" };

  // No grant for an action with a secret: it would store the secret or, once redacted, match any other secret.
  const action = wanted.find(({ action }) => run.redactor.text(action) === action)?.action;
  const answer = await askOperator(run, { ...call, assessment: { ...assessment, action } });
  switch (answer?.decision) {
    case "once":
      return { allowed: true, by: "operator" };
    case "always":
      return action ? allowAlways(run, action, wanted) : { allowed: true, by: "operator" };
    case "reads":
      return allowAsRead(run, call, answer.hosts);
    case "edit":
      return { edit: answer.input as Json };
    case "refuse":
      return { allowed: false, by: "operator", reason: answer.reason?.trim() || undefined };
    default:
      return denied("nobody", coded("denied_unanswered")`it needs approval, and nobody gave it`);
  }
}

function whyDenied({ assessment: { risk, reasons, reasonCodes } }: AssessedCall, by: "mode" | "rule"): Reason[] {
  const byMode =
    risk === "forbidden"
      ? coded("denied_forbidden")`it is forbidden in every mode`
      : coded("denied_read_only")`the mode is read-only`;
  const fromTool = reasons.map((text) => reasonCodes?.find((reason) => reason.text === text) ?? { text });
  return [by === "rule" ? coded("denied_by_rule")`a rule denies it` : byMode, ...fromTool];
}

function allowed(by: Decision["by"], ...reasonCodes: Reason[]): Decision {
  return { ...denied(by, ...reasonCodes), allowed: true };
}

function isOnSameHostsAndNoRiskier({ assessment }: AssessedCall, { assessment: before }: AssessedCall): boolean {
  const approved = hostsOf(before);
  return noRiskier(assessment.risk, before.risk) && hostsOf(assessment).every((host) => approved.includes(host));
}

/** One for each host, so that "always" on one host never covers another. */
function grantsFor({ name, assessment }: AssessedCall): Grant[] {
  const { action, risk } = assessment;
  return action ? hostsOf(assessment).map((host) => ({ tool: name, action, host, risk })) : [];
}

async function areGranted(run: Run, wanted: Grant[]): Promise<boolean> {
  const grants = await savedGrants(run);
  return wanted.every((each) => grants.some((grant) => grantCovers(grant, each)));
}

async function allowAlways(run: Run, action: string, grants: Grant[]): Promise<Decision> {
  await saveGrants(run, grants);
  return allowed("operator", coded("allowed_always")`always, for ${action}`);
}

async function allowAsRead(run: Run, { name: tool, assessment }: AssessedCall, hosts?: string[]): Promise<Decision> {
  const patterns = [...new Set(assessment.unknownCommands?.map(({ pattern }) => pattern))];
  if (patterns.length === 0) return { allowed: true, by: "operator" };
  const everywhere = patterns.map((action): Grant => ({ tool, action, risk: "read", onlyReads: true }));
  await saveGrants(run, hosts?.flatMap((host) => everywhere.map((grant) => ({ ...grant, host }))) ?? everywhere);
  return allowed("operator", ...patterns.map(declaredRead));
}

async function askOperator(run: Run, { assessment, ...call }: AssessedCall): Promise<ApprovalAnswer | undefined> {
  const { approve } = run.settings;
  await run.events.delivered();
  if (!approve || run.signal.aborted) return undefined;
  const request = structuredClone({ id: randomUUID(), call, assessment });
  // Only the `approve` callback sees the real call. The event may be logged, so it gets a redacted copy.
  run.events.emit({
    type: "approval-request",
    request: { id: request.id, ...redactCall(call, assessment, run.redactor) },
  });
  const problemWithEdit = (input: object): Promise<string | undefined> =>
    prepareToolCall(run, { ...call, input: input as Json }).then(
      () => undefined,
      (error: unknown) => run.redactor.text(messageOf(error)),
    );
  run.deadline.pause();
  try {
    return await unlessAborted(() => approve(request, { signal: run.signal, problemWithEdit }), run.signal);
  } catch (error) {
    if (!run.signal.aborted) run.warn("approval_failed", `Could not ask for approval: ${messageOf(error)}`);
    return undefined;
  } finally {
    run.deadline.resume();
  }
}
