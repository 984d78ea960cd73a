import type { Sql } from "./client.ts";

export type Pragmas = Readonly<Record<string, number>>;

/**
 * With these a commit is on disk when it returns. 3 is EXTRA: the same as FULL with a write-ahead log, and the only
 * level that is enough with a rollback journal. On macOS, only `fullfsync` gets past the drive's cache.
 */
export const DURABLE: Pragmas = { synchronous: 3, fullfsync: 1 };

export function setPragmas(sql: Sql, pragmas: Pragmas): void {
  for (const [name, value] of Object.entries(pragmas)) sql.exec(`PRAGMA ${name} = ${value}`);
}

/** Runs `work` with these pragmas, then restores the values that the application had set on its client. */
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
