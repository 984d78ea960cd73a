import type { Episode, Outcome } from "@evolver/core";

export function okOf({ status }: Pick<Outcome, "status">): boolean | null {
  return status === "unknown" ? null : status === "success";
}

export function givenOutcome(episode: Episode): Outcome {
  return episode.outcome ?? { status: "unknown", source: "heuristic" };
}

/** A run with no answer and an outcome given as unknown was interrupted, so it may have had more to try. */
export function reachedItsEnd({ answer, outcome }: Episode): boolean {
  return answer !== undefined || outcome?.status !== "unknown";
}
