import { estimateTokens, type Language } from "@evolver/core";
import type { Host } from "@evolver/memory";
import { confidenceIn, suitsHost } from "@evolver/memory/internal";
import type { Creed, Principle } from "../api/curation.ts";
import type { Edge } from "../apply/counters.ts";

const WORDS = {
  en: {
    identity: "The operators describe your role",
    principle: "The operators' principle",
    antiPattern: "The operators warn",
    trend: ({ situation, action, evidence: { successes, failures } }: Edge): string =>
      `Across ${situation} tasks, \`${action}\` has worked in ${successes} of ${successes + failures} runs.`,
  },
  zh: {
    identity: "操作员对你的定位",
    principle: "操作员的原则",
    antiPattern: "操作员的提醒",
    trend: ({ situation, action, evidence: { successes, failures } }: Edge): string =>
      `在 ${situation} 类任务中，\`${action}\` 在 ${successes + failures} 次里成功了 ${successes} 次。`,
  },
};

/** Pure. All of the Soul that applies to one task type and channel, whole, and the most specific first. */
export function soulNotes(creed: Creed, type: string, channel: string | undefined, language: Language): string[] {
  const covers = (limit: string | undefined, actual: string | undefined): boolean =>
    limit === undefined || limit.toLowerCase() === actual?.toLowerCase();
  return notesOf(creed, language, (each) => covers(each.taskType, type) && covers(each.channel, channel));
}

/** Pure. The estimated tokens that the Soul would take in a prompt to which all of it applied. */
export function soulTokens(creed: Creed): number {
  return estimateTokens(notesOf(creed, "en", () => true).join("\n"));
}

function notesOf(creed: Creed, language: Language, applies: (principle: Principle) => boolean): string[] {
  const words = WORDS[language];
  const line = (label: string, text: string): string => `${label}: ${text.replace(/\s+/g, " ")}`;
  const specific = (each: Principle): number =>
    Number(each.taskType !== undefined) + Number(each.channel !== undefined);
  const labelled = [
    ...creed.principles.map((each) => ({ ...each, label: words.principle })),
    ...creed.antiPatterns.map((each) => ({ ...each, label: words.antiPattern })),
  ];
  const lines = labelled
    .filter(applies)
    .sort((a, b) => specific(b) - specific(a))
    .map(({ label, text }) => line(label, text));
  return creed.identity ? [...lines, line(words.identity, creed.identity)] : lines;
}

/** Pure. The EvoMap's strongest action that can work on the host and that nothing recalled warns against. */
export function trendNotes(edges: Edge[], warned: string[], host: Host | undefined, language: Language): string[] {
  return edges
    .filter(({ action }) => suitsHost([action], host) && !action.split(" → ").some((step) => warned.includes(step)))
    .sort((a, b) => confidenceIn(b.evidence) - confidenceIn(a.evidence) || b.evidence.successes - a.evidence.successes)
    .slice(0, 1)
    .map(WORDS[language].trend);
}
