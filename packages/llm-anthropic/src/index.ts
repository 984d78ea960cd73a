export { type AnthropicLlmOptions, anthropicLlm } from "./llm.ts";
