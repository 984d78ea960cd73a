export type {
  Curation,
  Forgetting,
  NewRecord,
  Page,
  Proposal,
  RecordName,
  RecordPatch,
  RecordView,
  Revision,
} from "@evolver/memory";
export type * from "./api/episodes.ts";
export type * from "./api/evolver.ts";
export type * from "./api/options.ts";
export type * from "./api/reader.ts";
export type * from "./api/reports.ts";
export type * from "./api/soul.ts";
export type * from "./api/stage.ts";
export { type Corrections, corrections, type Kept, type KeptChanges, takeBack } from "./corrections/index.ts";
export { createEvolver } from "./create-evolver.ts";
export { QUOTE_TAG, type RunLogQuote, runLogPrefix } from "./episodes/run-logs.ts";
export { withdrawSuccess } from "./episodes/withdraw-success.ts";
export { fullStages, lightStages } from "./stages/presets.ts";
