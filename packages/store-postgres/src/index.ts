export type { PostgresClient } from "./client.ts";
export { type PostgresStoreOptions, postgresStore } from "./store.ts";
