import { clip, isEvolverError, type LearningEvent, messageOf } from "@evolver/core";
import { keysLikelyRead } from "../apply/prefetch.ts";
import { applyStudy, type Thought } from "../apply/reduce.ts";
import type { Engine } from "../engine.ts";
import { pageIn, seenKey } from "../episodes/journal.ts";
import type { ModelGuard } from "../model/guard.ts";
import { Claim } from "./claim.ts";
import { embedStudies, think } from "./think.ts";

/** Episodes to a commit. With a model it is one, so that each sees the lesson before it and a repeat costs no call. */
const BATCH = 64;

/** Claims, thinks over and applies the oldest pending episodes. Throws only when the store fails or on abort. */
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
    const thoughts = new Map<string, Thought>();
    const thinking = claim.docs.map(pageIn).map(async ({ id, episode, attempts }) => {
      // A further attempt goes by rules, which keeps an episode to one model call.
      thoughts.set(id, await think(engine, episode, attempts === 1 ? model : undefined, signal));
    });
    for (const [i, result] of (await Promise.allSettled(thinking)).entries()) {
      const doc = claim.docs[i];
      if (doc && result.status === "rejected") charge(pageIn(doc).id, result.reason);
    }
    const embeddings = await embedStudies(
      engine,
      [...thoughts.values()].map(({ study }) => study),
      signal,
    );
    const likely = [...thoughts.values()].flatMap(({ study }) => keysLikelyRead(study));
    await claim.hold();

    const events = await engine.write(async (book) => {
      await book.transaction.load([...claim.docs.flatMap((doc) => [doc.key, seenKey(pageIn(doc).id)]), ...likely]);
      const learned: LearningEvent[] = [];
      for (const doc of claim.docs) {
        const thought = thoughts.get(pageIn(doc).id);
        // Another revision means that the lease was lost, or that feedback came in between.
        if (!thought || (await book.transaction.doc(doc.key))?.rev !== doc.rev) continue;
        try {
          learned.push(await applyStudy(book, doc.key, pageIn(doc), thought));
        } catch (error) {
          charge(pageIn(doc).id, error);
          throw new Unappliable();
        }
      }
      return learned;
    }, embeddings);
    claim.docs = claim.docs.filter((doc) => errors.has(pageIn(doc).id));
    for (const event of events) engine.emit(event);
  } catch (error) {
    if (!(error instanceof Unappliable)) {
      // If the store is what failed, the lease runs out by itself.
      await claim.release(errors).catch(() => {});
      throw error;
    }
  }
  await claim.release(errors);
  return "learned";
}

/** One episode's findings could not be applied, so the commit is dropped and the others go back. */
class Unappliable extends Error {}

function isStoreFault(error: unknown): boolean {
  return isEvolverError(error) && error.code.startsWith("store_");
}
