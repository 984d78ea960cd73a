import type { Language } from "@evolver/core";
import { confidenceIn } from "@evolver/memory";
import type { Edge } from "./counters.ts";

const WORDS = {
  en: ({ situation, action, evidence: { successes, failures } }: Edge): string =>
    `Across ${situation} tasks, \`${action}\` has worked in ${successes} of ${successes + failures} runs.`,
  zh: ({ situation, action, evidence: { successes, failures } }: Edge): string =>
    `在 ${situation} 类任务中，\`${action}\` 在 ${successes + failures} 次里成功了 ${successes} 次。`,
};

/** Pure. A line for the strongest of the edges whose every action is allowed, if there is one. */
export function trendNotes(edges: Edge[], allows: (action: string) => boolean, language: Language): string[] {
  return edges
    .filter(({ action }) => action.split(" → ").every(allows))
    .sort((a, b) => confidenceIn(b.evidence) - confidenceIn(a.evidence) || b.evidence.successes - a.evidence.successes)
    .slice(0, 1)
    .map(WORDS[language]);
}
