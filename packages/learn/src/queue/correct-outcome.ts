import { clip, EvolverError, type Outcome, outcomeSchema, parseInput } from "@evolver/core";
import { type Commit, outranks } from "@evolver/memory";
import type { EpisodeContribution } from "../api/contribution.ts";
import type { EpisodeView } from "../api/episodes.ts";
import { commitEpisode } from "../commit/commit-episode.ts";
import { addContribution, dropUnsupported, removeContribution } from "../commit/counts.ts";
import type { Engine } from "../engine.ts";
import { viewOf } from "../episodes/browse.ts";
import { putEpisode, type SeenEpisode, type StoredEpisode, seenKey } from "../episodes/stored.ts";
import { givenOutcome, okOf } from "../outcome.ts";
import { writersAmong } from "../stages/sequence.ts";
import { analyzeEpisode } from "./analyze.ts";

const MAX_NOTE = 2_000;

/** Takes back what an episode counted for, and counts it again under its new outcome, in one commit. */
export async function correctOutcome(
  engine: Engine,
  id: string,
  given: Partial<Outcome>,
): Promise<{ changed: boolean; episode: EpisodeView }> {
  const { status, source, note } = parseInput(outcomeSchema, { ...given, source: given.source ?? "user" }, "outcome");
  const outcome: Outcome = { status, source, ...(note && { note: clip(engine.redact(note), MAX_NOTE) }) };
  const known = await engine.documents.data<SeenEpisode>(seenKey(id));
  const missing = new EvolverError("not_found", `There is no episode ${clip(id, 80)} in the scope ${engine.scope}.`);
  if (!known) throw missing;

  // Which steps were the fix depends on how the run ended, so the stages run again, without the model.
  // Only a model can tell which steps of a corrected attempt still count, so a correction keeps the parts that it has.
  const run = await engine.documents.data<StoredEpisode>(known.key);
  const analyzed =
    run && !run.corrects
      ? await analyzeEpisode(engine, { episode: { ...run.episode, outcome } }, undefined, new AbortController().signal)
      : undefined;
  const embeddings = await engine.embed(analyzed?.analysis.wordings ?? []);

  return engine.commit(async (commit) => {
    const { transaction } = commit;
    const seen = await transaction.get<SeenEpisode>(seenKey(id));
    if (!seen) throw missing;
    const before = await transaction.get<StoredEpisode>(seen.key);
    const { entry } = seen;
    if (!corrects(outcome, entry?.outcome ?? (before && givenOutcome(before.episode)))) {
      return { changed: false, episode: viewOf(seen, before) };
    }
    const stored = before && { ...before, episode: { ...before.episode, outcome }, leaseUntil: undefined };
    if (!entry) {
      if (stored) putEpisode(transaction, seen.key, stored);
    } else {
      await removeContribution(commit, entry);
      if (stored && analyzed) {
        const corrected = { ...analyzed, analysis: { ...analyzed.analysis, outcome } };
        await commitEpisode(commit, writersAmong(engine.stages), seen.key, stored, corrected, entry);
      } else {
        if (stored) putEpisode(transaction, seen.key, stored);
        await recount(commit, seen, entry, outcome);
      }
      await dropUnsupported(commit, entry);
    }
    const after = (await transaction.get<SeenEpisode>(seenKey(id))) ?? seen;
    return { changed: true, episode: viewOf(after, await transaction.get<StoredEpisode>(seen.key)) };
  }, embeddings);
}

function corrects(next: Outcome, present: Outcome | undefined): boolean {
  if (!present) return true;
  if (present.status === next.status && present.source === next.source) return false;
  // Any source may replace "unknown", unless a person said that it is unknown.
  return (present.status === "unknown" && present.source !== "user") || !outranks(present.source, next.source);
}

/** When the stages cannot run again, each trial and edge that had the old outcome gets the new one. */
async function recount(
  commit: Commit,
  seen: SeenEpisode,
  before: EpisodeContribution,
  outcome: Outcome,
): Promise<void> {
  const follow = <T extends { ok: boolean | null; follows: boolean }>(item: T): T =>
    item.follows ? { ...item, ok: okOf(outcome) } : item;
  const entry: EpisodeContribution = {
    ...before,
    revision: before.revision + 1,
    outcome: { status: outcome.status, source: outcome.source },
    trials: before.trials.map(follow),
    edges: before.edges.map(follow),
  };
  await addContribution(commit, entry);
  commit.transaction.put(seenKey(seen.id), { ...seen, entry });
}
