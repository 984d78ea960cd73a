import type { Doc } from "@evolver/core";
import type { Episodes, EpisodeView } from "../api/episodes.ts";
import type { Engine } from "../engine.ts";
import { givenOutcome } from "../outcome.ts";
import { episodeTest } from "./filter.ts";
import {
  EPISODES,
  episodeIn,
  episodeKeyFrom,
  putEpisode,
  type SeenEpisode,
  type StoredEpisode,
  seenKey,
} from "./stored.ts";

export function viewOf(seen: SeenEpisode, stored: StoredEpisode | undefined): EpisodeView {
  const { entry } = seen;
  const given = stored && givenOutcome(stored.episode);
  const stands = given && (!entry || (entry.outcome.status === given.status && entry.outcome.source === given.source));
  return {
    id: seen.id,
    at: entry?.at ?? stored?.at ?? "",
    state: stored?.state ?? "learned",
    outcome: stands ? given : (entry?.outcome ?? { status: "unknown", source: "heuristic" }),
    episode: stored?.episode,
    type: entry?.type,
    learned: stored?.learned,
    error: stored?.error,
  };
}

export function episodesOf(engine: Engine, wake: () => void): Episodes {
  const { documents } = engine;
  const seenOf = (id: string): Promise<SeenEpisode | undefined> => documents.data(seenKey(id));
  const view = async (doc: Doc): Promise<EpisodeView> => {
    const stored = episodeIn(doc);
    return viewOf((await seenOf(stored.id)) ?? { id: stored.id, key: doc.key }, stored);
  };

  return {
    async get(id) {
      const seen = await seenOf(id);
      const doc = seen && (await documents.get(seen.key));
      return seen && viewOf(seen, doc && episodeIn(doc));
    },

    async list({ state, after, limit, ...filter } = {}) {
      const { since, outcome, passes } = episodeTest(filter, engine.now());
      // No episode ran later than it was recorded, and keys sort by that time.
      const oldest = episodeKeyFrom(since);
      async function sift(doc: Doc): Promise<"keep" | "drop" | "stop"> {
        if (doc.key < oldest) return "stop";
        return passes(episodeIn(doc)) && (!outcome || (await view(doc)).outcome.status === outcome) ? "keep" : "drop";
      }
      const filtered = Object.values(filter).some(Boolean);
      const { items, next } = await documents.page(
        EPISODES,
        state ? [state] : [],
        { after, limit },
        filtered ? sift : undefined,
      );
      return { items: await Promise.all(items.map(view)), next };
    },

    async retry() {
      let count = 0;
      for await (const { key } of documents.each({ prefix: EPISODES, tags: ["set-aside"] })) {
        count += await engine.commit(async ({ transaction }) => {
          const stored = await transaction.get<StoredEpisode>(key);
          if (stored?.state !== "set-aside") return 0;
          putEpisode(transaction, key, {
            ...stored,
            state: "pending",
            attempts: 0,
            leaseUntil: undefined,
            error: undefined,
          });
          return 1;
        });
      }
      wake();
      return count;
    },
  };
}
