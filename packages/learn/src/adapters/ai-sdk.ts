import { randomUUID } from "node:crypto";
import { type EpisodeInput, EvolverError } from "@evolver/core";
import { asLoose, asText, parseIfJsonObject } from "../transcripts/loose.ts";
import type { RunDetails } from "./messages.ts";
import { episodeFromMessages } from "./messages.ts";
import type { StreamMapper } from "./observe.ts";

/** What `generateText` and an agent's `generate` return, and what `streamText` passes to `onFinish`. */
export interface AiSdkResult {
  response: { messages: readonly object[] };
  totalUsage?: { inputTokens?: number; outputTokens?: number; inputTokenDetails?: { cacheReadTokens?: number } };
}

/** Each call gives a new id, since two runs can be alike in every step. */
export function episodeFromAiSdk(result: AiSdkResult, details: RunDetails & { query: string }): EpisodeInput {
  if (!Array.isArray(result.response?.messages)) {
    throw new EvolverError(
      "invalid_input",
      "This is no finished result. With streamText, pass what onFinish is given.",
    );
  }
  const { inputTokens, outputTokens = 0, inputTokenDetails } = result.totalUsage ?? {};
  const usage =
    inputTokens === undefined
      ? undefined
      : { inputTokens, outputTokens, cachedTokens: inputTokenDetails?.cacheReadTokens };
  return episodeFromMessages(result.response.messages, { usage, ...details, id: details.id ?? randomUUID() });
}

/** Reads the Vercel AI SDK's UI message stream, as `toUIMessageStreamResponse` sends it. */
export const aiSdkMapper: StreamMapper = ({ data }) => {
  const chunk = asLoose(parseIfJsonObject(data));
  const id = asText(chunk.toolCallId) ?? "";
  const call = { type: "call", id, tool: asText(chunk.toolName) ?? "", input: chunk.input } as const;
  const failed = { type: "result", id, output: chunk.errorText, ok: false } as const;
  switch (chunk.type) {
    case "text-delta":
      return [{ type: "text", text: asText(chunk.delta) ?? "" }];
    case "tool-input-available":
      return [call];
    case "tool-input-error":
      return [call, failed];
    case "tool-output-available":
      return chunk.preliminary ? [] : [{ type: "result", id, output: chunk.output }];
    case "tool-output-error":
      return [failed];
    case "tool-output-denied":
      return [{ type: "result", id, refused: { by: "operator" } }];
    case "error":
      return [{ type: "error", message: asText(chunk.errorText) ?? "the agent reported an error" }];
    case "abort":
      return [{ type: "error", message: "the run was aborted" }];
    case "finish":
      return chunk.finishReason === "error" ? [{ type: "error", message: "the model failed" }] : [{ type: "finish" }];
    default:
      return [];
  }
};
