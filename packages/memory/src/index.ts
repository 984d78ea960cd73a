export { createRedactor, redact } from "@evolver/redact";
export { createMemory, type MemoryOptions, type RecordMemory } from "./create-memory.ts";
export type { Standing } from "./evidence.ts";
export { type Match, type Ranker, rank } from "./recall/rank.ts";
export type { RecallLimits } from "./recall/select.ts";
export type * from "./records.ts";
export { recordSchema } from "./records.ts";
export type { RecordDraft } from "./storage/drafts.ts";
export * from "./stores/index.ts";
