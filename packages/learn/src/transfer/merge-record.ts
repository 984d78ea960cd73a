import { isDeepStrictEqual } from "node:util";
import type { Fact, Host, Lesson, MemoryRecord, Preference } from "@evolver/memory";
import { type Book, contentOf, historyKey, mergedHost, noEvidence } from "@evolver/memory/internal";
import { applyFact, valueDigest } from "../apply/facts.ts";
import { goneOf } from "../apply/gone.ts";
import { merged, withWording } from "../apply/lessons.ts";
import { revise } from "../apply/revise.ts";
import type { LineOf } from "./format.ts";

const REASON = "An imported memory says otherwise.";

/** Takes in a record's content. Its evidence comes with the episodes. Returns whether anything changed. */
export async function mergeRecord(book: Book, { record, by, history }: LineOf<"record">): Promise<boolean> {
  const old = await book.get(record.id);
  if (!old) {
    const gone = await goneOf(book, record.id);
    if (gone && (record.kind !== "fact" || gone.values?.includes(valueDigest(record.value)))) return false;
    for (const earlier of history.filter(
      (each) => each.record.id === record.id && each.record.version < record.version,
    )) {
      book.transaction.put(historyKey(record.id, earlier.record.version), earlier);
    }
    await book.put("evidence" in record ? { ...record, evidence: noEvidence() } : record, by);
    return true;
  }
  if (old.kind !== record.kind) return false;
  if (record.kind === "fact") {
    if (record.confirmedAt <= (old as Fact).confirmedAt) return false;
    const earlierValues = history.flatMap((each) => (each.record.kind === "fact" ? [each.record.value] : []));
    const change = await applyFact(book, { ...record, earlierValues }, "import");
    return change !== "forgotten" && change.change !== "confirmed";
  }
  const next = joined(old, record);
  if (isDeepStrictEqual(contentOf(old), contentOf(next)) && record.kind !== "host") return false;
  return (await revise(book, old, next, REASON)).change !== "confirmed";
}

/** Pure. What a person edited there replaces what was only learned here; otherwise the two add up. */
function joined(old: MemoryRecord, theirs: MemoryRecord): MemoryRecord {
  if (theirs.kind === "host") return mergedHost(old as Host, theirs);
  if (theirs.edited && (!old.edited || theirs.updatedAt > old.updatedAt))
    return { ...old, ...contentOf(theirs), edited: true } as MemoryRecord;
  if (old.edited) return old;
  if (theirs.kind === "lesson") {
    const own = old as Lesson;
    // With no room left, taking in theirs would push out ours, and again at each import.
    const grown = theirs.tasks.reduce((known, task) => merged(known, theirs, task, null), own);
    const keepsOwn = <T>(after: T[], before: T[]): T[] =>
      before.every((each) => after.includes(each)) ? after : before;
    return { ...grown, tasks: keepsOwn(grown.tasks, own.tasks), avoid: keepsOwn(grown.avoid, own.avoid) };
  }
  if (theirs.kind !== "preference") return old;
  const own = old as Preference;
  const latest = theirs.confirmedAt > own.confirmedAt ? theirs : own;
  return {
    ...own,
    reason: latest.reason,
    confirmedAt: latest.confirmedAt,
    tasks: theirs.tasks.reduce(withWording, own.tasks),
  };
}
