/** The part of a `pg` pool that the store calls. Each call is one transaction, so any connection may serve it. */
export interface PostgresClient {
  query(query: { text: string; values?: unknown[]; query_timeout?: number }): Promise<{ rows: unknown[] }>;
}

export interface Connection {
  client: PostgresClient;
  close(): Promise<void>;
}

export async function connect(url: string): Promise<Connection> {
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "evolver",
    connectionTimeoutMillis: 10_000,
    query_timeout: 60_000,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // Without a listener, a broken idle connection would crash the process. The pool replaces it by itself.
  pool.on("error", () => {});
  return { client: pool, close: () => pool.end() };
}

export async function select<Row>(client: PostgresClient, text: string, ...values: unknown[]): Promise<Row[]> {
  return (await client.query({ text, values })).rows as Row[];
}
