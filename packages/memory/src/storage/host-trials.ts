// A record holds its latest trials, whatever their host, and so stays small. A trial that has to leave it is kept in a
// doc for that record and host. So a host's own trials survive however many other hosts run the fix.
import { hasDisplacedTrials, inOrder, withoutTrial, withTrial } from "../evidence.ts";
import type { Lesson, MemoryRecord, Skill, Trial } from "../records.ts";
import { hostTrialsPrefix, RECORDS, storedIn } from "./book.ts";
import { digest } from "./keys.ts";
import type { Scoped } from "./scoped.ts";
import type { Transaction } from "./transaction.ts";

/** Together, older ones would weigh under 3%. */
const KEPT_PER_HOST = 16;

type Tried = Lesson | Skill;

interface HostTrials {
  /** Oldest first. */
  trials: Trial[];
}

const keyOf = ({ id }: Tried, host: string): string => hostTrialsPrefix(id) + digest(host);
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
  if (trial.host !== undefined && record.evidence.recent.every(other)) {
    const key = keyOf(record, trial.host);
    const kept = await transaction.get<HostTrials>(key);
    const trials = kept?.trials.filter(other) ?? [];
    if (trials.length > 0) transaction.put(key, { trials } satisfies HostTrials);
    else await transaction.delete(key);
  }
  return { ...record, evidence: withoutTrial(record.evidence, trial) };
}

/** Keeps a trial that the record counts and does not hold. Keeping it twice changes nothing. */
export async function keepForHost(transaction: Transaction, record: Tried, trial: Trial): Promise<void> {
  if (trial.host === undefined || trial.ok === null) return;
  const key = keyOf(record, trial.host);
  const others = trialsIn(await transaction.get(key)).filter(({ episode }) => episode !== trial.episode);
  const trials = inOrder(others, trial).slice(-KEPT_PER_HOST);
  transaction.put(key, { trials } satisfies HostTrials);
}

/** The lesson with all of another's evidence added to its own. The caller stores it. */
export async function takeOverTrials(transaction: Transaction, lesson: Lesson, other: Lesson): Promise<Lesson> {
  let joined = lesson;
  for (const trial of other.evidence.recent) joined = await addTrial(transaction, joined, trial);
  for await (const { key } of transaction.each(hostTrialsPrefix(other.id)))
    for (const trial of trialsIn(await transaction.get(key))) await keepForHost(transaction, lesson, trial);
  const sum = (field: "successes" | "failures" | "unknown"): number => lesson.evidence[field] + other.evidence[field];
  const counts = { successes: sum("successes"), failures: sum("failures"), unknown: sum("unknown") };
  return { ...joined, evidence: { ...counts, recent: joined.evidence.recent } };
}

/** The record with the host's own trials among its recent ones. */
export async function withEvidenceOn(
  scoped: Scoped,
  record: MemoryRecord,
  host: string | undefined,
): Promise<MemoryRecord> {
  if (host === undefined || !("evidence" in record) || !hasDisplacedTrials(record.evidence)) return record;
  // A distilled skill has its lesson's evidence.
  const origin = record.kind === "skill" && record.lesson && (await scoped.get(RECORDS + record.lesson));
  const tried = origin ? (storedIn(origin).record as Lesson) : record;
  const kept = trialsIn((await scoped.get(keyOf(tried, host)))?.data as HostTrials | undefined);
  return { ...record, evidence: { ...record.evidence, recent: kept.reduce(inOrder, record.evidence.recent) } };
}
