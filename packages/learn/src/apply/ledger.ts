import { canonicalHost } from "@evolver/core";
import type { Evidence, Lesson, Skill, Trial } from "@evolver/memory";
import { addTrial, type Book, digest, removeTrial, withoutTrial, withTrial } from "@evolver/memory/internal";
import { okOf } from "../runs/outcome.ts";
import { triedPresentFix } from "./correction.ts";
import {
  counted,
  EDGES,
  type Edge,
  putEdge,
  runsWithTokensIn,
  TALLIES,
  type Tally,
  USES,
  type Use,
} from "./counters.ts";
import type { Entry } from "./entry.ts";
import { livingId } from "./gone.ts";
import { laterTime, withEpisode } from "./revise.ts";

/** An edge is read on every recall that it could serve, so it keeps fewer trials than a lesson. */
const EDGE_TRIALS = 12;
const NO_COUNTS = { successes: 0, failures: 0, unknown: 0 };

/** Adds an entry to every count. What it names and is no longer there is passed over. */
export function settle(book: Book, entry: Entry): Promise<void> {
  return post(book, entry, 1);
}

export function retract(book: Book, entry: Entry): Promise<void> {
  return post(book, entry, -1);
}

async function post(book: Book, entry: Entry, sign: 1 | -1): Promise<void> {
  const { transaction } = book;
  const trial = { episode: entry.id, at: entry.at, source: entry.outcome.source };

  for (const tried of entry.trials) {
    const target = await triedRecord(book, tried.record);
    if (!target || !(await triedPresentFix(book, target, tried, entry.learnedAt))) continue;
    const changed = await (sign > 0 ? addTrial : removeTrial)(transaction, target, trialOf(entry, tried));
    await putEvidence(book, withEpisode(changed, entry.id));
  }

  for (const { id, ok } of entry.edges) {
    const edge = await transaction.get<Edge>(EDGES + id);
    if (!edge) continue;
    const evidence =
      sign > 0 ? withTrial(edge.evidence, { ...trial, ok }).evidence : withoutTrial(edge.evidence, { ...trial, ok });
    const channels = new Map(edge.channels);
    channels.set(entry.channel, counted(channels.get(entry.channel) ?? NO_COUNTS, ok, sign));
    putEdge(transaction, {
      ...edge,
      evidence: { ...evidence, recent: evidence.recent.slice(-EDGE_TRIALS) },
      channels: [...channels],
    });
  }

  for (const { id, successes, failures } of entry.uses) {
    const use = await transaction.get<Use>(USES + id);
    if (!use) continue;
    const lastAt = laterTime(use.lastAt, entry.at);
    transaction.put(USES + id, {
      ...use,
      successes: use.successes + sign * successes,
      failures: use.failures + sign * failures,
      lastAt,
    });
  }

  const { type, channel, arm } = entry;
  const day = entry.at.slice(0, 10);
  const key = `${TALLIES}${day}/${digest(type, channel, arm)}`;
  const zero = { ...NO_COUNTS, runs: 0, steps: 0, tokens: 0, learningTokens: 0 };
  const tally = counted(
    (await transaction.get<Tally>(key)) ?? { ...zero, day, type, channel, arm },
    okOf(entry.outcome),
    sign,
  );
  tally.runsWithTokens = runsWithTokensIn(tally) + (entry.tokens > 0 ? sign : 0);
  for (const field of ["steps", "tokens", "learningTokens"] as const) tally[field] += sign * entry[field];
  if (tally.runs + sign > 0) transaction.put(key, { ...tally, runs: tally.runs + sign });
  else await transaction.delete(key);
}

export function trialOf(entry: Entry, { ok, host }: Entry["trials"][number]): Trial {
  const { id: episode, at, outcome, order, efficiency } = entry;
  return { episode, at, source: outcome.source, order, ok, host: host && canonicalHost(host), efficiency };
}

export async function triedRecord(book: Book, id: string): Promise<Lesson | Skill | undefined> {
  const living = await livingId(book, id);
  const record = living === undefined ? undefined : await book.get(living);
  return record?.kind === "lesson" || record?.kind === "skill" ? record : undefined;
}

/** A distilled skill has its lesson's evidence. */
export async function putEvidence(book: Book, record: Lesson | Skill): Promise<void> {
  await book.put(record, "learner");
  const skill =
    record.kind === "lesson" && record.skill !== undefined ? await book.get<Skill>(record.skill) : undefined;
  if (skill) await book.put({ ...skill, evidence: record.evidence, episodes: record.episodes }, "learner");
}

/** After a retraction, removes the lessons, edges and uses that only the entry held up. */
export async function dropUnsupported(book: Book, entry: Entry): Promise<void> {
  const { transaction } = book;
  const isEmpty = ({
    successes,
    failures,
    unknown = 0,
  }: Omit<Evidence, "recent" | "unknown"> & { unknown?: number }): boolean => successes + failures + unknown === 0;
  for (const { record } of entry.trials) {
    const lesson = await triedRecord(book, record);
    if (lesson?.kind === "lesson" && !lesson.pinned && !lesson.edited && isEmpty(lesson.evidence))
      await book.delete(lesson.id);
  }
  for (const { id } of entry.edges) {
    const edge = await transaction.get<Edge>(EDGES + id);
    if (edge && isEmpty(edge.evidence)) await transaction.delete(EDGES + id);
  }
  for (const { id } of entry.uses) {
    const use = await transaction.get<Use>(USES + id);
    if (use && isEmpty(use)) await transaction.delete(USES + id);
  }
}
