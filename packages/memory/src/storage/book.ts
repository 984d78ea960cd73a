import { isDeepStrictEqual } from "node:util";
import type { Doc, Vector } from "@evolver/core";
import { hasDisplacedTrials } from "../evidence.ts";
import type { MemoryRecord, RecordKind } from "../records.ts";
import { contentOf, errorTerm, type Phrases, phrasesOf, wordingsOf } from "./content.ts";
import { tagFor } from "./keys.ts";
import type { Transaction } from "./transaction.ts";
import { blend } from "./vectors.ts";

/** Past this many, the learner's own old versions are dropped. A person's are kept. */
const KEPT_VERSIONS = 50;

export type Author = "learner" | "person" | "import";

export interface StoredRecord {
  record: MemoryRecord;
  phrases: Phrases;
  /** Who made this version. */
  by: Author;
}

/** Vectors made ahead of a transaction, by the text that they stand for. */
export interface Embeddings {
  space: string;
  vectors: Map<string, Float32Array>;
}

/** Counts of records, so that statistics need no scan. */
export interface Census {
  kinds: Partial<Record<RecordKind, number>>;
  /** How many vectors there are of each space and length. */
  spaces: { space: string; length: number; count: number }[];
}

export const RECORDS = "record/";
export const RECENT = "recent/";
/** What is left of a record that was forgotten or merged. */
export const GONE = "gone/";
export const CENSUS = "census";
export const historyPrefix = (id: string): string => `history/${id}/`;
export const historyKey = (id: string, version: number): string => historyPrefix(id) + String(version).padStart(8, "0");
export const hostTrialsPrefix = (id: string): string => `trials/${id}/`;
export const storedIn = (doc: Doc): StoredRecord => doc.data as unknown as StoredRecord;

const recentKey = (record: MemoryRecord): string => `${RECENT}${record.updatedAt}/${record.id}`;

/** Reads and writes records in a transaction, and keeps their history, terms, vectors and indexes in step. */
export class Book {
  readonly transaction: Transaction;
  readonly now: string;
  readonly #embeddings: Embeddings | undefined;

  constructor(transaction: Transaction, now: number, embeddings?: Embeddings) {
    this.transaction = transaction;
    this.now = new Date(now).toISOString();
    this.#embeddings = embeddings;
  }

  async get<T extends MemoryRecord = MemoryRecord>(id: string): Promise<T | undefined> {
    return (await this.transaction.get<StoredRecord>(RECORDS + id))?.record as T | undefined;
  }

  /** Changed content becomes a new version. It can share the vector of the record `like`. Returns it as stored. */
  async put<T extends MemoryRecord>(next: T, by: Author, like?: string): Promise<T> {
    const doc = await this.transaction.doc(RECORDS + next.id);
    const old = doc && storedIn(doc);
    const same = old !== undefined && isDeepStrictEqual(contentOf(old.record), contentOf(next));
    const record = old && !same ? { ...next, version: old.record.version + 1, updatedAt: this.now } : next;
    if (old && !same) await this.#archive(old);

    const phrases = same ? old.phrases : phrasesOf(record);
    const vector = (like && (await this.transaction.doc(RECORDS + like))?.vector) || this.#vectorOf(record, doc);
    const tags = tagsOf(record);
    if (!same || !isDeepStrictEqual(tagsOf(old.record), tags)) {
      if (old) await this.transaction.delete(recentKey(old.record));
      this.transaction.put(recentKey(record), { id: record.id }, { tags });
    }
    if (!old || doc?.vector?.space !== vector?.space || doc?.vector?.values.length !== vector?.values.length) {
      if (old) await this.#count(record, doc?.vector, -1);
      await this.#count(record, vector, 1);
    }
    const errors = "errors" in record ? record.errors.map(errorTerm) : [];
    const terms = [...new Set([...phrases.wordings, phrases.details, ...errors].join(" ").split(" "))].filter(Boolean);
    const stored: StoredRecord = { record, phrases, by: same ? old.by : by };
    this.transaction.put(RECORDS + record.id, stored, { tags: ownTags(record), terms, ...(vector && { vector }) });
    return record;
  }

  /** Replaces a stored record without making a version, for a change of form that leaves its meaning as it is. */
  async rewrite(record: MemoryRecord): Promise<void> {
    const doc = await this.transaction.doc(RECORDS + record.id);
    if (!doc) return;
    const { key, rev: _rev, data: _data, ...indexing } = doc;
    const stored = storedIn(doc);
    this.transaction.put(key, { ...stored, record, phrases: phrasesOf(record) }, indexing);
    await this.put(record, stored.by);
  }

