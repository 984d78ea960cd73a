import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Doc, EvolverError, type Json, type Write } from "@evolver/core";
import type { Documents } from "./documents.ts";

const GIVE_UP_MS = 30_000;

type Indexing = Partial<Pick<Doc, "tags" | "terms" | "vector">>;

/** Changes that are committed together, provided that no doc they replace has changed since it was read. */
export class Transaction {
  readonly #documents: Documents;
  readonly #stored = new Map<string, Doc | undefined>();
  readonly #reads = new Map<string, Promise<unknown>>();
  readonly #changed = new Map<string, Doc | null>();

  constructor(documents: Documents) {
    this.#documents = documents;
  }

  /** Counts a doc that was listed or written just now as read, which saves reading it again. */
  know(doc: Doc): void {
    this.#stored.set(doc.key, doc);
  }

  async doc(key: string): Promise<Doc | undefined> {
    if (this.#changed.has(key)) return this.#changed.get(key) ?? undefined;
    if (!this.#stored.has(key)) await this.#read(key);
    return this.#stored.get(key);
  }

  /** Reads docs at the same time, which spares a remote store a round trip for each. */
  async load(keys: string[]): Promise<void> {
    await Promise.all([...new Set(keys)].map((key) => this.doc(key)));
  }

  async get<T>(key: string): Promise<T | undefined> {
    return (await this.doc(key))?.data as T | undefined;
  }

  /**
   * The docs under a prefix that have all the tags, with this transaction's own changes, in no set order. Listing a doc
   * does not count as reading it: read it before you change it.
   */
  async *each(prefix: string, tags: string[] = []): AsyncGenerator<Doc> {
    const changed = new Map(this.#changed);
    for await (const doc of this.#documents.each({ prefix, tags })) if (!changed.has(doc.key)) yield doc;
    for (const doc of changed.values())
      if (doc?.key.startsWith(prefix) && tags.every((tag) => doc.tags.includes(tag))) yield doc;
  }

  /** A key that was not read is taken to be absent. */
  put(key: string, data: object, indexing: Indexing = {}): Doc {
    const doc = { key, rev: randomUUID(), tags: [], ...indexing, data: data as Json };
    this.#changed.set(key, doc);
    return doc;
  }

  /** Like `put`, whether or not the key exists. */
  async set(key: string, data: object, indexing?: Indexing): Promise<void> {
    await this.doc(key);
    this.put(key, data, indexing);
  }

  async delete(key: string): Promise<void> {
    if (!(await this.doc(key))) return;
    if (this.#stored.get(key)) this.#changed.set(key, null);
    else this.#changed.delete(key);
  }

  async deleteAll(prefix: string): Promise<void> {
    for await (const { key } of this.each(prefix)) await this.delete(key);
  }

  keysRead(): string[] {
    return [...this.#stored.keys()];
  }

  async commit(): Promise<boolean> {
    const writes = [...this.#changed].map(
      ([key, doc]): Write => ({ key, expect: this.#stored.get(key)?.rev ?? null, doc }),
    );
    return writes.length === 0 || this.#documents.commit(writes);
  }

  /** Callers that ask at the same time share one read, and so see one revision. */
  #read(key: string): Promise<unknown> {
    const read = this.#reads.get(key) ?? this.#documents.get(key).then((doc) => this.#stored.set(key, doc));
    this.#reads.set(key, read);
    return read;
  }
}

/** Runs `change` and commits it, again from fresh reads for as long as another writer gets there first. */
export async function transact<T>(documents: Documents, change: (transaction: Transaction) => Promise<T>): Promise<T> {
  const deadline = performance.now() + GIVE_UP_MS;
  let read: string[] = [];
  for (let attempt = 0; ; attempt++) {
    const transaction = new Transaction(documents);
    // A retry needs much the same docs. Reading them together makes it faster, and so less likely to conflict again.
    await transaction.load(read);
    const result = await change(transaction);
    if (await transaction.commit()) return result;
    read = transaction.keysRead();
    if (performance.now() > deadline) {
      throw new EvolverError("store_busy", "Other writers kept changing the same records for 30 s. Try again.");
    }
    await sleep(Math.random() * Math.min(100, 2 ** attempt));
  }
}
