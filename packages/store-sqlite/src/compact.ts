import type { Sql } from "./client.ts";
import { DURABLE, type Pragmas, withPragmas } from "./durability.ts";
import { rebuildTerms } from "./term-index.ts";

/** Without a limit, a client that keeps its rollback journal would keep the old pages in it. */
const ERASING: Pragmas = { ...DURABLE, journal_size_limit: 0 };

/** Together and in this order, these leave nothing of deleted docs. Each can be tried again after a lock. */
export const COMPACTION: ((sql: Sql) => void)[] = [
  (sql) => withPragmas(sql, DURABLE, () => sql.transaction("IMMEDIATE", () => rebuildTerms(sql))),
  (sql) => withPragmas(sql, ERASING, () => sql.exec("VACUUM")),
  (sql) => withPragmas(sql, DURABLE, () => emptyWal(sql)),
];

function emptyWal(sql: Sql): void {
  // A checkpoint reports a reader in its way as a result, not as an error.
  if (sql.get<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")?.busy) throw new Error("database is locked");
}
