import type {
  ContentBlockParam,
  MessageDeltaUsage,
  RawContentBlockDelta,
  RawMessageStreamEvent,
  StopReason,
} from "@anthropic-ai/sdk/resources/messages";
import { EvolverError, type Json, type LlmReply } from "@evolver/core";
import { parseToolInput } from "@evolver/core/provider";
import { callsOf, isThinking, replayKey, textOf } from "./blocks.ts";

interface OpenBlock {
  block: ContentBlockParam;
  json: string;
}

/** The SDK's own accumulator repairs cut-off arguments into input that looks valid, so deltas are added up here. */
export async function readMessage(
  events: AsyncIterable<RawMessageStreamEvent>,
  model: string,
  onText: (delta: string) => void,
): Promise<LlmReply> {
  const open = new Map<number, OpenBlock>();
  const counts: Partial<MessageDeltaUsage>[] = [];
  let reason: StopReason | null = null;
  for await (const event of events) {
    if (event.type === "message_start") counts.push(event.message.usage);
    else if (event.type === "content_block_start") {
      open.set(event.index, { block: event.content_block as ContentBlockParam, json: "" });
      if (event.content_block.type === "text") onText(event.content_block.text);
    } else if (event.type === "content_block_delta") {
      applyDelta(open.get(event.index), event.delta);
      if (event.delta.type === "text_delta") onText(event.delta.text);
    } else if (event.type === "message_delta") {
      reason = event.delta.stop_reason ?? reason;
      counts.push(event.usage);
    }
  }

  const blocks = [...open.values()].map(({ block, json }) =>
    json ? { ...block, input: parseToolInput(json) } : block,
  );
  const calls = callsOf(blocks);
  const stop = stopOf(reason, calls.length > 0, model);
  const count = (field: keyof MessageDeltaUsage): number =>
    Number(counts.findLast((each) => typeof each?.[field] === "number")?.[field] ?? 0);
  const cachedTokens = count("cache_read_input_tokens");
  const replayable = (stop === "tool" || stop === "end") && blocks.some(isThinking) && !blocks.every(isThinking);
  return {
    text: textOf(blocks),
    toolCalls: stop === "tool" ? calls : [],
    stop,
    usage: {
      inputTokens: count("input_tokens") + count("cache_creation_input_tokens") + cachedTokens,
      outputTokens: count("output_tokens"),
      cachedTokens,
    },
    ...(replayable && { replay: { provider: replayKey(model), data: structuredClone(blocks) as unknown as Json } }),
  };
}

function applyDelta(open: OpenBlock | undefined, delta: RawContentBlockDelta): void {
  if (!open) return;
  const { block } = open;
  if (delta.type === "input_json_delta") open.json += delta.partial_json;
  else if (delta.type === "text_delta" && block.type === "text") block.text += delta.text;
  else if (delta.type === "thinking_delta" && block.type === "thinking") block.thinking += delta.thinking;
  else if (delta.type === "signature_delta" && block.type === "thinking") block.signature = delta.signature;
}

function stopOf(reason: StopReason | null, hasCalls: boolean, model: string): LlmReply["stop"] {
  switch (reason) {
    case null:
      throw new EvolverError("model_unavailable", `The reply from ${model} broke off before its end. Try again later.`);
    case "model_context_window_exceeded":
      throw new EvolverError(
        "model_context_overflow",
        `${model} ran out of context in mid-reply. Shorten the request.`,
      );
    case "schema_enforcement_failed":
      throw new EvolverError("model_bad_reply", `The reply from ${model} did not fit the schema. Try a simpler one.`);
    case "refusal":
      return "refusal";
    case "tool_use":
    case "end_turn":
    case "stop_sequence":
      return hasCalls ? "tool" : "end";
    default:
      // "max_tokens", "pause_turn", and any reason added later: the reply may not be whole.
      return "length";
  }
}
