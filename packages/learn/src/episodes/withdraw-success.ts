import type { Evolver } from "../api/evolver.ts";

/**
 * Makes a run whose changes were undone count as unknown: an undo does not say that the fix was wrong, but the run no
 * longer speaks for it. A failure, and what a person has said of the run, stay. Resolves to whether anything changed.
 */
export async function withdrawSuccess(evolver: Evolver, runId: string): Promise<boolean> {
  const episode = await evolver.episodes.get(runId);
  if (!episode || episode.outcome.status === "failure" || episode.outcome.source === "user") return false;
  return (await evolver.feedback(runId, { status: "unknown", note: "Its changes to files were undone." })).changed;
}
