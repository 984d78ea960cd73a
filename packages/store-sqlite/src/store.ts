import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { checkWrites, lazy, type Store } from "@evolver/core";
import { BestMatches } from "./best-matches.ts";
import type { SqliteClient } from "./client.ts";
import { COMPACTION_STEPS } from "./compact.ts";
import { DURABLE, withPragmas } from "./durability.ts";
import { isBusy, toStoreError } from "./errors.ts";
import { searchTerms } from "./keyword-search.ts";
import { type Connection, openFile, wrapClient } from "./open.ts";
import { docsById, getDoc, listDocs } from "./read.ts";
import { VectorSearch } from "./vector-search.ts";
import { applyWrites } from "./write.ts";

export interface SqliteStoreOptions {
  /** How long to wait for another process's lock before throwing `store_busy`. Default 10,000. */
  busyTimeoutMs?: number;
}

type Session = Connection & { matches: BestMatches; vectors: VectorSearch };

/** A store in a SQLite file, or in the tables `evolver_*` of your own client's database. It opens on first use. */
export function sqliteStore(target: string | SqliteClient, options: SqliteStoreOptions = {}): Required<Store> {
  const { busyTimeoutMs = 10_000 } = options;
  const source = typeof target === "string" && target !== ":memory:" ? resolve(target) : target;
  const name = typeof source === "string" ? source : "the SQLite database";
  const current = lazy(open);

  async function open(): Promise<Session> {
    const connection = typeof source === "string" ? await openFile(source) : wrapClient(source, name);
    return { ...connection, matches: new BestMatches(), vectors: new VectorSearch(connection.sql) };
  }

  /** `work` is tried again while the database is locked. */
  async function withSession<T>(work: (session: Session) => T): Promise<T> {
    const deadline = performance.now() + busyTimeoutMs;
    for (let attempt = 1; ; attempt++) {
      try {
        return work(await current.get());
      } catch (error) {
        if (!isBusy(error) || performance.now() >= deadline) throw toStoreError(error, name);
        await setTimeout(Math.random() * Math.min(attempt, 10));
      }
    }
  }

  return {
    get: (key) => withSession(({ sql }) => getDoc(sql, key)),
    list: (query) => withSession(({ sql }) => listDocs(sql, query)),
    async commit(writes) {
      checkWrites(writes);
      return withSession(({ sql }) =>
        withPragmas(sql, DURABLE, () => sql.transaction("IMMEDIATE", () => applyWrites(sql, writes))),
      );
    },
    search(query) {
      const { folder, vector, limit } = query;
      return withSession(({ sql, matches, vectors }) =>
        sql.transaction("DEFERRED", () => {
          const { ids, ...statistics } = searchTerms(sql, matches, query);
          const near = vector ? vectors.nearest(folder, vector, limit) : [];
          return { docs: docsById(sql, [...new Set([...ids, ...near])]), ...statistics };
        }),
      );
    },
    async compact() {
      for (const step of COMPACTION_STEPS) await withSession(({ sql }) => step(sql));
    },
    async close() {
      (await current.release())?.close();
    },
  };
}
