import type { Store } from "@evolver/core";
import { jsonlStore } from "@evolver/memory";
import { postgresStore } from "@evolver/store-postgres";
import { sqliteStore } from "@evolver/store-sqlite";

/** Opens `sqlite:FILE`, `jsonl:DIR` or `postgres://…`. */
export function openStore(location: string): Required<Store> {
  if (location.startsWith("sqlite:")) return sqliteStore(location.slice("sqlite:".length));
  if (location.startsWith("jsonl:")) return jsonlStore(location.slice("jsonl:".length));
  return postgresStore(location);
}
