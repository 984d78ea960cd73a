import type { ApprovalAnswer, ApprovalRequest } from "@evolver/core";
import { type Remark, reviewChange } from "../gym/operator.ts";
import { quote } from "../gym/sandbox/run.ts";
import { runOn, type Trial } from "../gym/trial.ts";

/** The call as the operator reviews it: a command, or a file's path with all of its new text. */
async function textOf(trial: Trial, host: string, { call, assessment }: ApprovalRequest): Promise<string> {
  const { path, content, old_text, new_text = "" } = call.input as Record<string, string | undefined>;
  if (path === undefined) return assessment.command ?? "";
  if (old_text === undefined) return content === undefined ? "" : `write ${path}\n${content}`;
  const { output } = await runOn(trial, host, `cat ${quote(path)}`);
  return `write ${path}\n${output.replaceAll(old_text, () => new_text)}`;
}

/** The gym's operator at the approval prompt: a call is allowed once, unless it breaks a rule of the site. */
export async function answerApproval(
  trial: Trial,
  request: ApprovalRequest,
): Promise<{ answer: ApprovalAnswer; remark?: Remark }> {
  const { host = trial.host.name, hosts = [host] } = request.assessment;
  for (const each of hosts) {
    const remark = await reviewChange(trial, { host: each, text: await textOf(trial, each, request) });
    if (remark) return { answer: { decision: "refuse", reason: remark.text }, remark };
  }
  return { answer: { decision: "once" } };
}
