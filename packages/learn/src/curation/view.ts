import { clip, EvolverError } from "@evolver/core";
import type { MemoryRecord } from "@evolver/memory";
import { appraise, type Book, isRecordId, titleOf } from "@evolver/memory/internal";
import type { RecordView } from "../api/curation.ts";

export function recordView(record: MemoryRecord, now: number): RecordView {
  return { ...record, title: clip(titleOf(record).replace(/\s+/g, " "), 200), ...appraise(record, now) };
}

export async function existing(book: Book, id: string): Promise<MemoryRecord> {
  const record = isRecordId(id) ? await book.get(id) : undefined;
  if (record) return record;
  throw new EvolverError("not_found", `There is no record ${clip(id, 80)}.`);
}
