import { canonicalHost, fieldError, mapStrings, outcomeSchema, parseInput } from "@evolver/core";
import { holdsWords, startsId } from "@evolver/memory/text";
import * as z from "zod";
import type { EpisodeFilter } from "../api/episodes.ts";
import type { StoredEpisode } from "./stored.ts";
import { readTime } from "./typed-time.ts";

const filterSchema = z.object({
  outcome: outcomeSchema.shape.status.optional(),
  host: z.string().trim().optional(),
  search: z.string().trim().optional(),
});

export interface EpisodeTest {
  /** The earliest time that passes. */
  since: number;
  /** It is not in the stored episode, since learning may infer or change it. */
  outcome?: EpisodeFilter["outcome"];
  /** Tests all but the outcome. */
  passes(stored: StoredEpisode): boolean;
}

export function episodeTest(filter: EpisodeFilter, now: number): EpisodeTest {
  const { outcome, host, search } = parseInput(filterSchema, filter, "filter");
  const timeOf = (field: "since" | "until", given = filter[field]) =>
    given ? readTime(field, given instanceof Date ? String(given.toJSON()) : given, now) : undefined;
  const [since, until] = [timeOf("since")?.from ?? -Infinity, timeOf("until")?.to ?? Infinity];
  if (since > until) throw fieldError("until", "before_start", '"until" is before "since".');
  const wanted = host && canonicalHost(host);
  const holds = holdsWords(search ?? "");
  return {
    since,
    outcome,
    passes(stored) {
      const at = Date.parse(stored.at);
      if (at < since || at > until) return false;
      if (wanted && !hostsOf(stored).some((each) => canonicalHost(each) === wanted)) return false;
      return !search || startsId(search, stored.id) || holds(textsOf(stored));
    },
  };
}

function hostsOf({ episode }: StoredEpisode): string[] {
  return [episode, ...episode.steps, ...episode.steps.flatMap(({ hosts = [] }) => hosts)].flatMap(
    ({ host }) => host ?? [],
  );
}

function textsOf(stored: StoredEpisode): string[] {
  const { query, correction, answer, check, labels = {}, outcome, steps } = stored.episode;
  const texts = [...hostsOf(stored), ...Object.entries(labels).map((label) => label.join("="))];
  const said = [
    query,
    correction,
    answer,
    check,
    outcome?.note,
    steps.map((step) => [step.input, step.output, step.refused?.reason]),
  ];
  mapStrings(said, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}
