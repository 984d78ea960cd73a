import { type Commit, runsIn, type Trial, withoutTrial, withTrial } from "@evolver/memory";
import type { EpisodeContribution } from "../api/contribution.ts";
import { EDGES, type Edge, putEdge, USES, type Use } from "../evomap/counters.ts";
import { okOf } from "../outcome.ts";
import { counted, runsWithTokensIn, type Tally, tallyKey } from "../stats/totals.ts";

/** An edge is read on every recall that it could serve, so it keeps fewer trials than a lesson. */
const EDGE_TRIALS = 12;
const NO_COUNTS = { successes: 0, failures: 0, unknown: 0 };

/** Adds an episode to every count. A record or edge that no longer exists is passed over. */
export function addContribution(commit: Commit, contribution: EpisodeContribution): Promise<void> {
  return applyContribution(commit, contribution, 1);
}

export function removeContribution(commit: Commit, contribution: EpisodeContribution): Promise<void> {
  return applyContribution(commit, contribution, -1);
}

async function applyContribution(commit: Commit, contribution: EpisodeContribution, sign: 1 | -1): Promise<void> {
  const { transaction } = commit;
  const trial = { episode: contribution.id, at: contribution.at, source: contribution.outcome.source };

  await (sign > 0 ? commit.addTrials(contribution) : commit.removeTrials(contribution));

  for (const { id, ok } of contribution.edges) {
    const edge = await transaction.get<Edge>(EDGES + id);
    if (!edge) continue;
    const evidence =
      sign > 0 ? withTrial(edge.evidence, { ...trial, ok }).evidence : withoutTrial(edge.evidence, { ...trial, ok });
    const channels = new Map(edge.channels);
    channels.set(contribution.channel, counted(channels.get(contribution.channel) ?? NO_COUNTS, ok, sign));
    putEdge(transaction, {
      ...edge,
      evidence: { ...evidence, recent: latestOf(evidence.recent) },
      channels: [...channels],
    });
  }

  for (const { id, successes, failures } of contribution.uses) {
    const use = await transaction.get<Use>(USES + id);
    if (!use) continue;
    const lastAt = contribution.at.localeCompare(use.lastAt) > 0 ? contribution.at : use.lastAt;
    transaction.put(USES + id, {
      ...use,
      successes: use.successes + sign * successes,
      failures: use.failures + sign * failures,
      lastAt,
    });
  }

  const { type, channel, arm } = contribution;
  const day = contribution.at.slice(0, 10);
  const key = tallyKey(contribution);
  const zero = { ...NO_COUNTS, runs: 0, steps: 0, tokens: 0, learningTokens: 0 };
  const tally = counted(
    (await transaction.get<Tally>(key)) ?? { ...zero, day, type, channel, arm },
    okOf(contribution.outcome),
    sign,
  );
  tally.runsWithTokens = runsWithTokensIn(tally) + (contribution.tokens > 0 ? sign : 0);
  for (const field of ["steps", "tokens", "learningTokens"] as const) tally[field] += sign * contribution[field];
  if (tally.runs + sign > 0) transaction.put(key, { ...tally, runs: tally.runs + sign });
  else await transaction.delete(key);
}

/** Runs of unknown outcome must not push out those that confidence rests on. The last run says when it was tried. */
function latestOf(trials: Trial[]): Trial[] {
  const known = trials.filter(({ ok }) => ok !== null).slice(-EDGE_TRIALS);
  return trials.filter((trial) => known.includes(trial) || trial === trials.at(-1));
}

/** After `removeContribution`, deletes the lessons, edges and uses that only this episode supported. */
export async function dropUnsupported(commit: Commit, contribution: EpisodeContribution, heir?: string): Promise<void> {
  const { transaction } = commit;
  await commit.dropUnsupported(contribution, heir);
  for (const { id } of contribution.edges) {
    const edge = await transaction.get<Edge>(EDGES + id);
    if (edge && runsIn(edge.evidence) === 0) await transaction.delete(EDGES + id);
  }
  for (const { id } of contribution.uses) {
    const use = await transaction.get<Use>(USES + id);
    if (use && use.successes + use.failures === 0) await transaction.delete(USES + id);
  }
}
