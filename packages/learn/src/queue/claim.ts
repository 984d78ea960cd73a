import { setTimeout as sleep } from "node:timers/promises";
import type { Doc } from "@evolver/core";
import type { Engine } from "../engine.ts";
import { EPISODES, episodeIn, putEpisode, type StoredEpisode } from "../episodes/stored.ts";

/** After this many tries, whether they threw or their process died, an episode is set aside. */
const MAX_ATTEMPTS = 5;
const BACKOFF_MS = 50;
/** After so many claims that others were quicker to, a learner pauses. */
const MAX_RACES = 8;
/** Two batches of this many episodes nearly always change some count or lesson in common. */
const LARGE_BATCH = 16;
const TURN_POLL_MS = 3;
const LONGEST_WAIT_MS = 5_000;

/**
 * Pending episodes that one learner has leased. A lease only spares others the work: what makes an episode count
 * once is that its commit expects the very revision that was claimed.
 */
export class Claim {
  docs: Doc[];
  readonly #engine: Engine;
  /** The key of the last episode of the batch that was claimed before this one. */
  readonly #follows: string | undefined;
  readonly #heartbeat: NodeJS.Timeout;
  #renewing: Promise<void> = Promise.resolve();

  private constructor(engine: Engine, docs: Doc[], follows: string | undefined) {
    this.#engine = engine;
    this.#follows = follows;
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
    for (let race = 0; race < MAX_RACES; race++) {
      const start = performance.now();
      const claim = await Claim.#tryToTake(engine, most);
      if (claim !== "lost") return claim;
      // At random, so that learners which started together fall out of step.
      await sleep(Math.random() * 4 * (performance.now() - start));
    }
    return "busy";
  }

  static async #tryToTake(engine: Engine, most: number): Promise<Claim | "busy" | "done" | "lost"> {
    let pending = false;
    const ahead: string[] = [];
    for await (const docs of engine.documents.pages({ prefix: EPISODES, tags: ["pending"] }, Math.max(most, 16))) {
      pending = true;
      const free = docs.filter((doc) => (episodeIn(doc).leaseUntil ?? 0) <= Date.now());
      ahead.push(
        ...docs.filter((doc) => isBeingLearned(doc) && doc.key < (free[0]?.key ?? "\x7f")).map(({ key }) => key),
      );
      // An episode that keeps failing is claimed alone, so that its failures do not use up the others' attempts.
      const suspect = free.findIndex((doc) => episodeIn(doc).attempts >= 2);
      const wanted = free.slice(0, Math.min(most, suspect < 0 ? most : Math.max(1, suspect)));
      if (wanted.length === 0) continue;

      const transaction = engine.begin();
      const taken = wanted.map((doc) => {
        transaction.know(doc);
        return putEpisode(transaction, doc.key, nextAttempt(episodeIn(doc), engine.leaseMs));
      });
      if (!(await transaction.commit())) return "lost";
      for (const { id, state, error = "" } of taken.map(episodeIn)) {
        if (state === "set-aside") engine.emit({ type: "set-aside", episodeId: id, message: error });
      }
      return new Claim(
        engine,
        taken.filter((doc) => episodeIn(doc).state === "pending"),
        Math.min(ahead.length, taken.length) >= LARGE_BATCH ? ahead.at(-1) : undefined,
      );
    }
    return pending ? "busy" : "done";
  }

  /**
   * Waits for the batch before this one to be committed. Learners then analyse side by side and commit in turn, where
   * all but one would otherwise merge their findings in vain. It only saves work, so a stuck learner is passed over.
   */
  async awaitTurn(signal: AbortSignal): Promise<void> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (this.#follows !== undefined && performance.now() < deadline) {
      const doc = await this.#engine.documents.get(this.#follows);
      if (!doc || !isBeingLearned(doc)) return;
      await sleep(TURN_POLL_MS, undefined, { signal });
    }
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

/** An episode that has failed holds a lease too, while it waits to be tried again. */
function isBeingLearned(doc: Doc): boolean {
  const { state, leaseUntil = 0, error } = episodeIn(doc);
  return state === "pending" && leaseUntil > Date.now() && error === undefined;
}

function nextAttempt(stored: StoredEpisode, leaseMs: number): StoredEpisode {
  if (stored.attempts < MAX_ATTEMPTS)
    return { ...stored, attempts: stored.attempts + 1, leaseUntil: Date.now() + leaseMs };
  const error = stored.error ?? `Its learner stopped without finishing, ${MAX_ATTEMPTS} times.`;
  return { ...stored, state: "set-aside", leaseUntil: undefined, error };
}
