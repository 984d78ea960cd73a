import { isDeepStrictEqual } from "node:util";
import { clip, EvolverError, type RecordChange } from "@evolver/core";
import { storedSteps } from "../commands/steps.ts";
import { wordingKey } from "../text/terms.ts";
import { contentFields, type DeadEnd, type EditableFields, type MergeRule } from "./fields.ts";
import { IMPORT_REASON } from "./kind.ts";
import type { MemoryRecord } from "./record.ts";
import type { RecordWriter } from "./writer.ts";

/** An addition that would overwrite something, and was not asked to. */
export class OverwriteError extends EvolverError {
  readonly pinned: boolean;

  /** `held` is what the record says now, by field. */
  constructor(record: MemoryRecord, held: Record<string, unknown>) {
    const quoted = Object.entries(held).map(([field, value]) => `${field} ${clip(JSON.stringify(value), 120)}`);
    const state = record.pinned ? "is pinned, and has" : "already has";
    super(
      "conflict",
      `${record.id} ${state} ${quoted.join(", ")}. Nothing was changed. Edit that record, or use the replace option.`,
    );
    this.pinned = record.pinned;
  }
}

export function forgottenError(): EvolverError {
  return new EvolverError("conflict", "That was forgotten here. Only a person can add it again.");
}

/** What makes two items of a list the same. */
const SAME_ITEM = { wordings: wordingKey, texts: String, commands: storedSteps.callKey };
const MAX_WORDINGS = 12;

/**
 * Pure. A record with all that a draft adds to it. Where the draft says something else than the record, that is an
 * `OverwriteError`, or with `replace` the draft holds.
 */
export function withAddition<T extends MemoryRecord>(old: T, draft: T, rules: EditableFields<T>, replace: boolean): T {
  const [known, given] = [old, draft] as [Record<string, unknown>, Record<string, unknown>];
  const next = { ...known };
  const overwritten: Record<string, unknown> = {};
  for (const [field, rule] of Object.entries(rules) as [string, MergeRule][]) {
    const [was, added] = [known[field], given[field]];
    if (rule === "kept" || isEmpty(added) || isDeepStrictEqual(added, was)) continue;
    if (rule === "one") {
      if (!isEmpty(was)) overwritten[field] = was;
      next[field] = added;
    } else if (rule === "dead ends") {
      const { all, reworded } = withDeadEnds(was as DeadEnd[], added as DeadEnd[]);
      if (reworded.length > 0) overwritten[field] = reworded;
      next[field] = all;
    } else next[field] = extended((was ?? []) as string[], added as string[], SAME_ITEM[rule]);
  }
  if (!replace && Object.keys(overwritten).length > 0) throw new OverwriteError(old, overwritten);
  return next as T;
}

function withDeadEnds(known: DeadEnd[], added: DeadEnd[]): { all: DeadEnd[]; reworded: DeadEnd[] } {
  const keyOf = ({ command }: DeadEnd): string => storedSteps.callKey(command);
  const reasons = new Map(added.map((deadEnd) => [keyOf(deadEnd), deadEnd.reason]));
  const updated = known.map((deadEnd) => ({ ...deadEnd, reason: reasons.get(keyOf(deadEnd)) || deadEnd.reason }));
  const reworded = known.filter(({ reason }, i) => reason !== "" && reason !== updated[i]?.reason);
  return { all: extended(updated, added, keyOf), reworded };
}

/** The wordings with one more. When there are too many, the first half stay, and the oldest of the rest goes. */
export function withWording(tasks: string[], task: string): string[] {
  if (tasks.includes(task) || tasks.map(wordingKey).includes(wordingKey(task))) return tasks;
  return [...(tasks.length < MAX_WORDINGS ? tasks : tasks.toSpliced(MAX_WORDINGS / 2, 1)), task];
}

/**
 * Merges an imported record into ours. What a person edited there replaces what was only learned here, and what a person
 * edited here stays. Two records that nobody edited are joined.
 */
export async function reviseByImport<T extends MemoryRecord>(
  writer: RecordWriter,
  ours: T,
  theirs: T,
  join: () => T,
): Promise<RecordChange | undefined> {
  const theirEdit = theirs.edited && (!ours.edited || theirs.updatedAt > ours.updatedAt);
  const next = theirEdit ? { ...ours, ...contentFields(theirs), edited: true } : ours.edited ? ours : join();
  return isDeepStrictEqual(contentFields(ours), contentFields(next))
    ? undefined
    : writer.revise(ours, next, IMPORT_REASON);
}

function isEmpty(value: unknown): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}

function extended<T>(list: T[], more: T[], keyOf: (item: T) => string): T[] {
  const keys = new Set(list.map(keyOf));
  return [...list, ...more.filter((item) => !keys.has(keyOf(item)) && keys.add(keyOf(item)))];
}
