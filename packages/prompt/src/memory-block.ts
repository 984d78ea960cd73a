import { estimateTokens, type Language } from "@evolver/core";
import { wordingOf } from "./language.ts";

/** Room for the largest set of principles that can be saved, and for a recall beside it. */
const MEMORY_TOKENS = 8_000;
/** A line break before a line that is neither indented nor the rest of a command. */
const BETWEEN_ENTRIES = /(?<![\\|&])\n(?![ \t\n])/;

/** The bracket of whatever a model could read as a memory tag: any case or width, spaced, or with invisible marks. */
const TAG_START =
  /[<＜﹤](?=[\s\p{DI}/／\\]*[mｍ]\p{DI}*[eｅ]\p{DI}*[mｍ]\p{DI}*[oｏ]\p{DI}*[rｒ]\p{DI}*[yｙ](?![\w-]))/giu;

/** The same text, unable to open or close a memory block. */
export function escapeMemoryTags(text: string): string {
  return text.toWellFormed().replace(TAG_START, "&lt;");
}

/**
 * The whole entries that fit. An entry is a line with the indented lines below it. Half a command, or half the steps of
 * a fix, can be worse than none.
 */
export function entriesWithin(text: string, maxTokens: number): string {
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
  const kept = entriesWithin(escapeMemoryTags(body.trim()), maxTokens - estimateTokens(wrap(""))).trim();
  return kept && wrap(kept);
}

/** Memory that arrives after the system text is fixed, labelled so that it is not taken for the user's words. */
export function laterMemory(memory: string, language?: Language): string {
  return memoryBlock(memory).replace("\n", `\n${wordingOf(language).recalled}\n`);
}
