import { groupBy } from "@evolver/core";
import { digest } from "@evolver/memory";
import type { EpisodeContribution } from "../api/contribution.ts";
import type { Counts, Holdout, Totals } from "../api/reports.ts";
import type { Engine } from "../engine.ts";
import { wilson } from "./wilson.ts";

const TALLIES = "tally/";

export function tallyKey({
  at,
  type,
  channel,
  arm,
}: Pick<EpisodeContribution, "at" | "type" | "channel" | "arm">): string {
  return `${TALLIES}${at.slice(0, 10)}/${digest(type, channel, arm)}`;
}

/** The runs of one day, task type, channel and holdout arm. */
export interface Tally extends Omit<Totals, "successRate" | "runsWithTokens"> {
  day: string;
  type: string;
  channel: string;
  arm?: EpisodeContribution["arm"];
  runsWithTokens?: number;
}

/** Older tallies lack `runsWithTokens`. All of their runs are then taken to have reported tokens. */
export function runsWithTokensIn({ runsWithTokens, runs, tokens }: Tally): number {
  return tokens > 0 ? (runsWithTokens ?? runs) : 0;
}

export function counted<T extends Counts>(counts: T, ok: boolean | null, change: number): T {
  const field = ok === null ? "unknown" : ok ? "successes" : "failures";
  return { ...counts, [field]: Math.max(0, counts[field] + change) };
}

/** With fewer known outcomes in an arm, the interval is too wide to tell anyone anything. */
const NEEDED = 20;
const SUMMED = ["runs", "successes", "failures", "unknown", "steps", "tokens", "learningTokens"] as const;

/** Oldest day first. */
export const readTallies = ({ documents }: Engine): Promise<Tally[]> => documents.all(TALLIES);

export function totalsOf(tallies: Tally[]): Totals {
  const sums = { runs: 0, successes: 0, failures: 0, unknown: 0, steps: 0, tokens: 0, learningTokens: 0 };
  for (const tally of tallies) for (const field of SUMMED) sums[field] += tally[field];
  const known = sums.successes + sums.failures;
  const runsWithTokens = tallies.reduce((sum, tally) => sum + runsWithTokensIn(tally), 0);
  return { ...sums, runsWithTokens, successRate: known > 0 ? sums.successes / known : null };
}

export function totalsBy(tallies: Tally[], field: "type" | "channel"): Record<string, Totals> {
  const totals = [...groupBy(tallies, (tally) => tally[field])].map(
    ([name, group]) => [name, totalsOf(group)] as const,
  );
  return Object.fromEntries(totals.sort(([, a], [, b]) => b.runs - a.runs));
}

/** The interval is Newcombe's, from the Wilson interval of each arm. It holds for small counts and extreme rates. */
export function holdoutOf(tallies: Tally[], isOn: boolean): Holdout | undefined {
  const shown = totalsOf(tallies.filter(({ arm }) => arm === "shown"));
  const withheld = totalsOf(tallies.filter(({ arm }) => arm === "withheld"));
  if (!isOn && shown.runs + withheld.runs === 0) return undefined;
  const enough = [shown, withheld].every(({ successes, failures }) => successes + failures >= NEEDED);
  if (!enough) return { shown, withheld, difference: null, needed: NEEDED };
  const [a, b] = [wilson(shown), wilson(withheld)];
  const value = a.rate - b.rate;
  const low = value - Math.hypot(a.rate - a.low, b.high - b.rate);
  const high = value + Math.hypot(a.high - a.rate, b.rate - b.low);
  return { shown, withheld, difference: { value, low, high }, needed: NEEDED };
}
