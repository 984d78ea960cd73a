import * as z from "zod";

export const timeSchema = z.iso.datetime();
export const countSchema = z.number().int().nonnegative();
/** Who said how a run ended, or that a fact is true. */
export const sourceSchema = z.enum(["user", "verifier", "heuristic", "model"]);

const trialSchema = z.object({
  episode: z.string(),
  at: timeSchema,
  /** Orders trials of the same time. */
  order: z.string().optional(),
  /** null: the outcome is unknown, and moves no rate. */
  ok: z.boolean().nullable(),
  source: sourceSchema,
  host: z.string().optional(),
  /** The run's labels, without `user`. */
  labels: z.record(z.string(), z.string()).optional(),
  /** A sketch of the slots' values that its task named. */
  values: z.string().optional(),
  /** From 0 to 1: how directly the run reached its end. */
  efficiency: z.number().optional(),
});

export const evidenceSchema = z.object({
  successes: countSchema,
  failures: countSchema,
  unknown: countSchema,
  /** The latest trials, oldest first. Confidence is computed from these. */
  recent: z.array(trialSchema),
});

/** One run of a lesson's or skill's commands. */
export type Trial = z.infer<typeof trialSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;

const KEPT_TRIALS = 30;

export function noEvidence(): Evidence {
  return { successes: 0, failures: 0, unknown: 0, recent: [] };
}

const counter = (trial: Pick<Trial, "ok">): "successes" | "failures" | "unknown" =>
  trial.ok === null ? "unknown" : trial.ok ? "successes" : "failures";

/** Counts a trial. When that makes too many to keep, the one that had to go is `displaced`. */
export function withTrial(evidence: Evidence, trial: Trial): { evidence: Evidence; displaced?: Trial } {
  const recent = inOrder(evidence.recent, trial);
  const [displaced] = recent.length > KEPT_TRIALS ? recent.splice(indexToDrop(recent), 1) : [];
  return { evidence: { ...evidence, [counter(trial)]: evidence[counter(trial)] + 1, recent }, displaced };
}

/** Trials, oldest first, with one more in its place. */
export function inOrder(trials: Trial[], trial: Trial): Trial[] {
  const place = ({ at, order = "" }: Trial): string => at + order;
  return trials.toSpliced(trials.findLastIndex((other) => place(other) <= place(trial)) + 1, 0, trial);
}

/** Whether more trials were counted than `recent` holds. */
export function hasDisplacedTrials(evidence: Evidence): boolean {
  return runsIn(evidence) > evidence.recent.length;
}

export function runsIn({ successes, failures, unknown }: Omit<Evidence, "recent">): number {
  return successes + failures + unknown;
}

export function hasOnlyFailed({ successes, failures }: Evidence): boolean {
  return successes === 0 && failures > 0;
}

export function withoutTrial(evidence: Evidence, trial: Pick<Trial, "episode" | "ok">): Evidence {
  const recent = evidence.recent.filter(({ episode }) => episode !== trial.episode);
  return { ...evidence, [counter(trial)]: Math.max(0, evidence[counter(trial)] - 1), recent };
}

/**
 * The oldest trial of unknown outcome, else the oldest of the busiest host, so that no one host crowds out the rest.
 */
function indexToDrop(trials: Trial[]): number {
  const unknown = trials.findIndex(({ ok }) => ok === null);
  if (unknown >= 0) return unknown;
  const counts = new Map<string | undefined, number>();
  for (const { host } of trials) counts.set(host, (counts.get(host) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return trials.findIndex(({ host }) => counts.get(host) === most);
}
