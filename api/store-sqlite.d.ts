import { Store } from "@evolver/core";
type SqlValue = string | number | Uint8Array | null;
interface Statement {
    run(...values: SqlValue[]): {
        lastInsertRowid: number | bigint;
    };
    all(...values: SqlValue[]): unknown[];
}
interface SqliteClient {
    exec(sql: string): unknown;
    prepare(sql: string): Statement;
}
interface SqliteStoreOptions {
    busyTimeoutMs?: number;
}
declare function sqliteStore(target: string | SqliteClient, options?: SqliteStoreOptions): Required<Store>;
export {
    type SqliteClient,
    type SqliteStoreOptions,
    sqliteStore,
};
