import { escapeMemoryTags, estimateTokens, type Language } from "@evolver/core";
import { wordingOf } from "./language.ts";

/** Enough for the most principles that operators can save, plus recalled lessons. */
const MEMORY_TOKENS = 8_000;
/** A line break before a line that is neither indented nor the rest of a command. */
const BETWEEN_ENTRIES = /(?<![\\|&])\n(?![ \t\n])/;

/**
 * The first entries that fit in the budget. An entry is a line with the indented lines below it. No entry is cut short:
 * half a command, or half the steps of a fix, can be worse than none.
 */
export function entriesThatFit(text: string, maxTokens: number): string {
  if (estimateTokens(text) <= maxTokens) return text;
  const kept: string[] = [];
  let left = maxTokens;
  for (const entry of text.split(BETWEEN_ENTRIES)) {
    left -= estimateTokens(`${entry}\n`);
    if (left < 0) break;
    kept.push(entry);
  }
  return kept.join("\n");
}

/** Exactly one block within the budget, or "". The text may come with or without its own tags. */
export function memoryBlock(memory: string, maxTokens: number = MEMORY_TOKENS): string {
  const wrap = (body: string): string => `<memory>\n${body}\n</memory>`;
  const text = memory.trim();
  const body = text.startsWith("<memory>") && text.endsWith("</memory>") ? text.slice(8, -9) : text;
  const kept = entriesThatFit(escapeMemoryTags(body.trim()), maxTokens - estimateTokens(wrap(""))).trim();
  return kept && wrap(kept);
}

/** A memory block to put in a message. Its first line says that the user did not write it. */
export function laterMemory(memory: string, language?: Language): string {
  return memoryBlock(memory).replace("\n", `\n${wordingOf(language).recalled}\n`);
}
