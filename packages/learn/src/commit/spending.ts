import type { Usage } from "@evolver/core";
import type { Commit } from "@evolver/memory";

/** Tokens that learning has spent on one UTC day. */
export interface Spending {
  day: string;
  tokens: number;
}

export const SPENDING = "spending";

export async function spend({ transaction, now }: Commit, { inputTokens, outputTokens }: Usage): Promise<void> {
  if (inputTokens + outputTokens === 0) return;
  const day = now.slice(0, 10);
  const before = await transaction.get<Spending>(SPENDING);
  transaction.put(SPENDING, { day, tokens: (before?.day === day ? before.tokens : 0) + inputTokens + outputTokens });
}
