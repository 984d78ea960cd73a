export { type OpenaiEmbedderOptions, openaiEmbedder } from "./embedder.ts";
export { type OpenaiLlmOptions, openaiLlm } from "./llm.ts";
