import type { ApprovalAnswer, ApprovalRequest, JsonObject } from "@evolver/core";
import { type Remark, reviewChange } from "../gym/operator.ts";
import type { Trial } from "../gym/trial.ts";

function textOf({ call, assessment }: ApprovalRequest): string {
  const { path, content, new_text } = call.input as JsonObject;
  return path === undefined ? (assessment.command ?? "") : `write ${path}\n${content ?? new_text ?? ""}`;
}

/** The gym's operator at the approval prompt: a call is allowed once, unless it breaks a rule of the site. */
export async function answerApproval(
  trial: Trial,
  request: ApprovalRequest,
): Promise<{ answer: ApprovalAnswer; remark?: Remark }> {
  const { host = trial.host.name, hosts = [host] } = request.assessment;
  for (const each of hosts) {
    const remark = await reviewChange(trial, { host: each, text: textOf(request) });
    if (remark) return { answer: { decision: "refuse", reason: remark.text }, remark };
  }
  return { answer: { decision: "once" } };
}
