import { closeSync, fsyncSync, openSync } from "node:fs";
import { dirname } from "node:path";
import type { Sql } from "./client.ts";

export type Pragmas = Readonly<Record<string, number>>;

/**
 * With these a commit is on disk when it returns. 3 is EXTRA: the same as FULL with a write-ahead log, and the only
 * level that is enough with a rollback journal. On macOS, only `fullfsync` gets past the drive's cache.
 */
export const DURABLE: Pragmas = { synchronous: 3, fullfsync: 1 };

/** From a folder that may not be opened, or from a system that cannot sync one. */
const CANNOT_SYNC = new Set(["EACCES", "EPERM", "EINVAL", "EISDIR", "ENOTSUP", "EROFS"]);

export function setPragmas(sql: Sql, pragmas: Pragmas): void {
  for (const [name, value] of Object.entries(pragmas)) sql.exec(`PRAGMA ${name} = ${value}`);
}

/** Does `work` under these settings, and puts back those of the client's owner. */
export function withPragmas<T>(sql: Sql, pragmas: Pragmas, work: () => T): T {
  const differing = Object.entries(pragmas).flatMap(([name, value]) => {
    const before = Number(sql.get<Pragmas>(`PRAGMA ${name}`)?.[name]);
    return before === value ? [] : [{ name, value, before }];
  });
  try {
    for (const { name, value } of differing) setPragmas(sql, { [name]: value });
    return work();
  } finally {
    for (const { name, before } of differing) setPragmas(sql, { [name]: before });
  }
}

/** Puts on disk the names in a folder and in all above it, any of which may be new. */
export function syncPath(folder: string): void {
  try {
    const handle = openSync(folder, "r");
    try {
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
  } catch (error) {
    if (!CANNOT_SYNC.has((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
  if (dirname(folder) !== folder) syncPath(dirname(folder));
}
