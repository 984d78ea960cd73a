import { Store } from "@evolver/core";
type SqlValue = Uint8Array | null | number | string;
interface Statement {
    run(...values: SqlValue[]): {
        lastInsertRowid: bigint | number;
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
declare function sqliteStore(target: SqliteClient | string, options?: SqliteStoreOptions): Required<Store>;
export {
    type SqliteClient,
    type SqliteStoreOptions,
    sqliteStore,
};
