import { estimateTokens } from "@evolver/core";
import { type Conversation, type ConversationEntry, dropReplays } from "./conversation.ts";

export type MemoryEntry = Extract<ConversationEntry, { role: "memory" }>;

export function memoryEntries(entries: ConversationEntry[]): MemoryEntry[] {
  return entries.filter((entry) => entry.role === "memory");
}

/**
 * When memory blocks exceed `maxTokens`, drops the oldest until half of that is left: each trim invalidates the
 * provider's prompt cache, so trims should be rare. The newest block and `kept` stay, unless the limit is 0.
 */
export function trimMemory(conversation: Conversation, maxTokens: number, kept?: ConversationEntry): void {
  const blocks = memoryEntries(conversation.entries);
  let total = blocks.reduce((sum, block) => sum + estimateTokens(block.content), 0);
  if (total <= maxTokens) return;
  const dropped = new Set<ConversationEntry>();
  for (const block of maxTokens > 0 ? blocks.slice(0, -1).filter((each) => each !== kept) : blocks) {
    if (total <= maxTokens / 2) break;
    total -= estimateTokens(block.content);
    dropped.add(block);
  }
  conversation.entries = conversation.entries.filter((entry) => !dropped.has(entry));
  dropReplays(conversation);
}
