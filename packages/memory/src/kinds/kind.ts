import type { Labels, Language, RecallItem, RecordChange } from "@evolver/core";
import type { Appraisal, Standing, Surroundings } from "../evidence/confidence.ts";
import type { RecallLimits } from "../limits.ts";
import type { DocumentText } from "../text/document-terms.ts";
import type { PromptWords } from "../text/prompt-words.ts";
import type { EditableFields } from "./fields.ts";
import type { Host } from "./host/schema.ts";
import type { MemoryRecord } from "./record.ts";
import type { Author } from "./stored.ts";
import type { Tombstone } from "./tombstones.ts";
import type { RecordWriter } from "./writer.ts";

/** All that memory needs to know about one kind of record. */
export interface Kind<R extends MemoryRecord, Finding = never> {
  /** The values of the fields that a new record leaves out. */
  empty(now: string): Partial<R>;
  editable: EditableFields<R>;
  /** What it says, when that is not simply its fields. A change to this makes a new version. */
  content?(record: R): Record<string, unknown>;
  appraise(record: R, now: number, here?: Surroundings): Appraisal;

  /** One line that tells it from others. */
  title(record: R): string;
  /** The texts that a task is compared with, by keywords and by vector. Absent if it is not found by its text. */
  wordings?(record: R): string[];
  /** Further texts that it is found by. They count for less, and may differ with the wording. */
  details?(record: R, wording?: string): string[];
  /** All of a long text that people wrote, by which it is found passage by passage. */
  document?(record: R): DocumentText | undefined;
  /** Tags by which it is listed without a search. */
  tags?(record: R): string[];
  /** Lists a new version in the indexes of its kind. */
  index?(writer: RecordWriter, record: R): Promise<void>;
  /** The commands that it advises. None may be forbidden. */
  advice?(record: R): string[];
  /** How it gets into a prompt. Absent if recall does not search for it. */
  prompt?: {
    limit(limits: RecallLimits): number;
    /** When the budget is short, the lowest number gets room first. */
    priority: number;
    /** Whether it is of use for the request, however well its words match. */
    applies?(record: R, request: Applying): boolean;
    /** The ways to write it, longest first. */
    forms(record: R, showing: Showing): Iterable<Form>;
  };

  /** A new record with the id that the learner would give it, so that runs count toward it. */
  identify(writer: RecordWriter, draft: R): R | Promise<R>;
  /** Stores an addition in its own way. When it returns undefined, the merge rules of the fields apply. */
  add?(writer: RecordWriter, draft: R, old: R | undefined, addition: Addition): Promise<R | undefined>;
  /** Merges what a run showed into a record. */
  learn?(writer: RecordWriter, finding: Finding, run: Run): Promise<RecordChange | "forgotten" | undefined>;

  /** Pure. An edited record, with the fields that follow from the edit. */
  patched?(old: R, edited: R): R;
  /** Pure. The fields that a rollback to this version restores, when those are not simply its content. */
  restored?(earlier: R): Partial<R>;
  /** Runs before a person's version is stored, and returns the version to store. */
  beforeEdit?(writer: RecordWriter, old: R, next: R): Promise<R>;
  afterEdit?(writer: RecordWriter, old: R, stored: R): Promise<void>;

  /** An imported record with the id that it has here. `ids` maps the ids that were imported before it. */
  placeImport?(writer: RecordWriter, theirs: R, ids: ReadonlyMap<string, string>): Promise<R>;
  /** Merges an imported record into ours. Returns undefined when there is nothing to take. */
  mergeImport?(writer: RecordWriter, ours: R, theirs: R, history: R[]): Promise<RecordChange | undefined>;

  /** The texts that a preview of forgetting looks for in other records and runs. */
  ownTexts?(record: R): string[];
  /** What to keep of a forgotten record's versions, so that it is not learned again. */
  tombstone?(versions: R[], before: Tombstone | undefined): Omit<Tombstone, "id">;
  /** Whether a tombstone at its id keeps an imported record out. By default it does. */
  isBarred?(record: R, tombstone: Tombstone): boolean;
}

export interface Addition {
  by: Author;
  /** Whether it may overwrite what the record says. */
  replace: boolean;
}

/** The run that findings come from. */
export interface Run {
  id: string;
  at: string;
  task: string;
  type: string;
  host?: string;
  labels?: Labels;
  /** Signatures of the errors that its fix answered. */
  errors: string[];
  /** Set when it is learned again. It then drafts anew a lesson that an earlier pass drafted. */
  pass?: number;
}

export interface Applying extends Appraisal {
  host?: string;
  labels?: Labels;
  /** The request's terms, the errors that it shares with the record, and how near the two are in meaning. */
  terms: string[];
  errors: string[];
  similarity?: number;
  /** The request's terms that the record holds. */
  shared: string[];
  /** The request and the record each have a task type, and not the same. */
  otherType: boolean;
  /** What is known of that host. */
  profile?: Host;
  /** Whether the record's evidence comes from that host. */
  fromHost: boolean;
  /** Whether the request calls it by its name. */
  named: boolean;
}

/** What a record's text in a prompt depends on. */
export interface Showing {
  words: PromptWords;
  language: Language;
  query: string;
  /** A better lesson is shown too, so this one gets only its problem and its fix. */
  runnerUp: boolean;
  standing: Standing;
  /** The index of its wording that fits the request best. */
  wording: number;
  /** The index of the passage of its `document` that does. */
  passage?: number;
  /** The errors that it shares with the request. */
  errors: string[];
  /** The tokens that are left for it. */
  room: number;
  /** The commands that an operator refused here. */
  refused: string[];
  /** How many `Avoid` lines it may have. */
  deadEnds: number;
  /** What any item of this recall recommends, which none may warn against. */
  advised: Set<string>;
  /** What some lesson warns against with its counts, which no other need repeat. */
  failing: Set<string>;
  /** The request's host, and the programs that it lacks. Absent when no host was named. */
  host?: { name: string; missing: string[] };
}

export type Form = Pick<RecallItem, "kind" | "text"> & Partial<RecallItem>;

export const IMPORT_REASON = "An imported memory says otherwise.";
