// What @evolver/learn builds on. The two packages are released together, and this entry is no public API.
export { appraise, confidenceIn, noEvidence, withoutTrial, withTrial } from "./evidence.ts";
export { renderRecall } from "./recall/context.ts";
export { suitsHost } from "./recall/platform.ts";
export { languageOf, Recaller } from "./recall/recaller.ts";
export { DEFAULT_LIMITS } from "./recall/select.ts";
export { isRecordId } from "./records.ts";
export { findSecrets } from "./redaction/index.ts";
export * from "./storage/book.ts";
export { contentOf, titleOf, wordingsOf } from "./storage/content.ts";
export { hostId, newRecord, parseRecord } from "./storage/drafts.ts";
export { embedAll, embedTexts } from "./storage/embed.ts";
export { digest, tagFor } from "./storage/keys.ts";
export { Scoped } from "./storage/scoped.ts";
export { Transaction, transact } from "./storage/transaction.ts";
export { errorLines, errorSignatures, isInstruction } from "./text/errors.ts";
export { mapStrings } from "./text/map-strings.ts";
export { isWeakTerm, termsOf } from "./text/terms.ts";
export { within } from "./within.ts";
