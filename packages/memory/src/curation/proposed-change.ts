import { isDeepStrictEqual } from "node:util";
import type { DeadEnd } from "../kinds/fields.ts";
import type { MemoryRecord, RecordPatch } from "../kinds/record.ts";
import { mergeLists } from "./merge-lists.ts";
import type { ProposedChange } from "./types.ts";

/** Lists whose order means nothing, so that two changes to one of them can both be applied. */
const UNORDERED = ["tasks", "errors", "avoid"];

const keyOf = (item: string | DeadEnd): string =>
  typeof item === "string" ? item : JSON.stringify([item.command, item.reason]);

/** Pure. The change as a patch for the record as it is now. undefined when what it would change has changed since. */
export function patchFor(record: MemoryRecord, { before, patch }: ProposedChange): RecordPatch | undefined {
  const fields = (Object.keys(patch) as (keyof RecordPatch)[]).map((field) => {
    const [was, would, now] = [before[field], patch[field], valueIn(record, field)];
    if (isDeepStrictEqual(now, was) || isDeepStrictEqual(now, would)) return [field, would];
    const mergeable = UNORDERED.includes(field) && Array.isArray(was) && Array.isArray(would) && Array.isArray(now);
    return [field, mergeable ? mergeLists<string | DeadEnd>(was, would, now, keyOf) : undefined];
  });
  return fields.every(([, value]) => value !== undefined) ? Object.fromEntries(fields) : undefined;
}

/** Pure. Whether the record already says all that the change proposes. */
export function isFulfilled(record: MemoryRecord, change: ProposedChange): boolean {
  const patch = patchFor(record, change);
  const present = Object.keys(change.patch).map((field) => [field, valueIn(record, field as keyof RecordPatch)]);
  return patch !== undefined && isSameChange(patch, Object.fromEntries(present));
}

/** Pure. Whether two patches give the same record, but for the order of lists in which order means nothing. */
export function isSameChange(a: RecordPatch, b: RecordPatch): boolean {
  const sorted = (patch: RecordPatch): unknown =>
    Object.fromEntries(
      Object.entries(patch).map(([field, value]) => [
        field,
        UNORDERED.includes(field) && Array.isArray(value) ? value.map(keyOf).sort() : value,
      ]),
    );
  return isDeepStrictEqual(sorted(a), sorted(b));
}

/** A proposal writes an absent field as "". */
function valueIn(record: MemoryRecord, field: keyof RecordPatch): RecordPatch[keyof RecordPatch] {
  return (record as RecordPatch)[field] ?? "";
}
