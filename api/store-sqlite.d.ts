import { Store } from "@evolver/core";
declare function sqliteStore(target: SqliteClient | string, options?: SqliteStoreOptions): Required<Store>;
interface SqliteClient {
    exec(sql: string): unknown;
    prepare(sql: string): Statement;
}
interface SqliteStoreOptions {
    busyTimeoutMs?: number;
}
interface Statement {
    run(...values: SqlValue[]): {
        lastInsertRowid: bigint | number;
    };
    all(...values: SqlValue[]): unknown[];
}
type SqlValue = Uint8Array | null | number | string;
export {
    SqliteClient,
    SqliteStoreOptions,
    sqliteStore,
};
