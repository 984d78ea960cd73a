import type { Totals } from "@evolver/learn";

const mean = (sum: number, runs: number): number | null => (runs > 0 ? sum / runs : null);

/** null where there is nothing to divide by. */
export const METRICS = {
  successRate: ({ successRate }: Totals): number | null => successRate,
  steps: ({ steps, runs }: Totals): number | null => mean(steps, runs),
  tokens: ({ tokens, runsWithTokens }: Totals): number | null => mean(tokens, runsWithTokens),
};

export type Metric = keyof typeof METRICS;
