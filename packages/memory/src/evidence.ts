import type { Evidence, MemoryRecord, Trial } from "./records.ts";

/** What a trial counts for, by who said how it ended. */
const TRUST: Record<Trial["source"], number> = { user: 1, verifier: 1, heuristic: 0.7, model: 0.4 };
/** Each trial counts this much of the one after it, so four failures outweigh any run of successes. */
const DECAY = 0.8;
/** What other hosts' trials count for, once the host in question has its own. */
const ELSEWHERE = 0.25;
/** Below this a fix has stopped working. One success and then one failure stay above it. */
const AVOID_BELOW = 0.45;
const KEPT_TRIALS = 30;
const DAY = 86_400_000;
const FACT_HALF_LIFE = 180 * DAY;

export type Standing = "active" | "unproven" | "avoid" | "stale";

export function noEvidence(): Evidence {
  return { successes: 0, failures: 0, unknown: 0, recent: [] };
}

const counter = (trial: Pick<Trial, "ok">): "successes" | "failures" | "unknown" =>
  trial.ok === null ? "unknown" : trial.ok ? "successes" : "failures";

/** Counts a trial. When that makes too many to keep, the one that had to go is `displaced`. */
export function withTrial(evidence: Evidence, trial: Trial): { evidence: Evidence; displaced?: Trial } {
  const recent = inOrder(evidence.recent, trial);
  const [displaced] = recent.length > KEPT_TRIALS ? recent.splice(leastMissed(recent), 1) : [];
  return { evidence: { ...evidence, [counter(trial)]: evidence[counter(trial)] + 1, recent }, displaced };
}

/** Trials, oldest first, with one more in its place. */
export function inOrder(trials: Trial[], trial: Trial): Trial[] {
  const place = ({ at, order = "" }: Trial): string => at + order;
  return trials.toSpliced(trials.findLastIndex((other) => place(other) <= place(trial)) + 1, 0, trial);
}

/** Whether more trials were counted than `recent` holds. */
export function hasDisplacedTrials({ successes, failures, unknown, recent }: Evidence): boolean {
  return successes + failures + unknown > recent.length;
}

export function withoutTrial(evidence: Evidence, trial: Pick<Trial, "episode" | "ok">): Evidence {
  const recent = evidence.recent.filter(({ episode }) => episode !== trial.episode);
  return { ...evidence, [counter(trial)]: Math.max(0, evidence[counter(trial)] - 1), recent };
}

/** The oldest trial of unknown outcome, else the oldest of the busiest host, so that no one host speaks for all. */
function leastMissed(trials: Trial[]): number {
  const unknown = trials.findIndex(({ ok }) => ok === null);
  if (unknown >= 0) return unknown;
  const counts = new Map<string | undefined, number>();
  for (const { host } of trials) counts.set(host, (counts.get(host) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return trials.findIndex(({ host }) => counts.get(host) === most);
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

/** How far a record can be relied on now. It is computed on reading, and never stored. */
export function appraise(record: MemoryRecord, now: number, host?: string): { confidence: number; standing: Standing } {
  if (record.kind === "preference") return { confidence: 1, standing: "active" };
  if (record.kind === "fact" || record.kind === "host") {
    const age = Math.max(0, now - Date.parse(record.kind === "fact" ? record.confirmedAt : record.seenAt));
    const freshness = record.pinned ? 1 : 0.5 ** (age / FACT_HALF_LIFE);
    const trust = record.kind === "fact" ? (1 + TRUST[record.source]) / 2 : 1;
    return { confidence: trust * freshness, standing: freshness < 0.5 ? "stale" : "active" };
  }
  const confidence = confidenceIn(record.evidence, host);
  const { successes, failures } = record.evidence;
  const failing = confidence < AVOID_BELOW || (successes === 0 && failures > 0);
  const onlyWarns = record.kind === "lesson" && record.commands.length === 0 && record.avoid.length > 0;
  if (onlyWarns || (failing && !record.pinned)) return { confidence, standing: "avoid" };
  return { confidence, standing: successes > 0 || record.edited || record.pinned ? "active" : "unproven" };
}
