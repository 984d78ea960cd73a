export { escapeMemoryTags, languageOf } from "@evolver/core";
export { noticesOf } from "./language.ts";
export { buildPrompt, type Prompt, type PromptInput, type PromptLayers } from "./layers.ts";
export { laterMemory, memoryBlock } from "./memory-block.ts";
export { renderToolResult } from "./tool-result.ts";
export type { Notices } from "./wording/en.ts";
