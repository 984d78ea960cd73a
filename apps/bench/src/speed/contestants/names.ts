export type ContestantName =
  "sqlite" | "jsonl" | "postgres" | "postgres-plain" | "mem0" | "langgraph" | "mastra" | "orama";

/** Up to this size, Evolver learns its lessons and a model makes the vectors. Both would take hours for a million. */
export const LARGEST_REAL = 100_000;

interface Traits {
  label: string;
  peer?: true;
  /** Whether a new process finds what an earlier one stored. */
  durable: boolean;
  /** The largest size at which it is measured. */
  largest?: number;
  /** Its store is filled once and cached, as filling it takes minutes. */
  cached?: true;
}

export const CONTESTANTS: Record<ContestantName, Traits> = {
  sqlite: { label: "Evolver, SQLite", durable: true },
  jsonl: { label: "Evolver, JSONL", durable: true, largest: LARGEST_REAL },
  postgres: { label: "Evolver, Postgres", durable: true },
  "postgres-plain": { label: "Evolver, Postgres without pgvector", durable: true },
  // At ten times the size, a search of mem0's takes seconds, and Mastra's index takes gigabytes.
  mem0: { label: "mem0ai/oss", peer: true, durable: true, largest: 10_000 },
  langgraph: { label: "LangGraph InMemoryStore", peer: true, durable: false, largest: LARGEST_REAL },
  orama: { label: "Orama, hybrid", peer: true, durable: false, largest: LARGEST_REAL },
  mastra: { label: "Mastra LibSQLVector", peer: true, durable: true, largest: 10_000, cached: true },
};
