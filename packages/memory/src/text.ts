// How memory reads commands, errors and sentences. Stages and step readers use it to agree with what is stored.
export { ACTIVATION, SETTING } from "./commands/patterns.ts";
export { placed } from "./commands/place.ts";
export type { CommandReader } from "./commands/reader.ts";
export { isKnownProgram } from "./commands/shell.ts";
export { essenceOf, storedSteps } from "./commands/steps.ts";
export { toolCall } from "./commands/tool-call.ts";
export { mentions, volatileIn } from "./commands/volatile.ts";
export { factIn, sentenceOf } from "./kinds/fact/statement.ts";
export { errorLines, errorSignatures, isInstruction } from "./text/errors.ts";
