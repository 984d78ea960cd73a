import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Store } from "@evolver/core";
import { memoryStore } from "@evolver/memory";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { openStore } from "./open-store.ts";
import { findPostgres, type PostgresServer, query, startPostgres } from "./postgres.ts";
import { scratch } from "./scratch.ts";

export type StoreKind = "memory" | "jsonl" | "sqlite" | "postgres";

/** An empty store that lasts until the running test ends. */
export interface Place {
  /** As `--store` and `openStore` take it. No other process can reach the memory store. */
  location: string;
  /** Another handle on the same data. */
  open(): Required<Store>;
  /** The bytes of its files, the database server's own log aside. For the memory store, its docs as JSON. */
  bytes(): Promise<Buffer>;
}

const KINDS: StoreKind[] = ["memory", "jsonl", "sqlite", "postgres"];

/** Declares `suite` once for each store. Call `fresh` inside a test. */
export function onEveryStore(suite: (fresh: () => Promise<Place>, kind: StoreKind) => void, kinds = KINDS): void {
  for (const kind of kinds) {
    const programs = kind === "postgres" ? findPostgres() : undefined;
    describe.skipIf(kind === "postgres" && !programs)(`on ${kind}`, () => {
      let server: PostgresServer | undefined;
      beforeAll(async () => {
        if (programs) server = await startPostgres(programs);
      });
      afterAll(() => server?.stop());
      suite(async () => (server ? inPostgres(server) : kind === "memory" ? inMemory() : inFiles(kind)), kind);
    });
  }
}

function inMemory(): Place {
  const store = memoryStore();
  const bytes = async (): Promise<Buffer> => Buffer.from(JSON.stringify(await store.list({ prefix: "", limit: 1e9 })));
  return { location: "memory", open: () => store, bytes };
}

function inFiles(kind: StoreKind): Place {
  const folder = scratch();
  const location = kind === "sqlite" ? `sqlite:${join(folder, "memory.db")}` : `jsonl:${folder}`;
  return { location, open: opener(location), bytes: async () => bytesIn(folder) };
}

async function inPostgres(server: PostgresServer): Promise<Place> {
  const location = await server.createDatabase();
  async function bytes(): Promise<Buffer> {
    await query(location, "CHECKPOINT");
    const [database] = await query(location, "SELECT oid FROM pg_database WHERE datname = current_database()");
    return bytesIn(join(server.dataDir, "base", String(database?.oid)));
  }
  return { location, open: opener(location), bytes };
}

function opener(location: string): Place["open"] {
  return () => {
    const store = openStore(location);
    onTestFinished(() => store.close());
    return store;
  };
}

function bytesIn(folder: string): Buffer {
  return Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
}
