import type { Doc } from "@evolver/core";
import type { Episodes, EpisodeView } from "../api/episodes.ts";
import type { Engine } from "../engine.ts";
import { givenOutcome } from "../outcome.ts";
import { EPISODES, episodeIn, putEpisode, type SeenEpisode, type StoredEpisode, seenKey } from "./stored.ts";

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

    async list({ state, ...query } = {}) {
      const { items, next } = await documents.page(EPISODES, state ? [state] : [], query);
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
