import { join } from "node:path";
import { dot, type EpisodeInput, type SearchQuery, type Store } from "@evolver/core";
import { createEvolver } from "@evolver/learn";
import { jsonlStore } from "@evolver/memory";
import { postgresStore } from "@evolver/store-postgres";
import { sqliteStore } from "@evolver/store-sqlite";
import type { Task } from "../corpus.ts";
import { type Audit, type Contestant, type ContestantSetup, type Embed, SPACE, SQLITE_FILE } from "./contestant.ts";
import { lessonCopier } from "./lesson-copies.ts";

export function episodeOf({ text, command }: Task): EpisodeInput {
  return {
    query: text,
    steps: [{ tool: "ssh_execute", input: { command }, output: "", exitCode: 0 }],
    outcome: { status: "success", source: "verifier" },
  };
}

export function openEvolver(setup: ContestantSetup, embed: Embed): Contestant {
  const store = storeOf(setup);
  let lastSearch: SearchQuery | undefined;
  let lastStoreMs = 0;
  const evolver = createEvolver({
    store: {
      ...store,
      async search(query) {
        const start = performance.now();
        const result = await store.search(query);
        if (query.vector) [lastSearch, lastStoreMs] = [query, performance.now() - start];
        return result;
      },
    },
    embedder: { space: SPACE, embed: async (texts) => texts.map(embed) },
  });
  return {
    async add(tasks) {
      await evolver.recordAll(tasks.map(episodeOf));
      await evolver.drain();
    },
    copy: lessonCopier(store, embed),
    lastStoreMs: () => lastStoreMs,
    search: async (query) => (await evolver.recall({ query })).items.length,
    async audit(queries) {
      if (!lastSearch) throw new Error("Recall never searched by vector.");
      return audit(store, lastSearch, queries.map(embed));
    },
    async close() {
      await evolver.close();
      await store.close();
    },
  };
}

function storeOf({ name, place }: ContestantSetup): Required<Store> {
  if (name === "sqlite") return sqliteStore(join(place, SQLITE_FILE));
  if (name === "jsonl") return jsonlStore(place);
  return postgresStore(place, { pgvector: name === "postgres" });
}

/** Asks the store as recall does, but with no terms, so that keywords cannot make up for a missed neighbour. */
async function audit(store: Required<Store>, { folder, limit }: SearchQuery, queries: Float32Array[]): Promise<Audit> {
  const nearest = queries.map((): { key: string; score: number }[] => []);
  let records = 0;
  for (let after: string | undefined; ; ) {
    const docs = await store.list({ prefix: folder, after, limit: 1000 });
    if (docs.length === 0) break;
    after = docs.at(-1)?.key;
    records += docs.length;
    for (const [i, query] of queries.entries()) {
      const tenth = nearest[i]?.[9]?.score ?? -1;
      const scored = docs.map(({ key, vector }) => ({ key, score: vector ? dot(vector.values, query) : -1 }));
      nearest[i] = [...(nearest[i] ?? []), ...scored.filter(({ score }) => score > tenth)]
        .sort((a, b) => b.score - a.score)
        .slice(0, 10);
    }
  }
  let found = 0;
  for (const [i, values] of queries.entries()) {
    const { docs } = await store.search({ folder, terms: [], vector: { space: SPACE, values }, limit });
    found += nearest[i]?.filter(({ key }) => docs.some((doc) => doc.key === key)).length ?? 0;
  }
  return { records, topTen: found / (10 * queries.length) };
}
