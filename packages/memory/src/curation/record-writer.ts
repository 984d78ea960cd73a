import { isDeepStrictEqual } from "node:util";
import type { Doc, RecordChange, Vector } from "@evolver/core";
import { hostTrialsPrefix } from "../evidence/host-trials.ts";
import { hasDisplacedTrials } from "../evidence/trials.ts";
import { kindOf, saysTheSame, wordingsOf } from "../kinds/index.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import {
  type Author,
  errorTerm,
  historyKey,
  type Phrases,
  RECORD_COUNTS,
  RECORDS,
  type RecordCounts,
  recentKey,
  type StoredRecord,
  storedIn,
} from "../kinds/stored.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import type { Embeddings } from "../storage/embed.ts";
import { tagFor } from "../storage/keys.ts";
import type { Transaction } from "../storage/transaction.ts";
import { blend } from "../storage/vectors.ts";
import { documentTermsOf, indexTermsOf } from "../text/document-terms.ts";
import { termsOf } from "../text/terms.ts";
import { saveEdit } from "./edit.ts";
import { reviseOrPropose } from "./proposals.ts";

/** Past this many, the learner's own old versions are dropped. A person's are kept. */
const KEPT_VERSIONS = 50;

/** Keeps each record's history, terms, vector and indexes in step with it. */
export class TransactionWriter implements RecordWriter {
  readonly transaction: Transaction;
  readonly now: string;
  readonly #embeddings: Embeddings | undefined;

  constructor(transaction: Transaction, now: number, embeddings?: Embeddings) {
    this.transaction = transaction;
    this.now = new Date(now).toISOString();
    this.#embeddings = embeddings;
  }

  async get<T extends MemoryRecord = MemoryRecord>(id: string): Promise<T | undefined> {
    const doc = await this.transaction.doc(RECORDS + id);
    return doc && (storedIn(doc).record as T);
  }

  async put<T extends MemoryRecord>(next: T, by: Author, like?: string): Promise<T> {
    const doc = await this.transaction.doc(RECORDS + next.id);
    const old = doc && storedIn(doc);
    const same = old !== undefined && saysTheSame(old.record, next);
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
    const own = [...new Set([...phrases.wordings, phrases.details, ...errors].join(" ").split(" "))].filter(Boolean);
    const terms = [
      ...(record.kind === "runbook" ? [] : own),
      ...(phrases.document ? indexTermsOf(phrases.document) : []),
    ];
    const stored: StoredRecord = { record, phrases, by: same ? old.by : by };
    this.transaction.put(RECORDS + record.id, stored, {
      tags: kindOf(record).tags?.(record) ?? [],
      terms,
      ...(vector && { vector }),
    });
    if (!same) await kindOf(record).index?.(this, record);
    return record;
  }

  revise<T extends MemoryRecord>(
    old: T | undefined,
    next: T,
    reason: string = "",
    like?: string,
  ): Promise<RecordChange> {
    return reviseOrPropose(this, old, next, reason, like);
  }

  saveEdit<T extends MemoryRecord>(old: T, next: T, by: Author = "person"): Promise<T> {
    return saveEdit(this, old, next, by);
  }

  async rewrite(record: MemoryRecord): Promise<void> {
    const doc = await this.transaction.doc(RECORDS + record.id);
    if (!doc) return;
    const { key, rev: _rev, data: _data, ...indexing } = doc;
    const stored = storedIn(doc);
    this.transaction.put(key, { ...stored, record, phrases: phrasesOf(record) }, indexing);
    await this.put(record, stored.by);
  }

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

  /**
   * The mean of its wordings' vectors. If some are missing it keeps its old vector, or has none until it is embedded
   * again.
   */
  #vectorOf(record: MemoryRecord, doc: Doc | undefined): Vector | undefined {
    const wordings = wordingsOf(record);
    const before = doc ? wordingsOf(storedIn(doc).record) : [];
    const kept = wordings.filter((text) => before.includes(text));
    const unchanged = kept.length === wordings.length;
    const old = kept.length > 0 ? doc?.vector : undefined;
    if (!this.#embeddings) return old;
    if (this.#embeddings.failed) return unchanged ? old : undefined;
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
    const { kinds = {}, spaces = [] } = (await this.transaction.get<RecordCounts>(RECORD_COUNTS)) ?? {};
    const own = spaces.find(({ space, length }) => space === vector?.space && length === vector.values.length);
    const counted = vector
      ? [{ space: vector.space, length: vector.values.length, count: (own?.count ?? 0) + change }]
      : [];
    this.transaction.put(RECORD_COUNTS, {
      kinds: { ...kinds, [record.kind]: (kinds[record.kind] ?? 0) + change },
      spaces: [...spaces.filter((each) => each !== own), ...counted].filter(({ count }) => count > 0),
    } satisfies RecordCounts);
  }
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

function phrasesOf(record: MemoryRecord): Phrases {
  const detailsOf = (wording?: string): string =>
    termsOf((kindOf(record).details?.(record, wording) ?? []).join("\n"))
      .slice(0, 40)
      .join(" ");
  const [wordings, details] = [wordingsOf(record), detailsOf()];
  const byWording = wordings.map(detailsOf);
  const document = kindOf(record).document?.(record);
  return {
    wordings: wordings.map((text) => termsOf(text).join(" ")),
    details,
    ...(byWording.some((own) => own !== details) && { detailsByWording: byWording }),
    ...(document && { document: documentTermsOf(document) }),
  };
}
