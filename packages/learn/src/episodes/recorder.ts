import type { EpisodeInput, Receipt } from "@evolver/core";
import type { Transaction } from "@evolver/memory/internal";
import type { Engine } from "../engine.ts";
import { pageKey, putPage, type Seen, seenKey } from "./journal.ts";
import { prepareEpisode } from "./prepare.ts";

const PER_COMMIT = 250;
const SEQUENCE_LIMIT = 1_000_000;

/** The first step of learning, and all that a user waits for: the redacted episode is stored, tagged pending. */
export class Recorder {
  readonly #engine: Engine;
  #lastAt = 0;
  #sequence = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  async record(inputs: EpisodeInput[]): Promise<Receipt[]> {
    const episodes = inputs.map((input) => prepareEpisode(input, this.#engine.redact));
    const receipts: Receipt[] = [];
    for (let start = 0; start < episodes.length; start += PER_COMMIT) {
      const batch = episodes
        .slice(start, start + PER_COMMIT)
        .map((episode) => ({ episode, key: this.nextKey(episode.id) }));
      const written = await this.#engine.write(async ({ transaction, now }) => {
        await transaction.load(batch.map(({ episode }) => seenKey(episode.id)));
        const results: Receipt[] = [];
        for (const { episode, key } of batch) {
          const fresh = await markSeen(transaction, { id: episode.id, key });
          if (fresh)
            putPage(transaction, key, {
              id: episode.id,
              at: episode.startedAt ?? now,
              state: "pending",
              episode,
              attempts: 0,
            });
          results.push({ id: episode.id, duplicate: !fresh });
        }
        return results;
      });
      for (const { id, duplicate } of written) if (!duplicate) this.#engine.emit({ type: "recorded", episodeId: id });
      receipts.push(...written);
    }
    return receipts;
  }

  /** Later than every key before it, even within a millisecond or when the clock goes back. */
  nextKey(id: string): string {
    const now = Math.floor(this.#engine.now());
    if (now > this.#lastAt || ++this.#sequence >= SEQUENCE_LIMIT) {
      this.#lastAt = Math.max(now, this.#lastAt + 1);
      this.#sequence = 0;
    }
    return pageKey(this.#lastAt, this.#sequence, id);
  }
}

/** false when the episode is known already. */
async function markSeen(transaction: Transaction, seen: Seen): Promise<boolean> {
  if (await transaction.doc(seenKey(seen.id))) return false;
  transaction.put(seenKey(seen.id), seen);
  return true;
}
