import { checkWrites, lazy, type Store } from "@evolver/core";
import { batchGets } from "./batch-gets.ts";
import { type Connection, connect, type PostgresClient, select } from "./client.ts";
import { compact } from "./compact.ts";
import { encodeWrite } from "./encoding.ts";
import { describeDatabase, toStoreError, wasRolledBack } from "./errors.ts";
import { getDocs, listDocs } from "./read.ts";
import { type Database, indexVectors, openDatabase } from "./schema.ts";
import { search } from "./search.ts";

export interface PostgresStoreOptions {
  /** How long a commit waits for another session's lock before throwing `store_busy`. Default 10,000. */
  busyTimeoutMs?: number;
  /** false: create the store without pgvector even where it is available. An existing store keeps its choice. */
  pgvector?: boolean;
}

type Session = Database & Connection & { indexedSizes: Set<number> };

const MAX_ATTEMPTS = 10;

/** A store in the tables `evolver_*` of a database, given by URL or by your own pool. It opens on first use. */
export function postgresStore(target: string | PostgresClient, options: PostgresStoreOptions = {}): Required<Store> {
  const { busyTimeoutMs = 10_000, pgvector = true } = options;
  const name = typeof target === "string" ? describeDatabase(target) : "Postgres";
  const current = lazy(open);

  async function open(): Promise<Session> {
    const connection = typeof target === "string" ? await connect(target) : { client: target, async close() {} };
    try {
      return { ...connection, ...(await openDatabase(connection.client, name, pgvector)), indexedSizes: new Set() };
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  /** A lost connection is never retried: a commit that had landed would then be reported as a conflict. */
  async function withSession<T>(work: (session: Session) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await work(await current.get());
      } catch (error) {
        if (!wasRolledBack(error) || attempt === MAX_ATTEMPTS) throw toStoreError(error, name);
      }
    }
  }

  return {
    get: batchGets((keys) => withSession(({ client }) => getDocs(client, keys))),
    list: (query) => withSession(({ client }) => listDocs(client, query)),
    search: (query) => withSession((session) => search(session, query)),
    async commit(writes) {
      checkWrites(writes);
      return withSession(async (session) => {
        for (const size of writes.flatMap(({ doc }) => doc?.vector?.values.length ?? [])) {
          if (!session.indexedSizes.has(size)) await indexVectors(session, size);
          session.indexedSizes.add(size);
        }
        const json = JSON.stringify(writes.map((write) => encodeWrite(write, session.pgvector !== undefined)));
        const query = "SELECT 1 WHERE evolver_commit($1::text::jsonb, $2)";
        return (await select(session.client, query, json, String(Math.max(1, Math.ceil(busyTimeoutMs))))).length > 0;
      });
    },
    compact: () => withSession(({ client }) => compact(client, name)),
    async close() {
      await (await current.release())?.close();
    },
  };
}
