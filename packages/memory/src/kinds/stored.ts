import type { Doc } from "@evolver/core";
import { digest } from "../storage/keys.ts";
import type { DocumentTerms } from "../text/document-terms.ts";
import { withPresentFields } from "./present-fields.ts";
import type { MemoryRecord, RecordKind } from "./record.ts";

export const RECORDS = "record/";
export const RECENT = "recent/";
export const RECORD_COUNTS = "census";

export const recentKey = (record: MemoryRecord): string => `${RECENT}${record.updatedAt}/${record.id}`;

export const historyPrefix = (id: string): string => `history/${id}/`;

export const historyKey = (id: string, version: number): string => historyPrefix(id) + String(version).padStart(8, "0");

/** A record's doc or one of its history, in the present format. */
export function storedIn(doc: Doc): StoredRecord {
  const stored = doc.data as unknown as StoredRecord;
  const record = withPresentFields(stored.record);
  return record === stored.record ? stored : { ...stored, record };
}

export type Author = "learner" | "person" | "import";

/** A record's terms, kept beside it so that recall need not tokenise. Each string is terms joined by spaces. */
export interface Phrases {
  wordings: string[];
  /** From its commands, note and errors. They count for less. */
  details: string;
  /** By wording, where that came with commands of its own. */
  detailsByWording?: string[];
  /** For a runbook, or a skill that people wrote. */
  document?: DocumentTerms;
}

export interface StoredRecord {
  record: MemoryRecord;
  phrases: Phrases;
  /** Who made this version. */
  by: Author;
}

/** Counts of records, so that statistics need no scan. */
export interface RecordCounts {
  kinds: Partial<Record<RecordKind, number>>;
  /** How many vectors there are of each space and length. */
  spaces: { space: string; length: number; count: number }[];
}

/** The term by which a record is found for an error. */
export function errorTerm(signature: string): string {
  return `!${digest(signature)}`;
}
