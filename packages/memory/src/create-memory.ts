import type { Embedder, Recall, RecallRequest, Store, WarningEvent } from "@evolver/core";
import { redact } from "@evolver/redact";
import { renderRecall } from "./recall/context.ts";
import { type Ranker, rank } from "./recall/rank.ts";
import { Recaller } from "./recall/recaller.ts";
import { DEFAULT_LIMITS, type RecallLimits } from "./recall/select.ts";
import { isRecordId, type MemoryRecord } from "./records.ts";
import { Book, RECORDS, storedIn } from "./storage/book.ts";
import { wordingsOf } from "./storage/content.ts";
import { hostId, newRecord, parseRecord, type RecordDraft } from "./storage/drafts.ts";
import { embedTexts } from "./storage/embed.ts";
import { digest } from "./storage/keys.ts";
import { Scoped } from "./storage/scoped.ts";
import { transact } from "./storage/transaction.ts";
import { memoryStore } from "./stores/index.ts";
import { mapStrings } from "./text/map-strings.ts";
import { upgradeScope } from "./upgrade/scope.ts";

export interface MemoryOptions {
  /** In memory by default. */
  store?: Store;
  /** A tenant's name. Scopes in one store share nothing. */
  scope?: string;
  /** Without one, recall uses keywords. */
  embedder?: Embedder;
  rank?: Ranker;
  limits?: Partial<RecallLimits>;
  /** Applied to every string before it is stored or embedded. */
  redact?(text: string): string;
  /** Milliseconds since 1970. */
  now?(): number;
}

/** Records and recall, without learning. */
export interface RecordMemory {
  /** Fills in what the draft leaves out. With the id of a stored record, it becomes that record's next version. */
  put(draft: RecordDraft): Promise<MemoryRecord>;
  get(id: string): Promise<MemoryRecord | undefined>;
  delete(id: string): Promise<void>;
  recall(request: RecallRequest): Promise<Recall>;
}

export function createMemory(options: MemoryOptions & { onWarning?(warning: WarningEvent): void } = {}): RecordMemory {
  const { embedder, now = Date.now, redact: clean = redact, onWarning: warn = () => {} } = options;
  const scoped = new Scoped(
    options.store ?? memoryStore(),
    options.scope ?? "default",
    async (opened, oldestFormat) => {
      if (oldestFormat < 2) await upgradeScope(opened, [], now(), warn);
    },
  );
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const recaller = new Recaller({ scoped, embedder, rank: options.rank ?? rank, limits, redact: clean, now, warn });

  return {
    async put(given) {
      const draft = mapStrings(given, clean);
      const id =
        draft.kind === "host"
          ? hostId(draft.name ?? "")
          : (draft.id ?? `${draft.kind}-${digest(JSON.stringify(draft))}`);
      const record = parseRecord(newRecord({ edited: true, ...draft, id }, new Date(now()).toISOString()));
      const embeddings = await embedTexts(embedder, wordingsOf(record), warn);
      return transact(scoped, async (transaction) => {
        const book = new Book(transaction, now(), embeddings);
        const { version, createdAt, updatedAt } = (await book.get(id)) ?? record;
        return book.put({ ...record, version, createdAt, updatedAt }, "person");
      });
    },
    async get(id) {
      const doc = isRecordId(id) ? await scoped.get(RECORDS + id) : undefined;
      return doc && storedIn(doc).record;
    },
    async delete(id) {
      if (isRecordId(id)) await transact(scoped, (transaction) => new Book(transaction, now()).delete(id));
    },
    async recall(request) {
      return renderRecall(await recaller.find(request), request, limits);
    },
  };
}
