import { clip, clipMiddle, estimateTokens } from "@evolver/core";
import { type Conversation, type ConversationEntry, dropReplays } from "./conversation.ts";

type Digest = Extract<ConversationEntry, { role: "digest" }>;
type Exchange = ConversationEntry[];

const DIGEST_SHARE = 0.25;
const SHORTEST_RESULT = 200;

export function estimateJsonTokens(value: unknown): number {
  return estimateTokens(JSON.stringify(value));
}

/**
 * Shrinks the conversation towards `maxTokens`, and returns how many entries were dropped. Whole exchanges are dropped,
 * oldest first, and listed in a digest. The current task, its memory and the latest exchange always stay.
 */
export function compact(conversation: Conversation, maxTokens: number): number {
  dropReplays(conversation);
  const earlier = conversation.entries.find((entry) => entry.role === "digest");
  const exchanges = toExchanges(conversation.entries.filter((entry) => entry.role !== "digest"));
  const task = exchanges.findLastIndex(([first]) => first?.role === "user");
  const latest = exchanges.findLastIndex(([first]) => first?.role !== "notice");
  const mustStay = (index: number): boolean =>
    index === task || index >= latest || (exchanges[index]?.[0]?.role === "memory" && [0, task - 1].includes(index));

  let total = exchanges.reduce((sum, exchange) => sum + estimateJsonTokens(exchange), 0);
  const room = maxTokens * (1 - DIGEST_SHARE);
  const kept: ConversationEntry[] = [];
  const dropped: Exchange[] = [];
  for (const [index, exchange] of exchanges.entries()) {
    if (total <= room || mustStay(index)) kept.push(...exchange);
    else {
      dropped.push(exchange);
      total -= estimateJsonTokens(exchange);
    }
  }
  if (total > room) shortenResults(kept, total - room);

  const digest = digestOf(earlier, dropped, maxTokens * DIGEST_SHARE);
  if (digest.lines.length + digest.omitted > 0) kept.splice(kept[0]?.role === "memory" ? 1 : 0, 0, digest);
  conversation.entries = kept;
  return dropped.flat().length;
}

/** A reply with the results of its calls, and the memory that they brought, is one exchange. */
function toExchanges(entries: ConversationEntry[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const entry of entries) {
    const last = exchanges.at(-1);
    if (last && (entry.role === "tool" || (entry.role === "memory" && last.at(-1)?.role === "tool"))) last.push(entry);
    else exchanges.push([entry]);
  }
  return exchanges;
}

function shortenResults(entries: ConversationEntry[], excessTokens: number): void {
  const results = entries.filter((entry) => entry.role === "tool");
  const share = 1 - excessTokens / estimateJsonTokens(results.map((result) => result.content));
  for (const result of results) {
    result.content = clipMiddle(result.content, Math.max(SHORTEST_RESULT, Math.floor(result.content.length * share)));
  }
}

/** When the digest is full, the user's lines are kept first, since they may hold a standing instruction. */
function digestOf(earlier: Digest | undefined, dropped: Exchange[], maxTokens: number): Digest {
  const all = [...(earlier?.lines ?? []), ...dropped.flatMap(digestLines)].map((line, index) => ({ line, index }));
  const userLines = all.filter(({ line }) => line.startsWith("user:"));
  const otherLines = all.filter(({ line }) => !line.startsWith("user:"));
  let left = maxTokens;
  const lines = [...userLines.slice(0, 1), ...userLines.slice(1).reverse(), ...otherLines.reverse()]
    .filter(({ line }) => {
      left -= estimateJsonTokens(line);
      return left >= 0;
    })
    .sort((a, b) => a.index - b.index)
    .map(({ line }) => line);
  return { role: "digest", lines, omitted: (earlier?.omitted ?? 0) + all.length - lines.length };
}

function digestLines([first, ...rest]: Exchange): string[] {
  if (first?.role === "user") return [`user: ${JSON.stringify(clip(first.content, 400))}`];
  if (first?.role !== "assistant") return [];
  const results = rest.filter((entry) => entry.role === "tool");
  const calls = (first.toolCalls ?? []).map(({ name, input }, index) => {
    const result = JSON.stringify(clipMiddle(results[index]?.content ?? "", SHORTEST_RESULT));
    return `${name} ${clip(JSON.stringify(input), 200)} gave ${result}`;
  });
  return first.content.trim() ? [`you: ${JSON.stringify(clip(first.content, 240))}`, ...calls] : calls;
}
