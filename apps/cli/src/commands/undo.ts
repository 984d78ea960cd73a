import { fileAudit, undoFile } from "@evolver/agent";
import { messageOf } from "@evolver/core";
import { withdrawSuccess } from "@evolver/learn";
import { type FileUndo, planUndo } from "@evolver/tools-ssh";
import { auditPath } from "../parts/audit-and-grant-paths.ts";
import { openEvolver } from "../parts/evolver.ts";
import { redactorFor } from "../parts/redactor.ts";
import { openSsh, terminalPrompts } from "../parts/ssh.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { canAsk, confirm } from "../terminal/ask.ts";
import { INTERRUPTED } from "../terminal/interrupts.ts";
import { count, dim, SHORT_ID } from "../terminal/text.ts";
import { findRun } from "../undo/find-run.ts";
import { changeLog } from "../undo/saved-changes.ts";
import { undoPlanView } from "../views/undo-plan.ts";

interface UndoFlags {
  yes?: boolean;
  dryRun?: boolean;
  sshConfig?: string;
}

export async function undo(base: Context, given: string, flags: UndoFlags): Promise<void> {
  const { out, interrupts } = base;
  const { id, changes, commands } = await findRun(base, given);
  const { scope, sshConfig } = changes[0] ?? {};
  const settings = { ...base.settings, scope, ...(!flags.sshConfig && { sshConfig }) };
  const context = { ...base, settings };
  const ssh = openSsh(context, canAsk() ? terminalPrompts(out) : undefined);
  const redact = redactorFor(settings, ssh);
  out.progress("Reading the files");
  const options = { ssh, rules: settings.rules, redact, changes: changeLog(settings) };
  const files = await interrupts.during((signal) => planUndo(changes, { ...options, signal }));
  if (!out.json) out.result(undefined, () => undoPlanView(id, files, commands));
  const undoable = files.filter((file) => "diff" in file);

  const undone = new Set<FileUndo>();
  const errors = new Map<FileUndo, string>();
  let code = files.some(({ action }) => action === "refuse") ? 1 : 0;
  if (undoable.length > 0 && !flags.dryRun) {
    if (!flags.yes && (out.json || !canAsk())) {
      throw new UsageError(`Nothing was changed. With ${out.json ? "--json" : "no terminal to ask on"}, add --yes.`);
    }
    if (!flags.yes && !(await confirm(`Undo the changes to ${count(undoable.length, "file")}?`))) {
      out.note("Nothing was changed.");
      return base.exitWith(1);
    }
    const gate = { mode: settings.mode, plugins: settings.plugins, audit: fileAudit(auditPath(settings)), redact };
    await interrupts.during(async (signal) => {
      for (const file of undoable) {
        if (signal.aborted) break;
        const result = await undoFile(file, gate, { runId: id, signal });
        if (result.undone) undone.add(file);
        else {
          errors.set(file, result.reason);
          out.error(`${file.path} on ${file.host} was not undone: ${result.reason}`);
        }
      }
      code = signal.aborted ? INTERRUPTED : errors.size > 0 ? 1 : code;
    });
    out.note(`Undid the changes to ${undone.size} of ${count(files.length, "file")}.`);
  }
  if (undone.size > 0 && (await tellMemory(context, id))) {
    const advice = `If its fix was wrong, say so: evolver feedback ${id.slice(0, SHORT_ID)} failure`;
    out.note(dim(`The run's outcome now counts as unknown. ${advice}`));
  }
  const results = files.map((file) => ({ ...file, undone: undone.has(file), error: errors.get(file) }));
  if (out.json) out.data({ runId: id, files: results, commands });
  base.exitWith(code);
}

async function tellMemory(context: Context, runId: string): Promise<boolean> {
  try {
    return await withdrawSuccess(await openEvolver(context, "search"), runId);
  } catch (error) {
    context.out.warn(`The memory was not told of the undo: ${messageOf(error)}`);
    return false;
  }
}
