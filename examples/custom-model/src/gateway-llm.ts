import {
  EvolverError,
  type GenerateOptions,
  type Llm,
  type LlmReply,
  type LlmRequest,
  type ToolCall,
} from "@evolver/core";
import { type RetryOptions, wellFormed, withRetries } from "@evolver/core/provider";

/** The answer of an imagined in-house gateway to `POST /complete`. */
export interface Completion {
  output: string;
  calls: ToolCall[];
  /** Absent when the gateway lost its backend half-way. */
  finish?: "done" | "truncated" | "blocked";
  tokens: { read: number; written: number };
}

const STOPS = { done: "end", truncated: "length", blocked: "refusal" } as const;

export function gatewayLlm(url: string, model: string, retry: RetryOptions = {}): Llm {
  return {
    id: `gateway:${model}`,
    generate: (request: LlmRequest, options: GenerateOptions = {}): Promise<LlmReply> =>
      // This adds retries, a stall timer and abort, and turns HTTP errors into typed ones.
      withRetries({ url, model }, retry, options, async ({ fetch, onText }) => {
        const response = await fetch(`${url}/complete`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify(wellFormed(bodyOf(model, request))),
        });
        const reply = replyOf((await response.json()) as Completion);
        onText(reply.text);
        return reply;
      }),
  };
}

function bodyOf(model: string, { system, context, messages, tools, toolChoice, maxTokens }: LlmRequest): object {
  return {
    model,
    preamble: [system, context].filter(Boolean).join("\n\n"),
    turns: messages.map((message) => ({ ...message, replay: undefined })),
    functions: toolChoice === "none" ? [] : tools,
    limit: maxTokens,
  };
}

function replyOf({ output, calls, finish, tokens }: Completion): LlmReply {
  if (!finish) throw new EvolverError("model_unavailable", "The gateway's reply broke off. Try again later.");
  const stop = finish === "done" && calls.length > 0 ? "tool" : STOPS[finish];
  return {
    text: output,
    // A call from a reply that was cut short may be half a command.
    toolCalls: stop === "tool" ? calls : [],
    stop,
    usage: { inputTokens: tokens.read, outputTokens: tokens.written },
  };
}
