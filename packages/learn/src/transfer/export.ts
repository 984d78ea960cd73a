import type { Json } from "@evolver/core";
import { historyPrefix, RECORDS, storedIn } from "@evolver/memory/internal";
import { EDGES, type Edge, USES, type Use } from "../apply/counters.ts";
import { GONE, type Gone } from "../apply/gone.ts";
import { PROPOSALS, REJECTED } from "../apply/revise.ts";
import type { Engine } from "../engine.ts";
import { EPISODES, type Page, pageIn, SEEN, type Seen, seenKey } from "../episodes/journal.ts";
import { CREED, type StoredCreed } from "../reports/creed.ts";
import { EXPORT_VERSION, type Line, type LineOf } from "./format.ts";

export async function* exportScope(engine: Engine): AsyncGenerator<Json> {
  const exportedAt = new Date(engine.now()).toISOString();
  yield { evolver: "export", version: EXPORT_VERSION, scope: engine.scope, exportedAt };
  for await (const line of linesOf(engine, exportedAt)) yield line as Json;
}

async function* linesOf(engine: Engine, startedAt: string): AsyncGenerator<Line> {
  const { scoped } = engine;
  for await (const { data } of scoped.each({ prefix: GONE })) yield { type: "gone", ...(data as unknown as Gone) };
  for await (const doc of scoped.each({ prefix: RECORDS })) {
    const { record, by } = storedIn(doc);
    const history: LineOf<"record">["history"] = [];
    if (record.version > 1)
      for await (const old of scoped.each({ prefix: historyPrefix(record.id) })) history.push(storedIn(old));
    yield { type: "record", record, by, history };
  }
  for await (const { data } of scoped.each({ prefix: EDGES })) {
    const { situation, action, changes } = data as unknown as Edge;
    yield { type: "edge", situation, action, changes };
  }
  for await (const { data } of scoped.each({ prefix: USES })) {
    const { of, name } = data as unknown as Use;
    yield { type: "use", of, name };
  }
  yield* episodesOf(engine, startedAt);

  const creed = (await scoped.get(CREED))?.data as StoredCreed | undefined;
  if (creed)
    yield {
      type: "soul",
      creed: { identity: creed.identity, principles: creed.principles, antiPatterns: creed.antiPatterns },
    };
  for await (const { key } of scoped.each({ prefix: REJECTED }))
    yield { type: "rejected", id: key.slice(REJECTED.length) };
  for await (const { data } of scoped.each({ prefix: PROPOSALS }))
    yield { type: "proposal", proposal: data as LineOf<"proposal">["proposal"] };
  yield { type: "end" };
}

/** Those whose text is gone, which are the oldest, then the rest in the order of recording. */
async function* episodesOf({ scoped }: Engine, startedAt: string): AsyncGenerator<Line> {
  for await (const docs of scoped.pages({ prefix: SEEN })) {
    const marks = docs.map(({ data }) => data as unknown as Seen);
    const pages = await Promise.all(marks.map(({ key }) => scoped.get(key)));
    for (const [i, { id, entry }] of marks.entries())
      if (entry && !pages[i]) yield { type: "episode", id, at: entry.at, entry };
  }
  for await (const docs of scoped.pages({ prefix: EPISODES }, 100)) {
    const pages: Page[] = docs.map(pageIn);
    const marks = await Promise.all(pages.map(({ id }) => scoped.get(seenKey(id))));
    for (const [i, { id, at, episode, learned }] of pages.entries()) {
      const entry = (marks[i]?.data as Seen | undefined)?.entry;
      // What was learned during the export may count toward records that it has passed, so it goes as pending.
      yield { type: "episode", id, at, episode, ...(entry && entry.learnedAt <= startedAt && { entry, learned }) };
    }
  }
}
