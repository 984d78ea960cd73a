export type SqlValue = string | number | Uint8Array | null;

interface Statement {
  run(...values: SqlValue[]): { lastInsertRowid: number | bigint };
  all(...values: SqlValue[]): unknown[];
}

/** The part of `node:sqlite`, better-sqlite3 and `@photostructure/sqlite` that the store calls. */
export interface SqliteClient {
  exec(sql: string): unknown;
  prepare(sql: string): Statement;
}

/** Prepares each statement once. */
export class Sql {
  readonly #client: SqliteClient;
  readonly #statements = new Map<string, Statement>();

  constructor(client: SqliteClient) {
    this.#client = client;
  }

  exec(sql: string): void {
    this.#client.exec(sql);
  }

  /** Returns the id of the row that an INSERT made. */
  run(sql: string, ...values: SqlValue[]): number {
    return Number(this.#prepared(sql).run(...values).lastInsertRowid);
  }

  /** For a statement that gives one row at most. */
  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  transaction<T>(kind: "DEFERRED" | "IMMEDIATE", work: () => T): T {
    this.run(`BEGIN ${kind}`);
    try {
      const result = work();
      this.run("COMMIT");
      return result;
    } catch (error) {
      try {
        this.exec("ROLLBACK");
      } catch {
        // After some faults, such as a full disk, SQLite has rolled back by itself.
      }
      throw error;
    }
  }

  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#client.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
