import type { Outcome } from "@evolver/core";
import { type Evidence, hasOnlyFailed, type Trial } from "./trials.ts";

/** What a trial counts for, by who said how it ended. */
export const TRUST: Record<Trial["source"], number> = { user: 1, verifier: 1, heuristic: 0.7, model: 0.4 };

/**
 * A trial weighs this share of the next newer one. Four failures in a row then outweigh all earlier successes, while a
 * fix that works 60% of the time stays near 0.6.
 */
const DECAY = 0.8;
/** What other hosts' trials count for, once the host in question has its own. */
const ELSEWHERE = 0.25;
/** Below this a fix has stopped working. One success and then one failure stay above it. */
const AVOID_BELOW = 0.45;

const HALF_LIFE_MS = 180 * 86_400_000;

/** `avoid`: it has stopped working, or holds only dead ends. `stale`: not confirmed for a long time. */
export type Standing = "active" | "unproven" | "avoid" | "stale";

/** How far a record can be relied on now. It is computed on reading, and never stored. */
export interface Appraisal {
  /** From 0 to 1. */
  confidence: number;
  standing: Standing;
}

/** The chance that it works next time, on `host` if one is given. 0.5 with no evidence. */
export function confidenceIn(evidence: Evidence, host?: string): number {
  const known = evidence.recent.filter(({ ok }) => ok !== null);
  const here = host === undefined ? [] : known.filter((trial) => trial.host === host);
  const groups: [Trial[], number][] =
    here.length > 0
      ? [
          [here, 1],
          [known.filter((trial) => trial.host !== host), ELSEWHERE],
        ]
      : [[known, 1]];
  let good = 0.5;
  let all = 1;
  for (const [trials, share] of groups) {
    trials.forEach((trial, i) => {
      const weight = share * TRUST[trial.source] * DECAY ** (trials.length - 1 - i);
      all += weight;
      if (trial.ok) good += weight;
    });
  }
  return good / all;
}

export function hasStoppedWorking(evidence: Evidence, host?: string): boolean {
  return confidenceIn(evidence, host) < AVOID_BELOW || hasOnlyFailed(evidence);
}

/** For lessons and skills, which are judged by their trials. A pinned one stays advice even when it fails. */
export function appraiseByTrials(
  { evidence, pinned, edited }: { evidence: Evidence; pinned: boolean; edited: boolean },
  host: string | undefined,
): Appraisal {
  const confidence = confidenceIn(evidence, host);
  if (!pinned && hasStoppedWorking(evidence, host)) return { confidence, standing: "avoid" };
  return { confidence, standing: evidence.successes > 0 || edited || pinned ? "active" : "unproven" };
}

/** For facts and the like, which have no trials and go stale with age. A pinned one never does. */
export function appraiseByAge(confirmedAt: string, pinned: boolean, now: number, trust: number = 1): Appraisal {
  const freshness = pinned ? 1 : 0.5 ** (Math.max(0, now - Date.parse(confirmedAt)) / HALF_LIFE_MS);
  return { confidence: trust * freshness, standing: freshness < 0.5 ? "stale" : "active" };
}

const MOST_TRUSTED_FIRST: Outcome["source"][] = ["user", "verifier", "heuristic", "model"];

/** Whether the first source is more trusted than the second. */
export function outranks(a: Outcome["source"], b: Outcome["source"]): boolean {
  return MOST_TRUSTED_FIRST.indexOf(a) < MOST_TRUSTED_FIRST.indexOf(b);
}
