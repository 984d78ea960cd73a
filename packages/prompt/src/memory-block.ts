import { estimateTokens, type Language } from "@evolver/core";
import { wordingOf } from "./language.ts";

const MEMORY_TOKENS = 2_000;

/** The bracket of whatever a model could read as a memory tag: any case or width, spaced, or with invisible marks. */
const TAG_START =
  /[<＜﹤](?=[\s\p{DI}/／\\]*[mｍ]\p{DI}*[eｅ]\p{DI}*[mｍ]\p{DI}*[oｏ]\p{DI}*[rｒ]\p{DI}*[yｙ](?![\w-]))/giu;

/** The same text, unable to open or close a memory block. */
export function escapeMemoryTags(text: string): string {
  return text.toWellFormed().replace(TAG_START, "&lt;");
}

/** The whole lines that fit. Half a command can be a different and worse command, so no line is cut. */
export function linesWithin(text: string, maxTokens: number): string {
  if (estimateTokens(text) <= maxTokens) return text;
  const kept: string[] = [];
  let left = maxTokens;
  for (const line of text.split("\n")) {
    left -= estimateTokens(`${line}\n`);
    if (left < 0) break;
    kept.push(line);
  }
  return kept.join("\n");
}

/** Exactly one block within the budget, or "". The text may come with or without its own tags. */
export function memoryBlock(memory: string, maxTokens: number = MEMORY_TOKENS): string {
  const wrap = (body: string): string => `<memory>\n${body}\n</memory>`;
  const text = memory.trim();
  const body = text.startsWith("<memory>") && text.endsWith("</memory>") ? text.slice(8, -9) : text;
  const kept = linesWithin(escapeMemoryTags(body.trim()), maxTokens - estimateTokens(wrap(""))).trim();
  return kept && wrap(kept);
}

/** Memory that arrives after the system text is fixed, labelled so that it is not taken for the user's words. */
export function laterMemory(memory: string, language?: Language): string {
  return memoryBlock(memory).replace("\n", `\n${wordingOf(language).recalled}\n`);
}
