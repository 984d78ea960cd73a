import { Store } from "@evolver/core";
interface PostgresClient {
    query(query: {
        text: string;
        values?: unknown[];
        query_timeout?: number;
    }): Promise<{
        rows: unknown[];
    }>;
}
interface PostgresStoreOptions {
    busyTimeoutMs?: number;
    pgvector?: boolean;
}
declare function postgresStore(target: string | PostgresClient, options?: PostgresStoreOptions): Required<Store>;
export {
    type PostgresClient,
    type PostgresStoreOptions,
    postgresStore,
};
