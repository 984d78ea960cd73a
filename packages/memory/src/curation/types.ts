import type { Labels, Reason } from "@evolver/core";
import type { Appraisal } from "../evidence/confidence.ts";
import type { MemoryRecord, NewRecord, RecordKind, RecordPatch } from "../kinds/record.ts";
import type { Runbook, RunbookDraft } from "../kinds/runbook/schema.ts";
import type { Author } from "../kinds/stored.ts";
import type { Page, PageQuery } from "../storage/paging.ts";

/** A record, with a one-line title and what is computed on reading it. */
export type RecordView = MemoryRecord & Appraisal & { title: string };

export interface Revision {
  version: number;
  at: string;
  by: Author;
  record: MemoryRecord;
}

/** Something that waits for a person's yes or no. Its content never changes, so an approval applies what was shown. */
export type Proposal = { id: string; createdAt: string; reason: string; reasonCodes?: Reason[] } & (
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

/** What a folder or file holds now. */
export interface RunbookSync {
  /** Each `file` is an absolute path. One with no file is known by its title. */
  runbooks: (RunbookDraft & Pick<Runbook, "file">)[];
  /** The absolute path of the folder or file. Without it, nothing is removed. */
  root?: string;
  /** Whether a file holds no runbook but those given: it was read just now, or it is gone. */
  isVacated?(file: string): boolean | Promise<boolean>;
  /** Brings back runbooks that were forgotten. */
  restore?: boolean;
  /** Leaves every stored runbook as it is. Those that differ count as `differing`. */
  addOnly?: boolean;
  signal?: AbortSignal;
}

/** `moved` say what they did before, in another file. `kept` are pinned, and stay though they are no longer in a file. */
export interface RunbookChanges
  extends Record<"added" | "updated" | "moved" | "removed" | "kept", Pick<Runbook, "id" | "title" | "file">[]> {
  unchanged: number;
  /** Those that were left out, since they were forgotten here. */
  forgotten: number;
  differing?: number;
}

export interface RecordFilter {
  kind?: RecordKind;
  type?: string;
  pinned?: boolean;
  /** Records that are about this host, or were tried on it. */
  host?: string;
  /** Records that have these labels, or were tried in runs that had them. */
  labels?: Labels;
}

/** An id that does not exist is `not_found`, except in `get`. */
export interface Curation {
  /** Most recently changed first, or with `search` the best match first. 50 to a page by default. */
  list(query?: RecordFilter & { search?: string } & PageQuery): Promise<Page<RecordView>>;
  /**
   * The first page of a search, 20 by default. It finds records by id, by host, by words or parts of words, and by
   * meaning. Those with all the words come first. Unlike recall, it has no relevance floor or token budget.
   */
  search(query: RecordFilter & { text: string; limit?: number }): Promise<RecordView[]>;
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
  /** Makes the runbooks of a folder or file what it holds now. `importPath` reads Markdown and calls this. */
  syncRunbooks(sync: RunbookSync): Promise<RunbookChanges>;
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

export type ProposedChange = Extract<Proposal, { kind: "change" }>;
