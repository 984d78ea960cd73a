import type { Episode } from "@evolver/core";
import type { Documents } from "@evolver/memory";
import { type SeenEpisode, type StoredEpisode, seenKey } from "../episodes/stored.ts";

/** How far back a chain of corrections is followed. */
const MAX_EARLIER = 4;

/** The run that this one follows up, after those that that one corrected. Empty when it was for another host or person. */
export async function earlierRuns(documents: Documents, episode: Episode): Promise<StoredEpisode[]> {
  const runs: StoredEpisode[] = [];
  let id = episode.continues;
  while (id !== undefined && id !== episode.id && runs.length < MAX_EARLIER) {
    const seen = await documents.data<SeenEpisode>(seenKey(id));
    const run = seen && (await documents.data<StoredEpisode>(seen.key));
    if (!run || run.episode.host !== episode.host || run.episode.labels?.user !== episode.labels?.user) break;
    runs.unshift(run);
    id = run.corrects ? run.episode.continues : undefined;
  }
  return runs;
}

/**
 * Pure. One run for the first task, with the steps of all. What was shown or applied on the way has had its trial in
 * the run that was corrected, and must not share the credit for the result.
 */
export function joinRuns(earlier: Episode[], last: Episode): Episode {
  const runs = [...earlier, last];
  const steps = runs.flatMap((run) => run.steps).map(({ via: _via, ...step }) => step);
  return { ...last, query: runs[0]?.query ?? last.query, steps, shown: [], applied: undefined };
}
