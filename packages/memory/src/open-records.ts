import {
  type Embedder,
  type LessonPlan,
  messageOf,
  type PlannedCall,
  type PlanRequest,
  type RecallRequest,
  type RuledOut,
  type Store,
  type WarningEvent,
  withDeadline,
} from "@evolver/core";
import { redact } from "@evolver/redact";
import { planLesson } from "./apply/plan-lesson.ts";
import { storageOf } from "./curation/commit.ts";
import type { MemoryContext } from "./curation/context.ts";
import { curationOf } from "./curation/curation.ts";
import { mergeDuplicates } from "./curation/duplicates.ts";
import { embedMissing } from "./curation/embed-missing.ts";
import { finishErasures, resetScope } from "./curation/erasure.ts";
import type { RecordLine } from "./curation/export.ts";
import { exportLines } from "./curation/export.ts";
import { prepareLine } from "./curation/import.ts";
import type { Learner, ScopeStorage } from "./curation/learner.ts";
import { PROPOSALS } from "./curation/proposals.ts";
import { TransactionWriter } from "./curation/record-writer.ts";
import { type ReembedOptions, reembed } from "./curation/reembed.ts";
import type { Curation } from "./curation/types.ts";
import { RECORD_KINDS, staleIn } from "./kinds/index.ts";
import type { Lesson } from "./kinds/lesson/schema.ts";
import type { Rule } from "./kinds/preference/rules.ts";
import type { RecordKind } from "./kinds/record.ts";
import { RECORD_COUNTS, type RecordCounts } from "./kinds/stored.ts";
import { DEFAULT_LIMITS, type RecallLimits } from "./limits.ts";
import { type Ranker, rank } from "./recall/rank.ts";
import { type Recalled, recalled } from "./recall/recalled.ts";
import { Recaller } from "./recall/recaller.ts";
import { ruledOutIn } from "./recall/ruled-out.ts";
import { Documents } from "./storage/documents.ts";
import { type Embeddings, embedTexts } from "./storage/embed.ts";
import { Transaction, transact } from "./storage/transaction.ts";
import { memoryStore } from "./stores/memory.ts";
import { upgradeScope } from "./upgrade/scope.ts";

/** Whoever asks for `reembed` is willing to wait, even for a server that first has to load its model. */
const REEMBED_TIMEOUT_MS = 120_000;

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

/** One scope's records, as a learner uses them. Nothing is opened until the first call. */
export interface Records extends ScopeStorage {
  /** What people do with records. */
  curation: Curation;
  /** `type` is the request's task type. Records of that type rank a little higher. */
  find(request: RecallRequest, type?: string): Promise<Recalled>;
  /** The lessons that are most like a task, best first. It uses the index alone, so its cost hardly grows. */
  nearestLessons(task: string, limit: number): Promise<Lesson[]>;
  ruledOut(call: PlannedCall): Promise<RuledOut[]>;
  /** The rules that hold at the request's place, those nearest to its task first. */
  rulesAt(request: RecallRequest): Promise<Rule[]>;
  planLesson(request: PlanRequest): Promise<LessonPlan>;
  /** Vectors for a commit. A fault gives a warning and no vectors. */
  embed(texts: string[], signal?: AbortSignal): Promise<Embeddings | undefined>;
  /** A transaction for the learner's own documents. Unlike `commit`, it is not repeated after a conflict. */
  begin(): Transaction;
  counts(): Promise<{
    records: Record<RecordKind, number>;
    proposals: number;
    embeddings?: { space: string; stale: number };
  }>;
  export(): AsyncIterable<RecordLine>;
  /** Redacts and validates a line for `Commit.import`, and gives its texts to embed. */
  prepareImport(line: RecordLine): { line: RecordLine; texts: string[] };
  reembed(options?: ReembedOptions): Promise<{ embedded: number }>;
  /** Finishes a failed erasure, makes missing vectors, and merges lessons that hold one fix. Returns how many merged. */
  cleanUp(): Promise<number>;
  /** Deletes every document of the scope, starting with those under the prefix `first`. */
  reset(first: string): Promise<void>;
}

export function openRecords(
  options: MemoryOptions & { onWarning(warning: WarningEvent): void },
  learner: Learner,
): Records {
  return recordsIn(openScope(options, learner), options);
}

export function openScope(
  options: MemoryOptions & { onWarning?(warning: WarningEvent): void },
  learner?: Learner,
): MemoryContext {
  const { embedder, now = Date.now, redact: clean = redact, onWarning: warn = () => {} } = options;
  const timely = embedder && withDeadline(embedder);
  const contextOf = (documents: Documents): MemoryContext => ({
    documents,
    learner,
    write: (change, embeddings) =>
      transact(documents, (transaction) => change(new TransactionWriter(transaction, now(), embeddings))),
    embed: (texts, signal) => embedTexts(timely, texts, warn, signal),
    embedder: timely,
    redact: clean,
    warn,
    now,
  });
  return contextOf(
    new Documents(options.store ?? memoryStore(), options.scope ?? "default", async (opened, oldestFormat) => {
      await upgradeScope(contextOf(opened), oldestFormat);
      // A warning, since a full disk must not keep an agent from the memory that helps to free it.
      await finishErasures(contextOf(opened)).catch((error: unknown) =>
        warn({ type: "warning", code: "erasure_unfinished", message: messageOf(error) }),
      );
    }),
  );
}

export function recordsIn(context: MemoryContext, options: MemoryOptions): Records {
  const { documents } = context;
  const { embedder } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const recaller = new Recaller({ ...context, rank: options.rank ?? rank, limits });
  const curation = curationOf(context, recaller);
  return {
    ...storageOf(context),
    curation,
    planLesson: (request) => planLesson(curation, context.documents, request),
    find: async (request, type) => recalled(await recaller.find(request, type), request, limits),
    async nearestLessons(task, limit) {
      const matches = await recaller.search(task);
      return matches
        .flatMap(({ record }) => (record.kind === "lesson" && !record.overruled ? [record] : []))
        .slice(0, limit);
    },
    rulesAt: (request) => recaller.rulesAt(request),
    ruledOut: (call) => ruledOutIn(documents, call),
    embed: context.embed,
    begin: () => new Transaction(documents),
    async counts() {
      const [counts, proposals] = await Promise.all([
        documents.data<RecordCounts>(RECORD_COUNTS),
        documents.count(PROPOSALS),
      ]);
      const records = RECORD_KINDS.map((kind) => [kind, counts?.kinds[kind] ?? 0]);
      return {
        records: Object.fromEntries(records),
        proposals,
        embeddings: embedder && { space: embedder.space, stale: staleIn(counts, embedder.space) },
      };
    },
    export: () => exportLines(documents),
    prepareImport: (line) => prepareLine(line, context.redact),
    reembed: (progress) =>
      reembed({ ...context, embedder: embedder && withDeadline(embedder, REEMBED_TIMEOUT_MS) }, progress),
    async cleanUp() {
      await finishErasures(context);
      await embedMissing(context);
      return mergeDuplicates(context);
    },
    reset: (first) => resetScope(context, first),
  };
}
