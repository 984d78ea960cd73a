// A record holds its latest trials, whatever their host, and so stays small. A trial that has to leave it is kept in a
// doc for that record and host, and one for each of its labels. So the trials of a host or a role survive however
// many others run the fix.

import type { Documents } from "../storage/documents.ts";
import { digest } from "../storage/keys.ts";
import type { Transaction } from "../storage/transaction.ts";
import type { Surroundings } from "./confidence.ts";
import type { Evidence, Trial } from "./trials.ts";
import { hasDisplacedTrials, inOrder, withoutTrial, withTrial } from "./trials.ts";

/** The trials kept for each host. Older ones would together weigh under 3% of the confidence. */
const KEPT_PER_HOST = 16;

interface Tried {
  id: string;
  evidence: Evidence;
}

interface HostTrials {
  /** Oldest first. */
  trials: Trial[];
}

export const hostTrialsPrefix = (id: string): string => `trials/${id}/`;

function keysOf(id: string, { host, labels = {} }: Surroundings): string[] {
  const places = [...(host === undefined ? [] : [[host]]), ...Object.entries(labels)];
  return places.map((place) => hostTrialsPrefix(id) + digest(...place));
}

const trialsIn = (kept: HostTrials | undefined): Trial[] => kept?.trials ?? [];

/** The record with one more trial. The caller stores it. */
export async function addTrial<T extends Tried>(transaction: Transaction, record: T, trial: Trial): Promise<T> {
  const { evidence, displaced } = withTrial(record.evidence, trial);
  if (displaced) await keepForHost(transaction, record, displaced);
  return { ...record, evidence };
}

/** The record without a trial. The caller stores it. */
export async function removeTrial<T extends Tried>(transaction: Transaction, record: T, trial: Trial): Promise<T> {
  const other = ({ episode }: Trial): boolean => episode !== trial.episode;
  for (const key of record.evidence.recent.every(other) ? keysOf(record.id, trial) : []) {
    const kept = await transaction.get<HostTrials>(key);
    const trials = kept?.trials.filter(other) ?? [];
    if (trials.length > 0) transaction.put(key, { trials } satisfies HostTrials);
    else await transaction.delete(key);
  }
  return { ...record, evidence: withoutTrial(record.evidence, trial) };
}

/** Stores a trial that no longer fits in the record's `recent` list. Storing it twice changes nothing. */
export async function keepForHost(transaction: Transaction, record: Tried, trial: Trial): Promise<void> {
  for (const key of trial.ok === null ? [] : keysOf(record.id, trial)) {
    const others = trialsIn(await transaction.get(key)).filter(({ episode }) => episode !== trial.episode);
    const trials = inOrder(others, trial).slice(-KEPT_PER_HOST);
    transaction.put(key, { trials } satisfies HostTrials);
  }
}

/** The lesson with all of another's evidence added to its own. The caller stores it. */
export async function takeOverTrials<T extends Tried>(transaction: Transaction, lesson: T, other: T): Promise<T> {
  let joined = lesson;
  for (const trial of other.evidence.recent) joined = await addTrial(transaction, joined, trial);
  for await (const { key } of transaction.each(hostTrialsPrefix(other.id)))
    for (const trial of trialsIn(await transaction.get(key))) await keepForHost(transaction, lesson, trial);
  const sum = (field: "successes" | "failures" | "unknown"): number => lesson.evidence[field] + other.evidence[field];
  const counts = { successes: sum("successes"), failures: sum("failures"), unknown: sum("unknown") };
  return { ...joined, evidence: { ...counts, recent: joined.evidence.recent } };
}

/** The evidence of the record `id`, with the trials of this host and these labels among its recent ones. */
export async function evidenceOn(
  documents: Documents,
  id: string,
  evidence: Evidence,
  here: Surroundings,
): Promise<Evidence> {
  if (!hasDisplacedTrials(evidence)) return evidence;
  const docs = await Promise.all(keysOf(id, here).map((key) => documents.data<HostTrials>(key)));
  const kept = new Map(docs.flatMap(trialsIn).map((trial) => [trial.episode, trial]));
  return { ...evidence, recent: [...kept.values()].reduce(inOrder, evidence.recent) };
}
