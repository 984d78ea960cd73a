import { EvolverError } from "@evolver/core";
import { type PostgresClient, select } from "./client.ts";

const TIMEOUT_MS = 3_600_000;
// VACUUM FULL would rebuild the HNSW index and lock the vectors for minutes, so they get a plain VACUUM.
const STATEMENTS = ["VACUUM FULL evolver_docs, evolver_tags, evolver_terms, evolver_counts", "VACUUM evolver_vectors"];

export async function compact(client: PostgresClient, name: string): Promise<void> {
  // VACUUM passes over other roles' tables with no more than a warning.
  const owning = "SELECT 1 FROM pg_class WHERE oid = 'evolver_docs'::regclass AND pg_has_role(relowner, 'USAGE')";
  if ((await select(client, owning)).length === 0) {
    const message = `The docs are deleted, but only the tables' owner can erase their traces from ${name}. As that role, run: ${STATEMENTS[0]}`;
    throw new EvolverError("store_unavailable", message);
  }
  for (const text of STATEMENTS) await client.query({ text, query_timeout: TIMEOUT_MS });
}
