import type { Decision } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import type { Context } from "../program/context.ts";
import { table } from "../terminal/table.ts";
import { bold, green, joined, lines, percent, type Text } from "../terminal/text.ts";
import { patternTable } from "../views/patterns.ts";

function decisionTable({ situation, options, recommendation }: Decision): Text {
  if (options.length === 0) return `Nothing has been tried for "${situation}" yet.`;
  return lines(
    [bold(situation), recommendation && ["  recommended: ", green(recommendation.action)]],
    table(
      ["confidence", "worked", "failed", "unknown", "action"],
      options.map((option) => [
        percent(option.confidence),
        option.successes,
        option.failures,
        option.unknown,
        option.action,
      ]),
    ),
  );
}

export async function show(context: Context, situation: string | undefined, flags: { limit?: number }): Promise<void> {
  const { evomap } = await openEvolver(context, "read");
  if (situation !== undefined) {
    const whole = await evomap.decision(situation);
    const decision = { ...whole, options: whole.options.slice(0, flags.limit) };
    return context.out.result(decision, () => decisionTable(decision));
  }
  const items = await evomap.all({ options: flags.limit });
  context.out.list(items, "The map is empty.", () => joined(items.map(decisionTable), "\n\n"));
}

export async function recommend(context: Context, words: string[]): Promise<void> {
  const { evomap } = await openEvolver(context, "search");
  const decision = await evomap.recommend(words.join(" "));
  context.out.result(decision, () => decisionTable(decision));
}

export async function tools(context: Context, flags: { limit?: number }): Promise<void> {
  const { evomap } = await openEvolver(context, "read");
  const items = (await evomap.tools()).slice(0, flags.limit);
  const rows = items.map((tool) => [percent(tool.successRate), tool.successes, tool.failures, tool.kind, tool.name]);
  context.out.list(items, "No tool has been used yet.", () =>
    table(["success", "worked", "failed", "kind", "name"], rows),
  );
}

export async function patterns(context: Context): Promise<void> {
  const { evomap } = await openEvolver(context, "read");
  context.out.list(await evomap.patterns(), "No pattern yet. One needs enough runs on several channels.", patternTable);
}
