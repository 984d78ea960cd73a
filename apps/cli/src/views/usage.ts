import type { Usage } from "@evolver/core";
import { percent } from "@evolver/core";
import { number } from "../terminal/text.ts";

export const tokensOf = (usage: Usage): number => usage.inputTokens + usage.outputTokens;

export function usageLine(agent: Usage, learning: number): string {
  const cached = agent.cachedTokens ? ` (${number(agent.cachedTokens)} cached)` : "";
  const share = learning > 0 ? ` (${percent(learning / (learning + tokensOf(agent)))})` : "";
  return `tokens: ${number(agent.inputTokens)} in${cached}, ${number(agent.outputTokens)} out, ${number(learning)} for learning${share}`;
}
