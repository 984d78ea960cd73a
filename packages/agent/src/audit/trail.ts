import { type AssessedCall, messageOf, type ToolResult } from "@evolver/core";
import type { Decision } from "../approval/decide.ts";
import type { Run } from "../run/run.ts";
import { within } from "../run/waiting.ts";
import type { AuditEntry } from "./entry.ts";

type Subject = Pick<AuditEntry, "callId" | "tool" | "host" | "command">;

export function subjectOf({ id, name, assessment: { host, command } }: AssessedCall): Subject {
  return { callId: id, tool: name, host, command };
}

/** false: there is a log, and this is not in it. */
export function auditDecision(run: Run, call: AssessedCall, decision: Decision): Promise<boolean> {
  const { risk, reasons } = call.assessment;
  const details = run.redactor.value({ input: call.input, reasons, reason: decision.reason });
  const { mode } = run.settings;
  return append(run, { ...stamp(run, subjectOf(call)), type: "decision", risk, mode, ...decision, ...details });
}

export async function auditExecution(
  run: Run,
  subject: Subject,
  { ok, exitCode }: Omit<ToolResult, "output">,
  durationMs: number,
): Promise<void> {
  await append(run, { ...stamp(run, subject), type: "execution", ok, exitCode, durationMs });
}

function stamp(run: Run, subject: Subject): Subject & Pick<AuditEntry, "version" | "at" | "runId" | "channel"> {
  const command = subject.command && run.redactor.text(subject.command);
  return { version: 1, at: new Date().toISOString(), runId: run.id, channel: run.request.channel, ...subject, command };
}

async function append(run: Run, entry: AuditEntry): Promise<boolean> {
  const { audit, patienceMs } = run.settings;
  try {
    if (audit) await within(patienceMs, () => audit.append(entry));
    return true;
  } catch (error) {
    run.warn("audit_failed", `No change will run while the audit log cannot be written: ${messageOf(error)}`);
    return false;
  }
}
