// The interface between memory and a learner, such as @evolver/learn. Memory owns the records. The learner owns runs,
// and keeps them as documents of its own in the same scope, so that one commit can change both.

import type { RecordChange } from "@evolver/core";
import type { Trial } from "../evidence/trials.ts";
import type { Run } from "../kinds/kind.ts";
import type { Lesson, LessonDraft } from "../kinds/lesson/schema.ts";
import type { MemoryRecord, RecordFinding } from "../kinds/record.ts";
import type { Documents } from "../storage/documents.ts";
import type { Embeddings } from "../storage/embed.ts";
import type { Transaction } from "../storage/transaction.ts";
import type { RecordLine } from "./export.ts";
import type { Proposal, ProposedChange } from "./types.ts";

/** One run's trial of a lesson, skill or runbook. `fix` says which commands the record had, since a person may correct them. */
export interface RecordTrial {
  record: string;
  fix?: string;
  host?: string;
  /** A sketch of the slots' values that the task named. */
  values?: string;
  ok: boolean | null;
}

/** A run as evidence. The learner keeps it, so that it can take the trials back. */
export interface CountedRun extends Pick<Trial, "at" | "order" | "efficiency" | "labels"> {
  id: string;
  learnedAt: string;
  outcome: Pick<Trial, "source">;
  trials: RecordTrial[];
}

export interface Learned {
  changes: RecordChange[];
  /** Not counted yet: pass them to `addTrials`. */
  trials: RecordTrial[];
  /** The id of the run's own lesson. */
  lesson?: string;
  /** The run repeats something that was forgotten. */
  forgotten: boolean;
}

/** Changes that are stored together or not at all. */
export interface Commit {
  readonly now: string;
  /** For the learner's own documents. */
  readonly transaction: Transaction;
  /** The record that an id names, also after it was merged into another. */
  get(id: string): Promise<MemoryRecord | undefined>;
  /** The id that a record has now, or had when it was forgotten. */
  currentId(id: string): Promise<string>;
  isForgotten(id: string): Promise<boolean>;
  /** The lesson that a run would go into, unless the run would draft it anew. */
  knownLesson(draft: LessonDraft, run: Pick<Run, "task" | "host" | "labels" | "pass">): Promise<Lesson | undefined>;
  /** Reads ahead what `learn` will probably need, which spares a remote store its round trips. */
  prefetch(run: Pick<Run, "task" | "labels">, findings: RecordFinding[]): Promise<void>;
  /** Merges one run's findings into the records. */
  learn(run: Run, findings: RecordFinding[]): Promise<Learned>;
  addTrials(run: CountedRun): Promise<void>;
  removeTrials(run: CountedRun): Promise<void>;
  /** After `removeTrials`, deletes the lessons that only this run supported. The id of its own then names `heir`. */
  dropUnsupported(run: CountedRun, heir?: string): Promise<void>;
  /** Brings a lesson's skill up to date. If it has none, `newName` makes one. */
  updateSkill(lessonId: string, newName?: string): Promise<RecordChange | undefined>;
  /** false when the same is waiting already, or was rejected. */
  propose(proposal: Proposal): Promise<boolean>;
  /**
   * Merges a line of another memory's export, without its evidence. Returns whether a record changed. `ids` collects
   * the id that each imported record has here: pass the same map for every line of one import. With `addOnly`, a
   * record that the line would overwrite is `kept` as it is.
   */
  import(line: RecordLine, ids: Map<string, string>, addOnly?: boolean): Promise<boolean | "kept">;
}

export interface ScopeStorage {
  documents: Documents;
  /** Runs `change` and commits it, again from fresh reads after a conflict. */
  commit<T>(change: (commit: Commit) => Promise<T>, embeddings?: Embeddings): Promise<T>;
}

/**
 * What memory asks of a learner. A call that gets `storage` must use it: it may come while the scope is being opened.
 */
export interface Learner {
  /** The task type of a lesson or skill that a person adds without one. */
  typeOf(query: string, commands: string[]): Promise<string | undefined>;
  /** Applies an approved proposal that is about no record. */
  approve(commit: Commit, proposal: Exclude<Proposal, ProposedChange>): Promise<void>;
  /** The ids of the runs that forgetting a record erases, and of those that stay though they relate to it. */
  runsOf(
    storage: ScopeStorage,
    record: MemoryRecord,
    holdsText: (texts: string[]) => boolean,
  ): Promise<{ erased: string[]; kept: string[] }>;
  /** Erases what the learner holds of a forgotten record. It may be called again for the same one. */
  erase(storage: ScopeStorage, record: Pick<MemoryRecord, "id" | "kind">): Promise<void>;
  /** Upgrades the learner's documents from format 1. It may be interrupted and called again. */
  upgrade(storage: ScopeStorage): Promise<void>;
  countedRuns(documents: Documents): AsyncIterable<CountedRun>;
}
