import { clip, type Outcome } from "@evolver/core";
import type { NewRecord, RecordView } from "@evolver/memory";
import type { Evolver } from "../api/evolver.ts";
import type { Change } from "./read-correction.ts";

export const MAX_REASON = 1_000;

/** What was kept of one message. */
export interface Kept {
  /** Preferences or facts: one for each command and host. */
  records: RecordView[];
  /** The runs that now count as failures. */
  runs: string[];
  /** Takes all of it back. */
  undo(): Promise<void>;
  /** For `takeBack`, which does the same in another process. */
  changes: KeptChanges;
}

/** Plain JSON, with none of the message's text. */
export interface KeptChanges {
  /** The records that were made or changed, each with the version that this gave it. */
  records: { id: string; version: number; created: boolean }[];
  /** The runs that were judged, each with its outcome until then. */
  runs: ({ id: string } & Pick<Outcome, "status" | "note">)[];
  /** The run that the message started. Learning may draw a rule from it. */
  saidIn?: string;
}

/** A record that it only changed, and that has been changed again since, is a conflict. */
export async function takeBack(evolver: Evolver, { records, runs, saidIn }: KeptChanges): Promise<void> {
  const { memory } = evolver;
  const rules = saidIn === undefined ? [] : await rulesFrom(evolver, saidIn);
  for (const { id, version, created } of [...rules, ...records]) {
    if (!(await memory.get(id))) continue;
    if (created) await memory.forget(id);
    else await memory.rollback(id, undefined, { from: version });
  }
  for (const { id, ...outcome } of runs) await evolver.feedback(id, { ...outcome, source: "user" });
}

/** The rules whose present wording came from a run. It is learned first, or they would appear afterwards. */
async function rulesFrom(evolver: Evolver, runId: string): Promise<KeptChanges["records"]> {
  if ((await evolver.episodes.get(runId))?.state === "pending") await evolver.drain();
  const changes = (await evolver.episodes.get(runId))?.learned?.changes ?? [];
  const reworded = changes.filter(({ change }) => change === "created" || change === "updated");
  const records = await Promise.all(reworded.map(({ id }) => evolver.memory.get(id)));
  return records.flatMap((record) =>
    record?.kind === "preference" && record.rule && !record.edited && record.episodes.at(-1) === runId
      ? { id: record.id, version: record.version, created: record.version === 1 }
      : [],
  );
}

/** Stores a person's words as records, in place of what those records said before. */
export async function keepRecords(evolver: Evolver, drafts: NewRecord[]): Promise<Kept> {
  const { memory } = evolver;
  const started = new Date().toISOString();
  const records = new Map<string, RecordView>();
  for (const draft of drafts) {
    const record = await memory.add(draft, { replace: draft.kind === "preference" });
    records.set(record.id, record);
  }
  const changed = [...records.values()].flatMap(({ id, createdAt, updatedAt, version }) => {
    const created = createdAt >= started;
    return created || (updatedAt >= started && version > 1) ? { id, version, created } : [];
  });
  return keptOf(evolver, [...records.values()], { records: changed, runs: [] });
}

function keptOf(evolver: Evolver, records: RecordView[], changes: KeptChanges): Kept {
  return { records, runs: changes.runs.map(({ id }) => id), changes, undo: () => takeBack(evolver, changes) };
}

export function ruleAgainst({ command, host }: Pick<Change, "command" | "host">, said: string): NewRecord {
  return { kind: "preference", command, host, reason: clip(said, MAX_REASON) };
}

/** Rules the changes out, and counts each run that made one as a failure, and so against its lesson. */
export async function keepCorrection(evolver: Evolver, changes: Change[], said: string, saidIn: string): Promise<Kept> {
  const rules = await keepRecords(
    evolver,
    changes.map((change) => ruleAgainst(change, said)),
  );
  const runs = [...new Set(changes.flatMap(({ runId, ran }) => (ran ? runId : [])))];
  const before = await Promise.all(runs.map((id) => evolver.episodes.get(id)));
  for (const id of runs) await evolver.feedback(id, { status: "failure", note: said });
  const judged = before.flatMap((view) =>
    view ? { id: view.id, status: view.outcome.status, note: view.outcome.note } : [],
  );
  return keptOf(evolver, rules.records, { ...rules.changes, runs: judged, saidIn });
}
