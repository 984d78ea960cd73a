export type { SqliteClient } from "./client.ts";
export { type SqliteStoreOptions, sqliteStore } from "./store.ts";
