import type { Outcome } from "@evolver/core";
import { openEvolver } from "../parts/evolver.ts";
import { findEpisode } from "../parts/lookup.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { outcomeLabel } from "../views/outcome.ts";

const STATUSES: Outcome["status"][] = ["success", "failure", "unknown"];

export async function feedback(context: Context, id: string, word: string, flags: { note?: string }): Promise<void> {
  const status = STATUSES.find((each) => each === word.toLowerCase());
  if (!status) throw new UsageError(`The outcome is success, failure or unknown, not "${word}".`);
  const evolver = await openEvolver(context, "search");
  const result = await evolver.feedback((await findEpisode(evolver, id)).id, { status, note: flags.note });
  const { changed, episode } = result;
  context.out.result(result, () => [
    `Episode ${episode.id} ${changed ? "now counts" : "already counted"} as `,
    outcomeLabel(episode.outcome),
  ]);
}
