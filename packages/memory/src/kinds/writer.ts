import type { ChangeReason, RecordChange } from "@evolver/core";
import type { Transaction } from "../storage/transaction.ts";
import type { MemoryRecord } from "./record.ts";
import type { Author } from "./stored.ts";

/** Reads and writes records within one transaction. */
export interface RecordWriter {
  readonly transaction: Transaction;
  /** The time of the transaction. */
  readonly now: string;
  get<T extends MemoryRecord = MemoryRecord>(id: string): Promise<T | undefined>;
  /** Changed content becomes a new version. It can share the vector of the record `like`. Returns it as stored. */
  put<T extends MemoryRecord>(next: T, by: Author, like?: string): Promise<T>;
  /** Stores what was learned. If a person pinned or edited the record, the change waits as a proposal instead. */
  revise<T extends MemoryRecord>(
    old: T | undefined,
    next: T,
    reason?: ChangeReason,
    like?: string,
  ): Promise<RecordChange>;
  /** Stores a person's version of a record. */
  saveEdit<T extends MemoryRecord>(old: T, next: T, by?: Author): Promise<T>;
  /** Replaces a stored record without making a version, for a change of form that leaves its meaning as it is. */
  rewrite(record: MemoryRecord): Promise<void>;
  /** Removes it and its history. */
  delete(id: string): Promise<void>;
}
