import type { Sql } from "./client.ts";
import { DURABLE, type Pragmas, withPragmas } from "./durability.ts";
import { rebuildVectors } from "./vector-index.ts";

/** Truncates the rollback journal. A client that keeps that file would otherwise keep deleted pages in it. */
const VACUUM_PRAGMAS: Pragmas = { ...DURABLE, journal_size_limit: 0 };

/** Run in order, these erase every trace of deleted docs. Each can be retried if the database is locked. */
export const COMPACTION_STEPS: ((sql: Sql) => void)[] = [
  (sql) => withPragmas(sql, DURABLE, () => sql.transaction("IMMEDIATE", () => rebuildVectors(sql))),
  (sql) => withPragmas(sql, VACUUM_PRAGMAS, () => sql.exec("VACUUM")),
  (sql) => withPragmas(sql, DURABLE, () => emptyWal(sql)),
];

function emptyWal(sql: Sql): void {
  // A checkpoint reports a reader in its way as a result, not as an error.
  if (sql.get<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")?.busy) throw new Error("database is locked");
}
