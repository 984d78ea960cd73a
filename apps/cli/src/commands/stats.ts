import { percent } from "@evolver/core";
import type { Holdout, Stats, Totals } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import { warnIfReembedNeeded } from "../parts/reembed-hint.ts";
import type { Context } from "../program/context.ts";
import { fields } from "../terminal/fields.ts";
import { table } from "../terminal/table.ts";
import { count, joined, lines, number, oneLine, type Text } from "../terminal/text.ts";

export async function stats(context: Context): Promise<void> {
  const report = await (await openEvolver(context, "read", { holdout: context.settings.holdout })).stats();
  context.out.result(report, () =>
    joined(
      [
        overview(report),
        breakdown("task type", busiestFirst(report.byType)),
        breakdown("channel", busiestFirst(report.byChannel)),
        report.holdout && holdout(report.holdout),
      ],
      "\n\n",
    ),
  );
  warnIfReembedNeeded(context, report);
}

function overview({ scope, episodes, records, proposals, totals }: Stats): Text {
  const tokens = totals.tokens + totals.learningTokens;
  const rate = totals.successRate === null ? "" : ` (${percent(totals.successRate)} success)`;
  return fields([
    ["scope", scope],
    ["period", "all time"],
    ["episodes", `${number(episodes.learned)} learned, ${number(episodes.pending)} pending`],
    ["set aside", episodes.setAside ? `${number(episodes.setAside)}: see "evolver episodes --state set-aside"` : ""],
    [
      "outcomes",
      `${number(totals.successes)} succeeded, ${number(totals.failures)} failed${rate}, ${number(totals.unknown)} unknown`,
    ],
    [
      "records",
      Object.entries(records)
        .map(([kind, amount]) => count(amount, kind))
        .join(", "),
    ],
    ["proposals", proposals ? `${number(proposals)} waiting: see "evolver memory review"` : ""],
    ["tokens", tokens ? `${number(tokens)}, of which learning ${percent(totals.learningTokens / tokens)}` : ""],
  ]);
}

const busiestFirst = (groups: Record<string, Totals>): [string, Totals][] =>
  Object.entries(groups).sort(([, a], [, b]) => b.runs - a.runs);

function breakdown(title: string, groups: [string, Totals][]): Text {
  const rows = groups.map(([name, { runs, successRate, steps, tokens, runsWithTokens }]) => [
    oneLine(name),
    number(runs),
    percent(successRate),
    runs ? (steps / runs).toFixed(1) : "–",
    runsWithTokens ? number(tokens / runsWithTokens) : "–",
  ]);
  return rows.length > 0 && table([title, "runs", "success", "steps/run", "tokens/run"], rows);
}

function holdout({ shown, withheld, difference, needed }: Holdout): Text {
  const points = (share: number): string => `${share > 0 ? "+" : ""}${(share * 100).toFixed(1)}`;
  const known = (arm: Totals): number => arm.successes + arm.failures;
  return lines(
    breakdown("holdout", Object.entries({ "with memory": shown, without: withheld })),
    difference
      ? `Memory changes the success rate by ${points(difference.value)} points (95% interval: ${points(difference.low)} to ${points(difference.high)}).`
      : `Too few runs to compare: each side needs ${needed} with a known outcome, and they have ${known(shown)} and ${known(withheld)}.`,
  );
}
