export type { Check } from "./check.ts";
export { type ClassifierKitOptions, classifierKit } from "./classifier-kit.ts";
export { embedderKit } from "./embedder-kit.ts";
export { type LlmScene, llmKit, type StagedLlm } from "./llm-kit.ts";
export { type ScriptedLlm, type ScriptedReply, type ScriptStep, scriptedLlm } from "./scripted-llm.ts";
export { storeKit } from "./store-kit/index.ts";
