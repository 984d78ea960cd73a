import type { Doc } from "@evolver/core";
import { Transaction } from "@evolver/memory/internal";
import type { Engine } from "../engine.ts";
import { EPISODES, type Page, pageIn, putPage } from "../episodes/journal.ts";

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
        .then(() => this.#rewrite((page) => ({ ...page, leaseUntil: Date.now() + engine.leaseMs })))
        .catch(() => {});
    }, engine.leaseMs / 3);
  }

  /** The oldest free episodes. "busy": some are pending, but none could be had now. "done": none is pending. */
  static async take(engine: Engine, most: number): Promise<Claim | "busy" | "done"> {
    let pending = false;
    for await (const docs of engine.scoped.pages({ prefix: EPISODES, tags: ["pending"] }, Math.max(most, 16))) {
      pending = true;
      const free = docs.filter((doc) => (pageIn(doc).leaseUntil ?? 0) <= Date.now());
      // One that keeps failing goes alone, so that it takes no other down with it.
      const suspect = free.findIndex((doc) => pageIn(doc).attempts >= 2);
      const wanted = free.slice(0, Math.min(most, suspect < 0 ? most : Math.max(1, suspect)));
      if (wanted.length === 0) continue;

      const transaction = new Transaction(engine.scoped);
      const taken = wanted.map((doc) => {
        transaction.know(doc);
        return putPage(transaction, doc.key, nextAttempt(pageIn(doc), engine.leaseMs));
      });
      if (!(await transaction.commit())) continue;
      for (const { id, state, error = "" } of taken.map(pageIn)) {
        if (state === "set-aside") engine.emit({ type: "set-aside", episodeId: id, message: error });
      }
      return new Claim(
        engine,
        taken.filter((doc) => pageIn(doc).state === "pending"),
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
    await this.#rewrite((page) => {
      const error = errors.get(page.id);
      if (error === undefined) return { ...page, attempts: page.attempts - 1, leaseUntil: undefined };
      return { ...page, error, leaseUntil: Date.now() + BACKOFF_MS * 2 ** page.attempts };
    });
  }

  async #rewrite(change: (page: Page) => Page): Promise<void> {
    const transaction = new Transaction(this.#engine.scoped);
    const docs = this.docs.map((doc) => {
      transaction.know(doc);
      return putPage(transaction, doc.key, change(pageIn(doc)));
    });
    if (await transaction.commit()) this.docs = docs;
  }
}

function nextAttempt(page: Page, leaseMs: number): Page {
  if (page.attempts < MAX_ATTEMPTS) return { ...page, attempts: page.attempts + 1, leaseUntil: Date.now() + leaseMs };
  const error = page.error ?? `Its learner stopped without finishing, ${MAX_ATTEMPTS} times.`;
  return { ...page, state: "set-aside", leaseUntil: undefined, error };
}
