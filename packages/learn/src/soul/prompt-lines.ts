import { estimateTokens, type Language } from "@evolver/core";
import type { Principle, SoulContent } from "../api/soul.ts";

const WORDS = {
  en: {
    identity: "The operators describe your role",
    principle: "The operators' principle",
    antiPattern: "The operators warn",
  },
  zh: {
    identity: "操作员对你的定位",
    principle: "操作员的原则",
    antiPattern: "操作员的提醒",
  },
};

/** Pure. All of the Soul that applies to one task type and channel, whole, and the most specific first. */
export function soulNotes(
  content: SoulContent,
  type: string,
  channel: string | undefined,
  language: Language,
): string[] {
  const covers = (limit: string | undefined, actual: string | undefined): boolean =>
    limit === undefined || limit.toLowerCase() === actual?.toLowerCase();
  return notesOf(content, language, (each) => covers(each.taskType, type) && covers(each.channel, channel));
}

/** Pure. The estimated tokens that the Soul would take in a prompt to which all of it applied. */
export function soulTokens(content: SoulContent): number {
  return estimateTokens(notesOf(content, "en", () => true).join("\n"));
}

function notesOf(content: SoulContent, language: Language, applies: (principle: Principle) => boolean): string[] {
  const words = WORDS[language];
  const line = (label: string, text: string): string => `${label}: ${text.replace(/\s+/g, " ")}`;
  const specific = (each: Principle): number =>
    Number(each.taskType !== undefined) + Number(each.channel !== undefined);
  const labelled = [
    ...content.principles.map((each) => ({ ...each, label: words.principle })),
    ...content.antiPatterns.map((each) => ({ ...each, label: words.antiPattern })),
  ];
  const lines = labelled
    .filter(applies)
    .sort((a, b) => specific(b) - specific(a))
    .map(({ label, text }) => line(label, text));
  return content.identity ? [...lines, line(words.identity, content.identity)] : lines;
}