  /** Removes it and its history. */
  async delete(id: string): Promise<void> {
    const doc = await this.transaction.doc(RECORDS + id);
    if (!doc) return;
    const { record } = storedIn(doc);
    for (let version = 1; version < record.version; version++) await this.transaction.delete(historyKey(id, version));
    const tried = "evidence" in record && hasDisplacedTrials(record.evidence);
    if (tried) await this.transaction.deleteAll(hostTrialsPrefix(id));
    await this.transaction.delete(recentKey(record));
    await this.transaction.delete(RECORDS + id);
    await this.#count(record, doc.vector, -1);
  }

  async #archive({ record, by }: StoredRecord): Promise<void> {
    this.transaction.put(historyKey(record.id, record.version), { record, by });
    if (record.version <= KEPT_VERSIONS) return;
    const oldest = historyKey(record.id, record.version - KEPT_VERSIONS);
    if ((await this.transaction.get<StoredRecord>(oldest))?.by === "learner") await this.transaction.delete(oldest);
  }

  /** The mean of its wordings' vectors. When that cannot be had, it has none until it is embedded again. */
  #vectorOf(record: MemoryRecord, doc: Doc | undefined): Vector | undefined {
    const wordings = wordingsOf(record);
    const before = doc ? wordingsOf(storedIn(doc).record) : [];
    const kept = wordings.filter((text) => before.includes(text));
    const unchanged = kept.length === wordings.length;
    const old = kept.length > 0 ? doc?.vector : undefined;
    if (!this.#embeddings) return old;
    const { space, vectors } = this.#embeddings;
    const known = (texts: string[]): [Float32Array, number][] =>
      texts.flatMap((text) => {
        const values = vectors.get(text);
        return values ? [[values, 1]] : [];
      });
    const all = known(wordings);
    const current = old?.space === space && all.every(([values]) => values.length === old.values.length);
    if (current && unchanged) return old;
    if (all.length === wordings.length) return blend(space, all) ?? old;
    if (!current) return old;
    return blend(space, [[old.values, kept.length], ...known(wordings.filter((text) => !before.includes(text)))]);
  }

  async #count(record: MemoryRecord, vector: Vector | undefined, change: 1 | -1): Promise<void> {
    const { kinds = {}, spaces = [] } = (await this.transaction.get<Census>(CENSUS)) ?? {};
    const own = spaces.find(({ space, length }) => space === vector?.space && length === vector.values.length);
    const counted = vector
      ? [{ space: vector.space, length: vector.values.length, count: (own?.count ?? 0) + change }]
      : [];
    this.transaction.put(CENSUS, {
      kinds: { ...kinds, [record.kind]: (kinds[record.kind] ?? 0) + change },
      spaces: [...spaces.filter((each) => each !== own), ...counted].filter(({ count }) => count > 0),
    } satisfies Census);
  }
}

/** How many records could have a vector of this space, and of this length if one is given, and do not. */
export function staleIn(census: Census | undefined, space: string, length?: number): number {
  const { lesson = 0, fact = 0, skill = 0, preference = 0 } = census?.kinds ?? {};
  const current =
    census?.spaces.filter((each) => each.space === space && each.length === (length ?? each.length)) ?? [];
  return lesson + fact + skill + preference - Math.max(0, ...current.map(({ count }) => count));
}

/** What a listing filters by. */
function tagsOf(record: MemoryRecord): string[] {
  return [
    tagFor("kind", record.kind),
    tagFor("pinned", String(record.pinned)),
    ...(record.edited ? [tagFor("edited", "true")] : []),
    ...("type" in record ? [tagFor("type", record.type)] : []),
  ];
}

/** What recall looks up without a search: the refusals on a host, and the fixes that worked there. */
function ownTags(record: MemoryRecord): string[] {
  if (record.kind === "preference" && record.host !== undefined) return [tagFor("refused-on", record.host)];
  if (record.kind !== "lesson") return [];
  const hosts = record.evidence.recent.flatMap(({ ok, host }) => (ok && host !== undefined ? [host] : []));
  return [...new Set(hosts)].map((host) => workedTag(host, record.type));
}

export function workedTag(host: string, type: string): string {
  return tagFor("worked", `${host} ${type}`);
}
