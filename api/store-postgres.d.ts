import { Store } from "@evolver/core";
interface PostgresClient {
    query(query: {
        query_timeout?: number;
        text: string;
        values?: unknown[];
    }): Promise<{
        rows: unknown[];
    }>;
}
interface PostgresStoreOptions {
    busyTimeoutMs?: number;
    pgvector?: boolean;
}
declare function postgresStore(target: PostgresClient | string, options?: PostgresStoreOptions): Required<Store>;
export {
    type PostgresClient,
    type PostgresStoreOptions,
    postgresStore,
};
