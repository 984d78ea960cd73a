import type { ContentBlockParam } from "@anthropic-ai/sdk/resources/messages";
import type { Json, ToolCall } from "@evolver/core";

/** Thinking blocks are signed by one model, and are only sent back to that model. */
export function replayKey(model: string): string {
  return `anthropic:${model}`;
}

export function isThinking({ type }: ContentBlockParam): boolean {
  return type === "thinking" || type === "redacted_thinking";
}

export function textOf(blocks: ContentBlockParam[]): string {
  return blocks.map((block) => (block.type === "text" ? block.text : "")).join("");
}

export function callsOf(blocks: ContentBlockParam[]): ToolCall[] {
  return blocks.flatMap((block) =>
    block.type === "tool_use" ? [{ id: block.id, name: block.name, input: block.input as Json }] : [],
  );
}
