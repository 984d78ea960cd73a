import type { Counts } from "../api/reports.ts";

const Z_95 = 1.96;

/** A success rate with its 95% Wilson interval. It needs at least one known outcome. */
export function wilson({ successes, failures }: Counts): { rate: number; low: number; high: number } {
  const n = successes + failures;
  const rate = successes / n;
  const centre = (successes + Z_95 ** 2 / 2) / (n + Z_95 ** 2);
  const half = (Z_95 * Math.sqrt(n * rate * (1 - rate) + Z_95 ** 2 / 4)) / (n + Z_95 ** 2);
  return { rate, low: centre - half, high: centre + half };
}
