import type { Doc } from "@evolver/core";
import type { Engine } from "../engine.ts";
import { EPISODES, episodeIn, putEpisode, type StoredEpisode } from "../episodes/stored.ts";

/** After this many tries, whether they threw or their process died, an episode is set aside. */
const MAX_ATTEMPTS = 5;
const BACKOFF_MS = 50;

/**
 * Pending episodes that one learner has leased. A lease only spares others the work: what makes an episode count
 * once is that its commit expects the very revision that was claimed.
 */
export class Claim {
  docs: Doc[];
  readonly #engine: Engine;
  readonly #heartbeat: NodeJS.Timeout;
  #renewing: Promise<void> = Promise.resolve();

  private constructor(engine: Engine, docs: Doc[]) {
    this.#engine = engine;
    this.docs = docs;
    this.#heartbeat = setInterval(() => {
      // A renewal that fails only lets the lease run out.
      this.#renewing = this.#renewing
        .then(() => this.#rewrite((stored) => ({ ...stored, leaseUntil: Date.now() + engine.leaseMs })))
        .catch(() => {});
    }, engine.leaseMs / 3);
  }

  /** The oldest free episodes. "busy": some are pending, but none could be had now. "done": none is pending. */
  static async take(engine: Engine, most: number): Promise<Claim | "busy" | "done"> {
    let pending = false;
    for await (const docs of engine.documents.pages({ prefix: EPISODES, tags: ["pending"] }, Math.max(most, 16))) {
      pending = true;
      const free = docs.filter((doc) => (episodeIn(doc).leaseUntil ?? 0) <= Date.now());
      // An episode that keeps failing is claimed alone, so that its failures do not use up the others' attempts.
      const suspect = free.findIndex((doc) => episodeIn(doc).attempts >= 2);
      const wanted = free.slice(0, Math.min(most, suspect < 0 ? most : Math.max(1, suspect)));
      if (wanted.length === 0) continue;

      const transaction = engine.begin();
      const taken = wanted.map((doc) => {
        transaction.know(doc);
        return putEpisode(transaction, doc.key, nextAttempt(episodeIn(doc), engine.leaseMs));
      });
      if (!(await transaction.commit())) continue;
      for (const { id, state, error = "" } of taken.map(episodeIn)) {
        if (state === "set-aside") engine.emit({ type: "set-aside", episodeId: id, message: error });
      }
      return new Claim(
        engine,
        taken.filter((doc) => episodeIn(doc).state === "pending"),
      );
    }
    return pending ? "busy" : "done";
  }

  /** Stops renewing. After this, `docs` are the revisions to expect. */
  async hold(): Promise<void> {
    clearInterval(this.#heartbeat);
    await this.#renewing;
  }

  /** Hands back what was not learned. An episode with no error of its own is not charged the attempt. */
  async release(errors: Map<string, string>): Promise<void> {
    await this.hold();
    await this.#rewrite((stored) => {
      const error = errors.get(stored.id);
      if (error === undefined) return { ...stored, attempts: stored.attempts - 1, leaseUntil: undefined };
      return { ...stored, error, leaseUntil: Date.now() + BACKOFF_MS * 2 ** stored.attempts };
    });
  }

  async #rewrite(change: (stored: StoredEpisode) => StoredEpisode): Promise<void> {
    const transaction = this.#engine.begin();
    const docs = this.docs.map((doc) => {
      transaction.know(doc);
      return putEpisode(transaction, doc.key, change(episodeIn(doc)));
    });
    if (await transaction.commit()) this.docs = docs;
  }
}

function nextAttempt(stored: StoredEpisode, leaseMs: number): StoredEpisode {
  if (stored.attempts < MAX_ATTEMPTS)
    return { ...stored, attempts: stored.attempts + 1, leaseUntil: Date.now() + leaseMs };
  const error = stored.error ?? `Its learner stopped without finishing, ${MAX_ATTEMPTS} times.`;
  return { ...stored, state: "set-aside", leaseUntil: undefined, error };
}
