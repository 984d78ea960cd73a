import type { Json } from "@evolver/core";
import type { Engine } from "../../engine.ts";
import { EPISODES, episodeIn, SEEN, type SeenEpisode, type StoredEpisode, seenKey } from "../../episodes/stored.ts";
import { EDGES, type Edge, USES, type Use } from "../../evomap/counters.ts";
import { contentOf, SOUL, type StoredSoul } from "../../soul/editing.ts";
import { EXPORT_VERSION, type Line } from "./format.ts";

export async function* exportScope(engine: Engine): AsyncGenerator<Json> {
  const exportedAt = new Date(engine.now()).toISOString();
  yield { evolver: "export", version: EXPORT_VERSION, scope: engine.scope, exportedAt };
  for await (const line of linesOf(engine, exportedAt)) yield line as Json;
}

async function* linesOf(engine: Engine, startedAt: string): AsyncGenerator<Line> {
  const { documents } = engine;
  yield* engine.export();
  for await (const { situation, action, changes } of documents.values<Edge>(EDGES))
    yield { type: "edge", situation, action, changes };
  for await (const { of, name } of documents.values<Use>(USES)) yield { type: "use", of, name };
  yield* episodesOf(engine, startedAt);

  const content = await documents.data<StoredSoul>(SOUL);
  if (content) yield { type: "soul", creed: contentOf(content) };
  yield { type: "end" };
}

/** First the episodes whose text was pruned, which are the oldest, and then the rest in the order of recording. */
async function* episodesOf({ documents }: Engine, startedAt: string): AsyncGenerator<Line> {
  for await (const docs of documents.pages({ prefix: SEEN })) {
    const marks = docs.map(({ data }) => data as unknown as SeenEpisode);
    const pages = await Promise.all(marks.map(({ key }) => documents.get(key)));
    for (const [i, { id, entry }] of marks.entries())
      if (entry && !pages[i]) yield { type: "episode", id, at: entry.at, entry };
  }
  for await (const docs of documents.pages({ prefix: EPISODES }, 100)) {
    const pages: StoredEpisode[] = docs.map(episodeIn);
    const marks = await Promise.all(pages.map(({ id }) => documents.data<SeenEpisode>(seenKey(id))));
    for (const [i, { id, at, episode, learned }] of pages.entries()) {
      const entry = marks[i]?.entry;
      // An episode learned during the export may count toward records that the file lacks, so it is exported as
      // pending.
      yield { type: "episode", id, at, episode, ...(entry && entry.learnedAt <= startedAt && { entry, learned }) };
    }
  }
}
