// How memory reads commands, errors and sentences. Stages and step readers use it to agree with what is stored.
export { valuesFollowing } from "./commands/match-fix.ts";
export { ACTIVATION, ASSIGNMENT, REPORTING_ARGUMENT, SETTING } from "./commands/patterns.ts";
export { placed } from "./commands/place.ts";
export type { CommandReader } from "./commands/reader.ts";
export { isKnownProgram } from "./commands/shell.ts";
export { mentions, slotNamesIn, withDistinctNames } from "./commands/slots.ts";
export { storedSteps } from "./commands/steps.ts";
export { isToolCall, toolCall, withoutValues } from "./commands/tool-call.ts";
export { volatileSlotsIn } from "./commands/volatile.ts";
export { factIn, isAboutSpeaker, sentenceOf } from "./kinds/fact/statement.ts";
export { customsOf, SUMMARY_TOPIC } from "./kinds/host/prompt-text.ts";
export { isUsage, joinedUsage } from "./kinds/host/usage.ts";
export { errorLines, errorSignatures, isInstruction } from "./text/errors.ts";
export { holdsWords, startsId } from "./text/find.ts";
export { termsOf } from "./text/terms.ts";
