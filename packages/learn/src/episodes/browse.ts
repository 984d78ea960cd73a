import type { Doc } from "@evolver/core";
import type { Episodes, EpisodeView } from "../api/curation.ts";
import { pageSize } from "../curation/paging.ts";
import type { Engine } from "../engine.ts";
import { givenOutcome } from "../runs/outcome.ts";
import { EPISODES, type Page, pageIn, putPage, type Seen, seenKey } from "./journal.ts";

export function viewOf(seen: Seen, page: Page | undefined): EpisodeView {
  const { entry } = seen;
  const given = page && givenOutcome(page.episode);
  const stands = given && (!entry || (entry.outcome.status === given.status && entry.outcome.source === given.source));
  return {
    id: seen.id,
    at: entry?.at ?? page?.at ?? "",
    state: page?.state ?? "learned",
    outcome: stands ? given : (entry?.outcome ?? { status: "unknown", source: "heuristic" }),
    episode: page?.episode,
    type: entry?.type,
    learned: page?.learned,
    error: page?.error,
  };
}

export function episodesOf(engine: Engine, wake: () => void): Episodes {
  const { scoped } = engine;
  const seenOf = async (id: string): Promise<Seen | undefined> =>
    (await scoped.get(seenKey(id)))?.data as Seen | undefined;
  const view = async (doc: Doc): Promise<EpisodeView> => {
    const page = pageIn(doc);
    return viewOf((await seenOf(page.id)) ?? { id: page.id, key: doc.key }, page);
  };

  return {
    async get(id) {
      const seen = await seenOf(id);
      const doc = seen && (await scoped.get(seen.key));
      return seen && viewOf(seen, doc && pageIn(doc));
    },

    async list({ state, after, limit } = {}) {
      const size = pageSize(limit, after);
      const docs = await scoped.list({
        prefix: EPISODES,
        tags: state ? [state] : [],
        after: after && EPISODES + after,
        reverse: true,
        limit: size + 1,
      });
      const next = docs.length > size ? docs[size - 1]?.key.slice(EPISODES.length) : undefined;
      return { items: await Promise.all(docs.slice(0, size).map(view)), next };
    },

    async retry() {
      let count = 0;
      for await (const { key } of scoped.each({ prefix: EPISODES, tags: ["set-aside"] })) {
        count += await engine.write(async ({ transaction }) => {
          const page = await transaction.get<Page>(key);
          if (page?.state !== "set-aside") return 0;
          putPage(transaction, key, {
            ...page,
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
