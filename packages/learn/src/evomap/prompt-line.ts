import type { Language } from "@evolver/core";
import type { Edge } from "./counters.ts";

const WORDS = {
  en: ({ situation, action, evidence: { successes, failures } }: Edge): string =>
    `Across ${situation} tasks, \`${action}\` has worked in ${successes} of ${successes + failures} runs.`,
  zh: ({ situation, action, evidence: { successes, failures } }: Edge): string =>
    `在 ${situation} 类任务中，\`${action}\` 在 ${successes + failures} 次里成功了 ${successes} 次。`,
};

export const trendNote = (edge: Edge, language: Language): string => WORDS[language](edge);
