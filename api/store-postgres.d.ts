import { Store } from "@evolver/core";
declare function postgresStore(target: PostgresClient | string, options?: PostgresStoreOptions): Required<Store>;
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
export {
    PostgresClient,
    PostgresStoreOptions,
    postgresStore,
};
