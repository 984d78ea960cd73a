import type { EpisodeInput, Recall } from "@evolver/core";

/** What you know of a run beyond its messages. It takes precedence over what is read from them. */
export type RunDetails = Partial<Omit<EpisodeInput, "steps">> & {
  /** What was injected, so that those memories take the run's outcome. */
  recall?: Pick<Recall, "items" | "arm">;
};

export function withDetails(episode: EpisodeInput, { recall, ...details }: RunDetails): EpisodeInput {
  const given = { shown: recall?.items.map((item) => item.id), arm: recall?.arm, ...details };
  return { ...episode, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}
