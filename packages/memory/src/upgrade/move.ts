import type { MemoryRecord } from "../kinds/record.ts";
import { historyKey, historyPrefix, RECORDS, type StoredRecord, storedIn } from "../kinds/stored.ts";
import { redirect } from "../kinds/tombstones.ts";
import type { RecordWriter } from "../kinds/writer.ts";

/**
 * Stores `next` in place of the record `id`, and of any record that has its id already. All the versions of both become
 * its history, and the old id goes on naming it.
 */
export async function moveRecord(writer: RecordWriter, id: string, next: MemoryRecord): Promise<void> {
  const { transaction } = writer;
  const moved = await transaction.get<StoredRecord>(RECORDS + id);
  const held = await transaction.get<StoredRecord>(RECORDS + next.id);
  if (!moved) return;
  const history: StoredRecord[] = [];
  for await (const doc of transaction.each(historyPrefix(id))) history.push(storedIn(doc));
  history.sort((a, b) => a.record.version - b.record.version);

  let version = held?.record.version ?? 1;
  for (const { record, by } of held ? [held, ...history, moved] : history) {
    transaction.put(historyKey(next.id, version), { record: { ...record, id: next.id, version }, by });
    version++;
  }
  await writer.delete(id);
  if (held)
    await writer.rewrite({
      ...next,
      version,
      updatedAt: held.record.updatedAt,
      pinned: held.record.pinned,
      edited: held.record.edited,
    });
  const stored = (await writer.get(next.id)) ?? next;
  await writer.put({ ...stored, version, pinned: next.pinned, edited: next.edited }, moved.by);
  await redirect(writer, id, next.id);
}
