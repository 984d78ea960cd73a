import { canonicalHost, type Episode, REDACTED } from "@evolver/core";
import { digest } from "@evolver/memory";
import type { SeenEpisode, StoredEpisode } from "../episodes/stored.ts";
import { commandOf } from "../readers/read-step.ts";

/** Runs are compared by their task and calls. Outcomes can be corrected, and outputs may be redacted differently. */
function marksOf({ query, host, steps }: Episode): string[] {
  return [query, canonicalHost(host ?? ""), ...steps.map(commandOf)];
}

/** Tells a run from another once its text is pruned. A run with a secret has none, since redactors differ. */
export function fingerprintOf(episode: Episode): string | undefined {
  const marks = marksOf(episode);
  return marks.some((mark) => mark.includes(REDACTED)) ? undefined : digest(episode.startedAt, ...marks);
}

/** Whether an episode is the run that is known under its id, as far as what is left of that run can tell. */
export function isSameRun(seen: SeenEpisode, stored: StoredEpisode | undefined, episode: Episode): boolean {
  if (!stored) {
    const given = fingerprintOf(episode);
    const differs = given !== undefined && seen.fingerprint !== undefined && given !== seen.fingerprint;
    return !differs && (seen.entry?.steps ?? episode.steps.length) === episode.steps.length;
  }
  const [known, given] = [marksOf(stored.episode), marksOf(episode)];
  const agrees = (mark: string, i: number): boolean => mark === given[i] || `${mark}${given[i]}`.includes(REDACTED);
  return stored.episode.startedAt === episode.startedAt && known.length === given.length && known.every(agrees);
}
