import type { Json, JsonObject } from "./json.ts";

export interface ToolSpec {
  name: string;
  /** Keep it the same in every run (name no host), so that the provider can cache the prompt. */
  description: string;
  /** A JSON Schema of type "object". */
  parameters: JsonObject;
}

export interface ToolCall {
  id: string;
  name: string;
  /** The parsed arguments, or their raw text when that was not JSON. */
  input: Json;
}

/** What a provider needs to be sent back unchanged, such as thinking blocks. Other providers ignore it. */
export interface Replay {
  provider: string;
  data: Json;
}

export type Message =
  | { role: "user"; content: string }
  | { role: "assistant"; content: string; toolCalls?: ToolCall[]; replay?: Replay }
  | { role: "tool"; callId: string; content: string; isError?: boolean };

export interface LlmRequest {
  /** System text that is the same for every run, and that providers may cache. */
  system?: string;
  /** System text that follows it and differs between runs: the host and the memory. */
  context?: string;
  messages: Message[];
  tools?: ToolSpec[];
  /** "none" forbids tool calls. The tools are still sent, so that the provider's prompt cache stays valid. */
  toolChoice?: "auto" | "none";
  /** Asks for JSON of this schema where the provider can enforce one. The caller still validates. */
  json?: { name: string; schema: JsonObject };
  maxTokens?: number;
}

export interface Usage {
  /** All input, the cached part included. */
  inputTokens: number;
  outputTokens: number;
  cachedTokens?: number;
}

export interface LlmReply {
  text: string;
  /** Empty unless `stop` is "tool": a call that was cut off is never returned. */
  toolCalls: ToolCall[];
  stop: "end" | "tool" | "length" | "refusal";
  usage: Usage;
  replay?: Replay;
}

export interface GenerateOptions {
  signal?: AbortSignal;
  /** Receives the reply's text as it arrives. */
  onText?(delta: string): void;
  /** Called before a retry. Discard the text received so far. */
  onRetry?(reason: string): void;
}

/** Retries what can be retried, then throws an `EvolverError` with a `model_` code, or `aborted`. */
export interface Llm {
  id: string;
  generate(request: LlmRequest, options?: GenerateOptions): Promise<LlmReply>;
}
