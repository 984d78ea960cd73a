export { languageOf, noticesOf } from "./language.ts";
export { buildPrompt, type Prompt, type PromptInput } from "./layers.ts";
export { escapeMemoryTags, laterMemory, memoryBlock } from "./memory-block.ts";
export { renderToolResult } from "./tool-result.ts";
export type { Notices } from "./wording/wording.ts";
