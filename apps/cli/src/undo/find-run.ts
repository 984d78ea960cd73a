import { type AuditEntry, readAudit, UNDO } from "@evolver/agent";
import { EvolverError } from "@evolver/core";
import { auditPath } from "../parts/audit-and-grant-paths.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { runsWithChanges, type SavedChange, savedChanges } from "./saved-changes.ts";

const FILE_TOOLS = ["write_file", "edit_file"];

export interface PastRun {
  id: string;
  changes: SavedChange[];
  /** What ran and may have changed something, but not by a logged write. Absent if the audit log lacks the run. */
  commands?: { hosts: string[]; command: string }[];
}

/** Finds a run by its id, the start of it, or "last": the latest that called a tool. It needs no memory store. */
export async function findRun({ settings, out }: Context, given: string): Promise<PastRun> {
  const wanted = given.trim().toLowerCase();
  if (wanted === "") throw new UsageError('Name the run: its id, the start of it, or "last".');
  async function* entries(): AsyncIterable<AuditEntry> {
    for await (const entry of readAudit(auditPath(settings), { onProblem: out.warn })) {
      if (entry.channel !== UNDO) yield entry;
    }
  }

  const ids = new Set((await runsWithChanges()).filter((id) => id.startsWith(wanted)));
  for await (const { runId } of entries()) {
    if (wanted === "last") ids.clear();
    if (wanted === "last" || runId.startsWith(wanted)) ids.add(runId);
  }
  const [id, other] = ids;
  if (id === undefined)
    throw new EvolverError("not_found", `There is no run "${given}". "evolver audit" shows the ids.`);
  if (other !== undefined) throw new UsageError(`${ids.size} runs start with "${given}". Give more of the id.`);

  const own: AuditEntry[] = [];
  for await (const entry of entries()) if (entry.runId === id) own.push(entry);
  const changes = await savedChanges(id);
  const calls = changes.length > 0 ? own.filter(({ tool }) => !FILE_TOOLS.includes(tool)) : own;
  return { id, changes, commands: own.length > 0 ? changingCommands(calls) : undefined };
}

/** A call that was allowed counts even with no execution: the process may have died while it ran. */
function changingCommands(entries: AuditEntry[]): NonNullable<PastRun["commands"]> {
  return entries.flatMap((entry, index) => {
    if (entry.type !== "decision" || !entry.allowed || entry.risk === "read" || entry.tool === "read_file") return [];
    const next = entries[index + 1];
    const execution = next?.type === "execution" && next.callId === entry.callId ? next : undefined;
    if (execution?.notRun) return [];
    const ran = execution?.results?.filter(({ status }) => status !== "not-run").map(({ host }) => host);
    return { hosts: ran ?? entry.hosts ?? [entry.host ?? []].flat(), command: entry.command ?? entry.tool };
  });
}
