import { clip, type Episode, type EpisodeInput, type Receipt } from "@evolver/core";
import type { Transaction } from "@evolver/memory";
import type { Engine } from "../engine.ts";
import { episodeKey, putEpisode, type SeenEpisode, type StoredEpisode, seenKey } from "../episodes/stored.ts";
import { prepareEpisode } from "./prepare.ts";
import { fingerprintOf, isSameRun } from "./same-run.ts";

const PER_COMMIT = 250;
const IDS_NAMED = 5;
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
      const written = await this.#engine.commit(async ({ transaction, now }) => {
        await transaction.load(batch.map(({ episode }) => seenKey(episode.id)));
        const results: Receipt[] = [];
        for (const { episode, key } of batch) results.push(await store(transaction, episode, key, now));
        return results;
      });
      for (const { id, duplicate } of written) if (!duplicate) this.#engine.emit({ type: "recorded", episodeId: id });
      warnOfTakenIds(
        this.#engine,
        written.flatMap(({ id, conflict }) => (conflict ? [id] : [])),
      );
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
    return episodeKey(this.#lastAt, this.#sequence, id);
  }
}

async function store(
  transaction: Transaction,
  episode: Episode & { id: string },
  key: string,
  now: string,
): Promise<Receipt> {
  const { id, startedAt = now } = episode;
  const seen = await transaction.get<SeenEpisode>(seenKey(id));
  if (seen) {
    const same = isSameRun(seen, await transaction.get<StoredEpisode>(seen.key), episode);
    return { id, duplicate: true, ...(!same && { conflict: true }) };
  }
  transaction.put(seenKey(id), { id, key, fingerprint: fingerprintOf(episode) } satisfies SeenEpisode);
  // A time in the future would keep this run the latest evidence until that day.
  putEpisode(transaction, key, { id, at: startedAt < now ? startedAt : now, state: "pending", episode, attempts: 0 });
  return { id, duplicate: false };
}

export function warnOfTakenIds(engine: Engine, ids: string[]): void {
  if (ids.length === 0) return;
  const named = ids.slice(0, IDS_NAMED).map((id) => clip(id, 80));
  const more = ids.length > named.length ? ` and ${ids.length - named.length} more` : "";
  engine.warn(
    "episode_id_clash",
    `Episodes were not stored, since other runs here have their ids: ${named.join(", ")}${more}. Give each another "id", and try again.`,
  );
}
