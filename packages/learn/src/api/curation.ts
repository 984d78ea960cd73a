import type { Episode, Outcome, RecordChange, Usage } from "@evolver/core";
import type { DeadEnd, Fact, Lesson, MemoryRecord, Preference, RecordKind, Skill } from "@evolver/memory";
import type { Soul } from "./reports.ts";

/** A record, with what is computed on reading it. */
export type RecordView = MemoryRecord & {
  /** One line for a list. */
  title: string;
  /** From 0 to 1. */
  confidence: number;
  /** `avoid`: it has stopped working, or holds only dead ends. `stale`: not confirmed for a long time. */
  standing: "active" | "unproven" | "avoid" | "stale";
};

export interface Page<T> {
  items: T[];
  /** Pass it as `after` for the next page. Absent on the last. */
  next?: string;
}

export type NewRecord =
  /** A sentence, such as "api port is 8080". A later value for the same subject and attribute supersedes it. */
  | ({ kind: "fact"; text: string } & Partial<
      Pick<Fact, "subject" | "attribute" | "value" | "host" | "source" | "confirmedAt">
    >)
  | ({ kind: "lesson"; tasks: string[] } & Partial<
      Pick<Lesson, "type" | "errors" | "lookups" | "commands" | "checks" | "avoid" | "note">
    >)
  | ({ kind: "skill"; name: string; description: string } & Partial<
      Pick<Skill, "type" | "tasks" | "errors" | "commands" | "checks" | "avoid" | "instructions" | "frontMatter">
    >)
  | ({ kind: "preference"; command: string } & Partial<Pick<Preference, "reason" | "tasks" | "host">>)
  | { kind: "host"; name: string };

/** The fields that a person may change. One that the record's kind lacks is an error. */
export interface RecordPatch {
  type?: string;
  tasks?: string[];
  errors?: string[];
  lookups?: string[];
  commands?: string[];
  checks?: string[];
  avoid?: DeadEnd[];
  /** "" removes it. */
  note?: string;
  text?: string;
  value?: string;
  description?: string;
  instructions?: string;
  reason?: string;
}

export interface Revision {
  version: number;
  at: string;
  by: "learner" | "person" | "import";
  record: MemoryRecord;
}

/** Something that waits for a person's yes or no. What stands under one id never changes. */
export type Proposal = { id: string; createdAt: string; reason: string } & (
  | {
      kind: "change";
      recordId: string;
      before: RecordPatch;
      patch: RecordPatch;
      /** The record no longer says what this would change, so it can only be rejected. */
      outdated?: boolean;
    }
  | { kind: "principle" | "anti-pattern"; text: string; taskType?: string }
);

export type RecordName = Pick<RecordView, "id" | "kind" | "title">;

/** What forgetting a record erases, and what it leaves. All is empty for a record that is forgotten already. */
export interface Forgetting {
  /** The record, and the skill that was distilled from it unless a person pinned or edited that. */
  records: RecordName[];
  /** The ids of the episodes whose text is erased. They still count in the statistics. */
  episodes: string[];
  /** Host profiles that lose an example which they took from its fix. */
  hosts: RecordName[];
  /** What stays, though it holds the same text or counted for the record. */
  alsoIn: { records: RecordName[]; episodes: string[] };
}

/** An id that does not exist is `not_found`, except in `get`. */
export interface Curation {
  /** Most recently changed first. 50 to a page by default. */
  list(query?: {
    kind?: RecordKind;
    type?: string;
    pinned?: boolean;
    after?: string;
    limit?: number;
  }): Promise<Page<RecordView>>;
  /** Best match first. Unlike recall, it has no relevance floor or token budget. */
  search(query: { text: string; kind?: RecordKind; type?: string; limit?: number }): Promise<RecordView[]>;
  /** For a lesson that was merged into another, that other. */
  get(id: string): Promise<RecordView | undefined>;
  /**
   * Adds a record, or adds to the one that has the same fix, name or refused command. If that would overwrite a note,
   * a reason, a part of a skill or a pinned fact, it is a `conflict` and nothing changes, unless you pass `replace`.
   * A person may add what was forgotten. From an import, or a fact whose source is not `user`, that is a `conflict`.
   */
  add(record: NewRecord, options?: { by?: "person" | "import"; replace?: boolean }): Promise<RecordView>;
  /**
   * A patch that changes nothing makes no version. With `version`, a record that has moved on is a `conflict`.
   * A lesson or skill that is given other commands starts its counts anew. A fact that is given another subject keeps
   * its id, and it is a `conflict` if another fact has that subject.
   */
  edit(id: string, patch: RecordPatch, options?: { version?: number }): Promise<RecordView>;
  pin(id: string, pinned?: boolean): Promise<RecordView>;
  /**
   * Erases it, its history and the episodes that only it came from, and does not learn it again. It rejects while any of
   * that is still in the store's files; the next use of the store, or another call, then finishes the work.
   */
  forget(id: string): Promise<Forgetting>;
  /** What `forget` would do. It changes nothing. */
  previewForget(id: string): Promise<Forgetting>;
  isForgotten(id: string): Promise<boolean>;
  /** Newest first, the present version included. */
  history(id: string): Promise<Revision[]>;
  /**
   * Restores a version's content as a new version: by default the one before. Commands get back their own counts.
   * `from` is the latest version that you saw: a record that has moved on is then a `conflict`.
   */
  rollback(id: string, version?: number, options?: { from?: number }): Promise<RecordView>;
  /** Oldest first. A record can have several. */
  proposals(): Promise<Proposal[]>;
  /** A rejected proposal is not made again. Approving one that is `outdated` is a `conflict`. */
  review(proposalId: string, decision: "approve" | "reject"): Promise<void>;
}

export interface EpisodeView {
  id: string;
  at: string;
  state: "pending" | "learned" | "set-aside";
  /** Redacted. Absent once pruned or forgotten. */
  episode?: Episode;
  /** As given, inferred or corrected. */
  outcome: Outcome;
  type?: string;
  /** What learning it changed and cost. */
  learned?: { summary: string; changes: RecordChange[]; usage: Usage };
  /** Why it was set aside. */
  error?: string;
}

export interface Episodes {
  get(id: string): Promise<EpisodeView | undefined>;
  /** Most recently recorded first. */
  list(query?: { state?: EpisodeView["state"]; after?: string; limit?: number }): Promise<Page<EpisodeView>>;
  /** Queues what was set aside again. Returns how many. */
  retry(): Promise<number>;
}

export interface Principle {
  text: string;
  /** Limits it to one task type, in any letter case. */
  taskType?: string;
  /** Limits it to one channel, in any letter case. */
  channel?: string;
}

/** The part of the Soul that only people edit. */
export interface Creed {
  identity: string;
  principles: Principle[];
  antiPatterns: Principle[];
}

export interface SoulKeeper {
  get(): Promise<Soul>;
  /**
   * Replaces the parts that are given. Pass the `version` that you read: what others have saved since is then kept,
   * and it is a `conflict` if they changed the same identity or principle. A Soul cannot grow past 4,000 tokens.
   */
  edit(patch: Partial<Creed>, options?: { version?: number }): Promise<Soul>;
}
