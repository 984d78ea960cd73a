import { canonicalHost, type Labels, labelsSchema, parseInput } from "@evolver/core";
import { evidenceOn } from "../evidence/host-trials.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import { RECORDS, type StoredRecord, storedIn } from "../kinds/stored.ts";
import type { Documents } from "../storage/documents.ts";
import type { RecordFilter } from "./types.ts";

export function recordFilter(documents: Documents, filter: RecordFilter): (record: MemoryRecord) => Promise<boolean> {
  const { kind, type, pinned } = filter;
  const host = filter.host ? canonicalHost(filter.host) : undefined;
  const labels = parseInput(labelsSchema, filter.labels ?? {}, "labels");
  const wanted = Object.entries(labels);
  return async (record) => {
    if ((kind && record.kind !== kind) || (pinned !== undefined && record.pinned !== pinned)) return false;
    if (type && !("type" in record && record.type === type)) return false;
    if (host === undefined && wanted.length === 0) return true;
    // A distilled skill has its lesson's evidence.
    const owner = (record.kind === "skill" && record.lesson) || record.id;
    const evidence = "evidence" in record && (await evidenceOn(documents, owner, record.evidence, { host, labels }));
    const places = [placeOf(record), ...(evidence ? evidence.recent : [])];
    return (
      (host === undefined || places.some((place) => place.host === host)) &&
      wanted.every(([name, value]) => places.some((place) => place.labels?.[name] === value))
    );
  };
}

/** Where a record itself says that it holds. */
function placeOf(record: MemoryRecord): { host?: string; labels?: Partial<Labels> } {
  if (record.kind === "host") return { host: record.name };
  if (record.kind === "fact") return { host: record.host, labels: { user: record.user, repo: record.repo } };
  if (record.kind === "preference") return { host: record.host, labels: { repo: record.repo, ...record.labels } };
  return record.kind === "lesson" ? record : {};
}

/** Reads every record of the filter's kind, and yields those that pass. */
export async function* filteredRecords(documents: Documents, filter: RecordFilter): AsyncGenerator<StoredRecord> {
  const passes = recordFilter(documents, filter);
  for await (const doc of documents.scan({ prefix: filter.kind ? `${RECORDS}${filter.kind}-` : RECORDS })) {
    const stored = storedIn(doc);
    if (await passes(stored.record)) yield stored;
  }
}
