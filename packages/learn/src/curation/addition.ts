import { isDeepStrictEqual } from "node:util";
import { clip, EvolverError } from "@evolver/core";
import type { DeadEnd, Lesson, MemoryRecord, Preference, Skill } from "@evolver/memory";
import { callKey } from "../runs/effect.ts";
import { wordingKey } from "../runs/identity.ts";

/** An addition that would overwrite something, and was not asked to. */
export class OverwriteError extends EvolverError {
  /** `held` is what the record says now, by field. */
  constructor(record: MemoryRecord, held: Record<string, unknown>) {
    const quoted = Object.entries(held).map(([field, value]) => `${field} ${clip(JSON.stringify(value), 120)}`);
    const state = record.pinned ? "is pinned, and has" : "already has";
    super(
      "conflict",
      `${record.id} ${state} ${quoted.join(", ")}. Nothing was changed. Edit that record, or use the replace option.`,
    );
  }
}

type Addable = Lesson | Skill | Preference;

/** The fields that hold one thing, so that a second value could only overwrite the first. */
const SINGLE = {
  lesson: ["note"],
  preference: ["reason"],
  skill: ["description", "commands", "instructions", "frontMatter"],
} as const;

/** The lists that an addition extends, with what makes two of their items the same. */
const LISTS = { tasks: wordingKey, errors: String, lookups: callKey, checks: callKey } as const;

/**
 * Pure. A record with all that a draft adds to it. Where the draft says something else than the record, that is an
 * `OverwriteError`, or with `replace` the draft holds.
 */
export function withAddition<T extends Addable>(old: T, draft: T, replace: boolean): T {
  const [known, given] = [old, draft] as [Record<string, unknown>, Record<string, unknown>];
  const next = { ...known };
  const overwritten: Record<string, unknown> = {};
  for (const field of SINGLE[old.kind]) {
    if (isEmpty(given[field]) || isDeepStrictEqual(given[field], known[field])) continue;
    if (!isEmpty(known[field])) overwritten[field] = known[field];
    next[field] = given[field];
  }
  for (const [field, keyOf] of Object.entries(LISTS)) {
    if (field in known) next[field] = extended(known[field] as string[], given[field] as string[], keyOf);
  }
  if (old.kind !== "preference" && draft.kind !== "preference") {
    const reasons = new Map(draft.avoid.map(({ command, reason }) => [callKey(command), reason]));
    const reasonFor = ({ command, reason }: DeadEnd): string => reasons.get(callKey(command)) || reason;
    const reworded = old.avoid.filter((deadEnd) => deadEnd.reason !== "" && reasonFor(deadEnd) !== deadEnd.reason);
    if (reworded.length > 0) overwritten.avoid = reworded;
    const avoid = old.avoid.map((deadEnd) => ({ ...deadEnd, reason: reasonFor(deadEnd) }));
    next.avoid = extended(avoid, draft.avoid, ({ command }) => callKey(command));
  }
  if (!replace && Object.keys(overwritten).length > 0) throw new OverwriteError(old, overwritten);
  return next as T;
}

function isEmpty(value: unknown): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}

function extended<T>(list: T[], more: T[], keyOf: (item: T) => string): T[] {
  const keys = new Set(list.map(keyOf));
  return [...list, ...more.filter((item) => !keys.has(keyOf(item)) && keys.add(keyOf(item)))];
}
