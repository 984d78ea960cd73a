import { isDeepStrictEqual } from "node:util";
import type { ContentBlockParam } from "@anthropic-ai/sdk/resources/messages";
import type { Json, Message } from "@evolver/core";
import { toolArguments } from "@evolver/core/provider";
import { callsOf, textOf } from "./blocks.ts";

export interface Turn {
  role: "user" | "assistant";
  content: ContentBlockParam[];
}

/** Alternating turns with no blank text, in which tool results come first. Without `replayKey`, thinking is left out. */
export function turnsOf(messages: Message[], replayKey?: string): Turn[] {
  const turns: Turn[] = [];
  for (const message of messages) {
    const role = message.role === "assistant" ? "assistant" : "user";
    const content = blocksOf(message, replayKey).filter((block) => block.type !== "text" || block.text.trim() !== "");
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) turns.push({ role, content });
  }
  const rank = ({ type }: ContentBlockParam): number => (type === "tool_result" ? 0 : 1);
  for (const turn of turns) turn.content.sort((a, b) => rank(a) - rank(b));
  return turns;
}

function blocksOf(message: Message, replayKey?: string): ContentBlockParam[] {
  const { role, content } = message;
  if (role === "user") return [{ type: "text", text: content.trim() ? content : "(empty)" }];
  if (role === "tool") {
    const result = { tool_use_id: safeId(message.callId), content: content.trim() ? content : "(no output)" };
    return [{ type: "tool_result", ...result, ...(message.isError && { is_error: true }) }];
  }
  const { toolCalls = [], replay } = message;
  const calls = toolCalls.map(({ id, name, input }) => ({ type: "tool_use" as const, id: safeId(id), name, input }));
  let blocks: ContentBlockParam[] = [{ type: "text", text: content }, ...calls];
  if (replay && replay.provider === replayKey) {
    const sent = replay.data as unknown as ContentBlockParam[];
    // What the caller has since redacted or edited must not come back through the replay.
    if (textOf(sent) === content && isDeepStrictEqual(callsOf(sent), toolCalls)) blocks = structuredClone(sent);
  }
  return blocks.map((block) =>
    block.type === "tool_use" ? { ...block, input: toolArguments(block.input as Json) } : block,
  );
}

/** A conversation that began with another provider may hold ids that this one refuses. */
function safeId(id: string): string {
  return id.replace(/[^\w-]/g, "_");
}
