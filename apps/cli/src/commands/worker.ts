import type { LearningEvent } from "@evolver/core";
import { openEvolver } from "../parts/evolver.ts";
import { learnPending } from "../parts/learn-pending.ts";
import { storeName } from "../parts/store.ts";
import type { Context } from "../program/context.ts";
import { cyan, dim, oneLine, type Text } from "../terminal/text.ts";

export async function worker(context: Context, flags: { once?: boolean }): Promise<void> {
  const { out } = context;
  const evolver = await openEvolver(context, "learn");
  const report = (event: LearningEvent, name: string, summary: string): void =>
    out.result(event, (): Text => [dim(new Date().toISOString()), " ", cyan(name), " ", oneLine(summary)]);
  evolver.on((event) => {
    if (event.type === "learned") report(event, event.episodeId, event.summary);
    else if (event.type === "job") report(event, event.name, event.summary);
    else if (out.json) out.data(event);
  });

  await context.interrupts.during(async (signal) => {
    // A running worker retries after store errors, so check first that the store can be opened at all.
    await evolver.episodes.list({ limit: 1 });
    if (flags.once) return learnPending(context, evolver, signal);
    out.note(`Learning for scope "${evolver.scope}" in ${storeName(context.settings)}. Ctrl-C stops.`);
    await evolver.work({ signal });
  });
}
