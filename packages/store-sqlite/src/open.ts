import { closeSync, existsSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { makeFolder, syncPath } from "@evolver/core/folder";
import { Sql, type SqliteClient } from "./client.ts";
import { DURABLE, setPragmas } from "./durability.ts";
import { driverError } from "./errors.ts";
import { formatOf, prepareSchema } from "./schema.ts";

export interface Connection {
  sql: Sql;
  close(): void;
}

/** Leaves the client's settings as its owner chose them. */
export function wrapClient(client: SqliteClient, name: string): Connection {
  const sql = new Sql(client);
  prepareSchema(sql, name);
  return { sql, close() {} };
}

export async function openFile(path: string): Promise<Connection> {
  const { DatabaseSync } = await import("@photostructure/sqlite").catch((cause: unknown) => {
    throw driverError(cause);
  });
  if (path !== ":memory:" && !existsSync(path)) {
    makeFolder(dirname(path));
    // SQLite gives its side files the mode of this one.
    closeSync(openSync(path, "a", 0o600));
  }
  // SQLite would take a file of one byte for an empty database, and overwrite it.
  if (path !== ":memory:" && statSync(path).size === 1) throw new Error("file is not a database");
  // With no timeout a lock fails at once, and the store waits for it without blocking the event loop.
  const client = new DatabaseSync(path, { timeout: 0 });
  try {
    const sql = new Sql(client);
    setPragmas(sql, DURABLE);
    if (formatOf(sql, path) === 0) {
      if (path !== ":memory:") syncPath(dirname(path));
      sql.exec("PRAGMA journal_mode = WAL");
    }
    sql.exec("PRAGMA cache_size = -32768; PRAGMA wal_autocheckpoint = 4000");
    prepareSchema(sql, path);
    return { sql, close: () => checkpointAndClose(client) };
  } catch (error) {
    client.close();
    throw error;
  }
}

/**
 * Moves the write-ahead log into the database file, so that the file alone can be copied. SQLite does so on closing,
 * but this driver delays the real close until garbage collection, which an exiting process never reaches.
 */
function checkpointAndClose(client: SqliteClient & { close(): void }): void {
  try {
    client.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch {
    // With a full disk or a read-only file, the data stays safe in the log.
  }
  client.close();
}
