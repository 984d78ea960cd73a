import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { findPostgres, query, startPostgres } from "@evolver/test-rig/postgres";
import { scratch } from "@evolver/test-rig/scratch";
import { expectSample, SAMPLE } from "@evolver/test-rig/store-sample";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { postgresStore } from "../src/index.ts";

const programs = findPostgres();
const write = (key, parts) => ({ key, expect: null, doc: { key, rev: "1", tags: [], data: key, ...parts } });
const sample = SAMPLE.map((doc) => write(doc.key, doc));

function open(target, options) {
  const store = postgresStore(target, options);
  onTestFinished(() => store.close());
  return store;
}

test("names a server that it cannot reach, without the password", async () => {
  const store = open(`postgres://me:hunter2@localhost/team?host=${scratch()}`);
  const error = await store.get("k").catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "store_unavailable", message: expect.stringContaining("localhost/team") });
  expect(error.message).not.toContain("hunter2");
});

describe.skipIf(!programs)("on a real server", () => {
  let server;
  beforeAll(async () => {
    server = await startPostgres(programs);
  });
  afterAll(() => server.stop());

  async function locked(url) {
    await open(url).get("k");
    const holder = new pg.Client(url);
    await holder.connect();
    await holder.query("BEGIN; LOCK evolver_docs IN EXCLUSIVE MODE");
    return holder;
  }

  test.for(["plain", "pgvector"])("opens a %s store of the first format", async (kind, { skip }) => {
    if (kind === "pgvector" && !server.hasPgvector) skip();
    const url = await server.createDatabase();
    await query(url, readFileSync(new URL(`fixtures/format-1-${kind}.sql`, import.meta.url), "utf8"));
    await expectSample(open(url));
  });

  test("refuses a store of a later format, and leaves it untouched", async () => {
    const url = await server.createDatabase();
    await query(url, "CREATE TABLE evolver_format AS SELECT 2 AS version");
    await expect(open(url).commit(sample)).rejects.toMatchObject({ code: "store_too_new" });
    const tables = await query(url, "SELECT relname FROM pg_class WHERE relname LIKE 'evolver%'");
    expect(tables).toEqual([{ relname: "evolver_format" }]);
  });

  test("is created once when many start together, with a vector index where pgvector is available", async () => {
    const url = await server.createDatabase();
    const { vector } = SAMPLE[1];
    const won = await Promise.all(Array.from({ length: 8 }, () => open(url).commit([write("f/k", { vector })])));
    expect(won.filter(Boolean)).toHaveLength(1);
    const indexes = await query(url, "SELECT 1 FROM pg_indexes WHERE indexdef LIKE '%hnsw%'");
    expect(indexes).toHaveLength(server.hasPgvector ? 1 : 0);
  });

  test("works for a role that may not install extensions", async () => {
    const url = await server.createDatabase();
    await query(url, "CREATE ROLE modest LOGIN; GRANT CREATE ON SCHEMA public TO modest");
    const store = open(url.replace("evolver@", "modest@"));
    await store.commit(sample);
    await store.compact();
    await expectSample(store);
  });

  test("serves a role that may only read and write rows, and does not claim to compact for it", async () => {
    const url = await server.createDatabase();
    await open(url).get("k");
    await query(
      url,
      "CREATE ROLE guest LOGIN; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO guest",
    );
    const store = open(url.replace("evolver@", "guest@"));
    await store.commit(sample);
    await expectSample(store);
    await expect(store.compact()).rejects.toMatchObject({
      code: "store_unavailable",
      message: expect.stringContaining("owner"),
    });
  });

  test("lands a write after another session has held the lock for three seconds", async () => {
    const url = await server.createDatabase();
    const holder = await locked(url);
    const store = open(url);
    const writing = store.commit([write("k")]);
    await setTimeout(3000);
    expect(await store.get("k")).toBeUndefined();
    await holder.end();
    expect(await writing).toBe(true);
  });

  test("reports a lock that is held for too long, and works again afterwards", async () => {
    const url = await server.createDatabase();
    const holder = await locked(url);
    await expect(open(url, { busyTimeoutMs: 200 }).commit([write("k")])).rejects.toMatchObject({ code: "store_busy" });
    await holder.end();
    expect(await open(url).commit([write("k")])).toBe(true);
  });

  test("throws, and does not report a conflict, when a commit's acknowledgement is lost", async () => {
    const url = await server.createDatabase();
    const folder = scratch();
    const relay = createServer((client) => {
      const upstream = connect(server.socket);
      let deaf = false;
      client.on("error", () => {}).on("close", () => upstream.destroy());
      client.on("data", (bytes) => {
        deaf ||= bytes.includes("unacknowledged");
        upstream.write(bytes);
      });
      upstream.on("error", () => {}).on("data", (bytes) => (deaf ? client.destroy() : client.write(bytes)));
    }).listen(join(folder, ".s.PGSQL.5432"));
    onTestFinished(() => void relay.close());

    const store = open(url.replace(/host=.*/, `host=${folder}`));
    await expect(store.commit([write("k", { data: "unacknowledged" })])).rejects.toMatchObject({
      code: "store_unavailable",
    });
    await vi.waitFor(async () => expect(await store.get("k")).toMatchObject({ data: "unacknowledged" }), 20_000);
  });

  test("keeps what was acknowledged through a crash of the server, and carries on", async () => {
    const store = open(await server.createDatabase());
    await store.commit(sample);
    await server.restart();
    await expectSample(store);
  });

  test("leaves the user's pool open", async () => {
    const pool = new pg.Pool({ connectionString: await server.createDatabase() }).on("error", () => {});
    onTestFinished(() => pool.end());
    const store = postgresStore(pool);
    await store.commit(sample);
    await store.close();
    expect((await pool.query("SELECT count(*)::int FROM evolver_docs")).rows).toEqual([{ count: 3 }]);
  });
});
