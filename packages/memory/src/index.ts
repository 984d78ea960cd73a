export { createRedactor, redact } from "@evolver/redact";
export type { Slot } from "./commands/slots.ts";
export { createMemory, type RecordMemory } from "./create-memory.ts";
// For a learner.
export { type RecordLine, recordLineSchema } from "./curation/export.ts";
export type { Commit, CountedRun, Learner, ScopeStorage } from "./curation/learner.ts";
export { mergeLists } from "./curation/merge-lists.ts";
export { proposalIdFor } from "./curation/proposals.ts";
export type {
  Curation,
  Forgetting,
  Proposal,
  RecordFilter,
  RecordName,
  RecordView,
  Revision,
  RunbookChanges,
  RunbookSync,
} from "./curation/types.ts";
export type { Standing, Surroundings } from "./evidence/confidence.ts";
export { confidenceIn, hasStoppedWorking, outranks } from "./evidence/confidence.ts";
export type { Evidence, Trial } from "./evidence/trials.ts";
export { noEvidence, runsIn, withoutTrial, withTrial } from "./evidence/trials.ts";
export type { Fact, Statement } from "./kinds/fact/schema.ts";
export type { DeadEnd } from "./kinds/fields.ts";
export { hostId } from "./kinds/host/merge.ts";
export type { Host, HostObservation } from "./kinds/host/schema.ts";
export { RECORD_KINDS } from "./kinds/index.ts";
export type { Lesson, LessonDraft } from "./kinds/lesson/schema.ts";
export { OverwriteError } from "./kinds/merging.ts";
export type { Rule } from "./kinds/preference/rules.ts";
export type { Preference } from "./kinds/preference/schema.ts";
export {
  type MemoryRecord,
  type NewRecord,
  patchSchemas,
  type RecordDraft,
  type RecordFinding,
  type RecordKind,
  type RecordPatch,
  recordPatchSchema,
  recordSchema,
} from "./kinds/record.ts";
export type { Runbook, RunbookDraft, RunbookSection, RunbookStep } from "./kinds/runbook/schema.ts";
export type { Skill } from "./kinds/skill/schema.ts";
export type { RecallLimits } from "./limits.ts";
export { type MemoryOptions, openRecords, type Records } from "./open-records.ts";
export { type Match, type Ranker, rank } from "./recall/rank.ts";
export { Documents } from "./storage/documents.ts";
export { digest } from "./storage/keys.ts";
export type { Page, PageQuery } from "./storage/paging.ts";
export { type Transaction, transact } from "./storage/transaction.ts";
export * from "./stores/index.ts";
