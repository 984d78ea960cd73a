import { skipped } from "@evolver/test-rig/needs";
import { findPostgres, query, startPostgres } from "@evolver/test-rig/postgres";
import { storeKit } from "@evolver/testing";
import pg from "pg";
import { afterAll, beforeAll, describe, test } from "vitest";
import { postgresStore } from "../src/index.ts";

const programs = findPostgres();

describe.skipIf(!programs)("the Postgres store", () => {
  let server;
  beforeAll(async () => {
    server = await startPostgres(programs);
    if (!server.hasPgvector) skipped("pgvector is not installed", "install pgvector 0.8 or later");
  });
  afterAll(() => server.stop());

  async function inSchema(url, schema) {
    await query(url, `CREATE SCHEMA IF NOT EXISTS ${schema}`);
    return `${url}&options=${encodeURIComponent(`-c search_path=${schema}`)}`;
  }

  describe("by URL, with pgvector in another schema", () => {
    let url;
    beforeAll(async () => {
      url = await server.createDatabase();
      if (server.hasPgvector) await query(url, 'CREATE SCHEMA "Add ons"; CREATE EXTENSION vector SCHEMA "Add ons"');
    });
    for (const { name, run } of storeKit(async (place) => postgresStore(await inSchema(url, place)))) {
      test(name, ({ skip }) => (server.hasPgvector ? run() : skip()));
    }
  });

  describe("on the user's own pool, without pgvector, in a database that sorts as English and is serializable", () => {
    let url;
    beforeAll(async () => {
      url = await server.createDatabase();
      await query(url, "CREATE DATABASE english TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'");
      await query(url, "ALTER DATABASE english SET default_transaction_isolation = serializable");
      url = url.replace(/store\d+/, "english");
    });
    const open = async (place) => {
      const pool = new pg.Pool({ connectionString: await inSchema(url, place) }).on("error", () => {});
      return { ...postgresStore(pool, { pgvector: false }), close: () => pool.end() };
    };
    for (const { name, run } of storeKit(open)) test(name, run);
  });
});
