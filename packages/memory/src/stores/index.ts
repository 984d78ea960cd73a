export { jsonlStore } from "./jsonl.ts";
export { memoryStore } from "./memory.ts";
