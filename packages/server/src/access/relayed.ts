import type { Episode, Outcome } from "@evolver/core";

type Source = Outcome["source"];

const CLOCK_SKEW_MS = 5 * 60_000;

/** A program may report a check that it ran, but cannot speak for a person. */
export const withoutUserSource = (claimed: Source = "model"): Source => (claimed === "user" ? "model" : claimed);

/** For an episode from anyone but an operator: removes every claim that a person judged it or refused a step. */
export function asRelayed(episode: Episode, sourceOf: (claimed: Source) => Source): Episode {
  const { outcome, steps, startedAt } = episode;
  // The newest evidence wins, so a time in the future would outrank whatever a person says until then.
  const postdated = startedAt !== undefined && Date.parse(startedAt) > Date.now() + CLOCK_SKEW_MS;
  return {
    ...episode,
    relayed: true,
    startedAt: postdated ? undefined : startedAt,
    outcome: outcome && { ...outcome, source: sourceOf(outcome.source) },
    steps: steps.map((step) => (step.refused ? { ...step, refused: { ...step.refused, by: "policy" } } : step)),
  };
}
