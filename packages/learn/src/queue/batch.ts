import { clip, type LearningEvent, messageOf } from "@evolver/core";
import { type Analyzed, commitEpisode } from "../commit/commit-episode.ts";
import { readAhead } from "../commit/read-ahead.ts";
import type { Engine } from "../engine.ts";
import { episodeIn, seenKey } from "../episodes/stored.ts";
import { saidIn } from "../remarks/request.ts";
import { writersAmong } from "../stages/sequence.ts";
import { analyzeEpisode } from "./analyze.ts";
import { Claim } from "./claim.ts";
import { correctOutcome } from "./correct-outcome.ts";
import type { ModelGuard } from "./model-guard.ts";
import { isStoreFault } from "./store-fault.ts";

/** Episodes to a commit. With a model it is one, so that each sees the lesson before it and a repeat costs no call. */
const BATCH = 64;

/** Claims, analyses and commits the oldest pending episodes. Throws only when the store fails or on abort. */
export async function learnBatch(
  engine: Engine,
  model: ModelGuard | undefined,
  signal: AbortSignal,
): Promise<"learned" | "busy" | "done"> {
  const claim = await Claim.take(engine, model ? 1 : BATCH);
  if (typeof claim === "string") return claim;
  const errors = new Map<string, string>();
  const charge = (id: string, error: unknown): void => {
    if (signal.aborted || isStoreFault(error)) throw error;
    errors.set(id, clip(engine.redact(messageOf(error)), 500));
  };

  try {
    const results = new Map<string, Analyzed>();
    const analyzing = claim.docs.map(episodeIn).map(async (stored) => {
      // A retry uses rules alone, so that an episode's model calls are made only once.
      const analyzed = await analyzeEpisode(engine, stored, stored.attempts === 1 ? model : undefined, signal);
      const { corrects } = analyzed;
      if (corrects && corrects.episode.outcome?.status !== "failure")
        await correctOutcome(engine, corrects.id, { status: "failure", note: saidIn(stored.episode) });
      results.set(stored.id, analyzed);
    });
    for (const [i, result] of (await Promise.allSettled(analyzing)).entries()) {
      const doc = claim.docs[i];
      if (doc && result.status === "rejected") charge(episodeIn(doc).id, result.reason);
    }
    const analyses = [...results.values()].map(({ analysis }) => analysis);
    const embeddings = await engine.embed(
      analyses.flatMap(({ wordings }) => wordings),
      signal,
    );
    await claim.awaitTurn(signal);
    await claim.hold();

    const events = await engine.commit(async (commit) => {
      const own = claim.docs.flatMap((doc) => [doc.key, seenKey(episodeIn(doc).id)]);
      await Promise.all([
        commit.transaction.load(own),
        ...claim.docs.map(episodeIn).map((stored) => readAhead(commit, stored, results.get(stored.id))),
      ]);
      const learned: LearningEvent[] = [];
      for (const doc of claim.docs) {
        const analyzed = results.get(episodeIn(doc).id);
        // Another revision means that the lease was lost, or that feedback came in between.
        if (!analyzed || (await commit.transaction.doc(doc.key))?.rev !== doc.rev) continue;
        try {
          learned.push(await commitEpisode(commit, writersAmong(engine.stages), doc.key, episodeIn(doc), analyzed));
        } catch (error) {
          charge(episodeIn(doc).id, error);
          throw new CommitFailed();
        }
      }
      return learned;
    }, embeddings);
    claim.docs = claim.docs.filter((doc) => errors.has(episodeIn(doc).id));
    for (const event of events) engine.emit(event);
  } catch (error) {
    if (!(error instanceof CommitFailed)) {
      // If the store is what failed, the lease runs out by itself.
      await claim.release(errors).catch(() => {});
      throw error;
    }
  }
  await claim.release(errors);
  return "learned";
}

/** One episode's findings could not be applied, so the commit is dropped and the others go back. */
class CommitFailed extends Error {}
