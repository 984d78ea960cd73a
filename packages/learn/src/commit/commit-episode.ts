import type { Episode, LearningEvent, Usage } from "@evolver/core";
import type { Commit } from "@evolver/memory";
import type { EpisodeContribution } from "../api/contribution.ts";
import type { EpisodeAnalysis, EpisodeCommit, Stage } from "../api/stage.ts";
import { learnedFrom } from "../episodes/provenance.ts";
import { orderIn, putEpisode, type SeenEpisode, type StoredEpisode, seenKey } from "../episodes/stored.ts";
import { spend } from "./spending.ts";
import { summarise } from "./summary.ts";

export interface Analyzed {
  analysis: EpisodeAnalysis;
  /** What the model cost. */
  usage: Usage;
  /** The run before it, whose result the user objected to. */
  corrects?: StoredEpisode;
}

/**
 * The last step of learning. The findings, the counts and the mark that the episode is learned go into one commit,
 * and a conflict repeats nothing but this. `corrected` is what the episode counted for before feedback.
 */
export async function commitEpisode(
  commit: Commit,
  writers: readonly Stage[],
  key: string,
  stored: StoredEpisode,
  { analysis, usage, corrects }: Analyzed,
  corrected?: EpisodeContribution,
): Promise<Extract<LearningEvent, { type: "learned" }>> {
  const { transaction } = commit;
  const entry = newContribution(commit, key, stored, { analysis, usage }, corrected);
  const writing: EpisodeCommit = { commit, contribution: entry, changes: [], forgotten: false };
  for (const stage of writers) await stage.write?.(analysis, writing);
  const { changes: made, forgotten } = writing;
  // When feedback makes an episode be learned again, the records that it first created are still listed as "created".
  const created = stored.learned?.changes.filter(({ change }) => change === "created") ?? [];
  const changes = made.map((change) => created.find(({ id }) => id === change.id) ?? change);

  const learned = { summary: summarise(analysis, changes), changes, usage: stored.learned?.usage ?? usage };
  const seen = await transaction.get<SeenEpisode>(seenKey(stored.id));
  transaction.put(seenKey(stored.id), { ...seen, id: stored.id, key, entry } satisfies SeenEpisode);
  // A run that repeats something forgotten holds its text, so it is not kept, unless another record was learned from
  // it.
  if (forgotten && learnedFrom(changes).length === 0) await transaction.delete(key);
  else {
    const progress = { state: "learned", leaseUntil: undefined, error: undefined, learned } as const;
    putEpisode(transaction, key, { ...stored, ...progress, ...(corrects && { corrects: true }) });
  }
  await spend(commit, usage);
  return { type: "learned", episodeId: stored.id, ...learned, outcome: analysis.outcome };
}

export const channelOf = ({ channel }: Episode): string => channel ?? "default";

function newContribution(
  commit: Commit,
  key: string,
  { id, at, episode }: StoredEpisode,
  { analysis, usage }: Analyzed,
  corrected: EpisodeContribution | undefined,
): EpisodeContribution {
  const { user: _user, ...labels } = episode.labels ?? {};
  return {
    id,
    at,
    order: corrected?.order ?? orderIn(key),
    learnedAt: corrected?.learnedAt ?? commit.now,
    revision: corrected ? corrected.revision + 1 : 0,
    outcome: { status: analysis.outcome.status, source: analysis.outcome.source },
    type: analysis.type,
    channel: channelOf(episode),
    ...(Object.keys(labels).length > 0 && { labels }),
    arm: episode.arm,
    steps: episode.steps.length,
    tokens: (episode.usage?.inputTokens ?? 0) + (episode.usage?.outputTokens ?? 0),
    learningTokens: corrected?.learningTokens ?? usage.inputTokens + usage.outputTokens,
    efficiency: analysis.efficiency,
    trials: [],
    edges: [],
    uses: [],
  };
}
