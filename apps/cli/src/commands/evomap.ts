import { percent } from "@evolver/core";
import type { Decision } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import type { Context } from "../program/context.ts";
import { table } from "../terminal/table.ts";
import { bold, dim, green, joined, lines, type Text } from "../terminal/text.ts";
import { patternTable } from "../views/patterns.ts";

const LEGEND = "Counts are runs, over all time. Confidence follows an action's latest 12 outcomes.";

function decisionTable({ situation, options, recommendation }: Decision): Text {
  if (options.length === 0) return `Nothing has been tried for "${situation}" yet.`;
  return lines(
    [bold(situation), recommendation && ["  recommended: ", green(recommendation.action)]],
    table(
      ["worked", "failed", "unknown", "success", "confidence", "action"],
      options.map(({ successes, failures, unknown, confidence, action }) => {
        const known = successes + failures;
        const shares = known > 0 ? [successes / known, confidence] : [null, null];
        return [successes, failures, unknown, ...shares.map(percent), action];
      }),
    ),
  );
}

function decisionTables(decisions: Decision[]): Text {
  const tried = decisions.some(({ options }) => options.length > 0);
  return joined([...decisions.map(decisionTable), tried && dim(LEGEND)], "\n\n");
}

export async function show(context: Context, situation: string | undefined, flags: { limit?: number }): Promise<void> {
  const { evomap } = await openEvolver(context, "read");
  if (situation !== undefined) {
    const whole = await evomap.decision(situation);
    const decision = { ...whole, options: whole.options.slice(0, flags.limit) };
    return context.out.result(decision, () => decisionTables([decision]));
  }
  const items = await evomap.all({ options: flags.limit });
  context.out.list(items, "The map is empty.", () => decisionTables(items));
}

export async function recommend(context: Context, words: string[]): Promise<void> {
  const { evomap } = await openEvolver(context, "search");
  const decision = await evomap.recommend(words.join(" "));
  context.out.result(decision, () => decisionTables([decision]));
}

export async function tools(context: Context, flags: { limit?: number }): Promise<void> {
  const { evomap } = await openEvolver(context, "read");
  const items = (await evomap.tools()).slice(0, flags.limit);
  const rows = items.map((tool) => [percent(tool.successRate), tool.successes, tool.failures, tool.kind, tool.name]);
  context.out.list(items, "No tool has been used yet.", () =>
    lines(table(["success", "worked", "failed", "kind", "name"], rows), dim("Counts are calls, over all time.")),
  );
}

export async function patterns(context: Context): Promise<void> {
  const { evomap } = await openEvolver(context, "read");
  context.out.list(await evomap.patterns(), "No pattern yet. One needs enough runs on several channels.", patternTable);
}
