import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { scratch } from "@evolver/test-rig/scratch";
import { runScript } from "@evolver/test-rig/script";
import { expectSample, SAMPLE } from "@evolver/test-rig/store-sample";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { sqliteStore } from "../src/index.ts";

const write = (key) => ({ key, expect: null, doc: { key, rev: "1", tags: [], data: key } });

function open(target, options) {
  const store = sqliteStore(target, options);
  onTestFinished(() => store.close());
  return store;
}

function fixture(format = 2) {
  const path = join(scratch(), "memory.db");
  copyFileSync(new URL(`fixtures/format-${format}.db`, import.meta.url), path);
  return path;
}

async function lockedByAnother(path) {
  const holder = runScript(new URL("processes/hold-lock.ts", import.meta.url), path);
  await holder.printed(1);
  return holder;
}

test.each([1, 2])("opens a store of format %i", (format) => expectSample(open(fixture(format))));

test("searches a store of format 1 that it cannot write, and leaves it as it was", async () => {
  const path = fixture(1);
  const before = readFileSync(path);
  const client = new DatabaseSync(path, { readOnly: true });
  onTestFinished(() => client.close());
  const [, disk, port] = SAMPLE;
  for (const store of [open(client), open(client)]) {
    const query = { folder: "s/team/record/", terms: ["磁盘"], vector: port.vector, limit: 1 };
    expect((await store.search(query)).docs).toEqual([disk, port]);
    await expect(store.commit([write("k")])).rejects.toMatchObject({ code: "store_unavailable" });
  }
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("keeps a store of format 1 whole when its upgrade runs out of space", async () => {
  const client = new DatabaseSync(fixture(1));
  onTestFinished(() => client.close());
  client.exec("PRAGMA max_page_count = 1");
  const store = open(client);
  await expect(store.get("k")).rejects.toMatchObject({ message: expect.stringContaining("full") });
  client.exec("PRAGMA max_page_count = 1000");
  await expectSample(store);
});

test("creates nothing until it is used, and then files for their owner alone", async () => {
  const folder = join(scratch(), "我的 memory?");
  const store = open(join(folder, "memory.db"));
  await setTimeout(20);
  expect(existsSync(folder)).toBe(false);
  await store.commit([write("k")]);
  const paths = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
  expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600, 0o600, 0o600]);
});

test.each([
  ["that is no database", "store_corrupt", (path) => writeFileSync(path, "my notes\n".repeat(200))],
  ["of one byte", "store_corrupt", (path) => writeFileSync(path, "x")],
  ["that was cut short", "store_corrupt", (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000))],
  [
    "of a later format",
    "store_too_new",
    (path) => {
      const client = new DatabaseSync(path);
      client.exec("UPDATE evolver_format SET version = 3; PRAGMA journal_mode = DELETE");
      client.close();
    },
  ],
])("refuses a file %s, and leaves it untouched", async (_, code, change) => {
  const path = fixture();
  change(path);
  const before = readFileSync(path);
  const store = open(path);
  for (const call of [() => store.get("k"), () => store.commit([write("k")]), () => store.compact()]) {
    await expect(call()).rejects.toMatchObject({ code, message: expect.stringContaining(path) });
  }
  expect([readdirSync(dirname(path)), readFileSync(path).equals(before)]).toEqual([["memory.db"], true]);
});

test("once closed, has all its data in the one file, also when another handle was open", async () => {
  const [path, copy] = [join(scratch(), "memory.db"), join(scratch(), "copy.db")];
  const stores = [open(path), open(path)];
  for (const [i, store] of stores.entries()) await store.commit([write(`k${i}`)]);
  await stores[0].close();
  await stores[1].commit([write("late")]);
  await stores[1].close();
  copyFileSync(path, copy);
  expect((await open(copy).list({ prefix: "", limit: 9 })).map(({ key }) => key)).toEqual(["k0", "k1", "late"]);
});

test("names a path that it cannot open", async () => {
  for (const path of [scratch(), join(fixture(), "below-a-file.db")]) {
    await expect(open(path).get("k")).rejects.toMatchObject({
      code: "store_unavailable",
      message: expect.stringContaining(path),
    });
  }
});

test("lands a write after another process has held the lock for three seconds, and reads meanwhile", async () => {
  const path = fixture();
  const holder = await lockedByAnother(path);
  const store = open(path);
  const writing = store.commit([write("k")]);
  await setTimeout(3000);
  expect(await store.get("k")).toBeUndefined();
  await holder.kill();
  expect(await writing).toBe(true);
  expect(await open(path).get("k")).toMatchObject({ data: "k" });
});

test("reports a lock that is held for too long, and works again afterwards", async () => {
  const path = fixture();
  const holder = await lockedByAnother(path);
  const store = open(path, { busyTimeoutMs: 200 });
  await expect(store.commit([write("k")])).rejects.toMatchObject({ code: "store_busy" });
  await holder.kill();
  expect(await store.commit([write("k")])).toBe(true);
});

test("does not claim to have compacted while a reader still holds the old pages", async () => {
  const path = fixture();
  const reader = new DatabaseSync(path);
  onTestFinished(() => reader.close());
  reader.exec("BEGIN; SELECT count(*) FROM evolver_docs");
  await expect(open(path, { busyTimeoutMs: 100 }).compact()).rejects.toMatchObject({ code: "store_busy" });
});

test("loses nothing to a full disk", async () => {
  const client = new DatabaseSync(fixture());
  onTestFinished(() => client.close());
  client.exec("PRAGMA max_page_count = 1");
  const store = open(client);
  const large = { ...write("large"), doc: { ...write("large").doc, data: "x".repeat(100_000) } };
  await expect(store.commit([write("k"), large])).rejects.toMatchObject({
    code: "store_unavailable",
    message: expect.stringContaining("full"),
  });
  await expectSample(store);
});

test("leaves the user's client open, with its tables and settings as they were", async () => {
  const client = new DatabaseSync(join(scratch(), "app.db"));
  onTestFinished(() => client.close());
  client.exec("CREATE TABLE docs (n); INSERT INTO docs VALUES (1); PRAGMA user_version = 7");
  const store = sqliteStore(client);
  await store.commit([write("k")]);
  await store.compact();
  await store.close();
  const state = client.prepare("SELECT * FROM docs, pragma_user_version, pragma_journal_mode").get();
  expect({ ...state }).toEqual({ n: 1, user_version: 7, journal_mode: "delete" });
});

test("commits to the user's client as durably as to a file of its own, and puts the settings back", async () => {
  const client = new DatabaseSync(fixture());
  onTestFinished(() => client.close());
  const settings = () => ["synchronous", "fullfsync"].map((name) => client.prepare(`PRAGMA ${name}`).get()[name]);
  const during = [];
  client.function("look", () => during.push(settings()));
  client.exec(`PRAGMA synchronous = OFF;
    CREATE TEMP TRIGGER watch AFTER INSERT ON evolver_docs BEGIN SELECT look(); END`);
  const store = open(client);
  for (const key of ["a", "b"]) await store.commit([write(key)]);
  expect([...during, settings()]).toEqual([
    [3, 1],
    [3, 1],
    [0, 0],
  ]);
});

test("erases deleted text from a rollback journal that the user's client keeps", async () => {
  const folder = scratch();
  const client = new DatabaseSync(join(folder, "app.db"));
  onTestFinished(() => client.close());
  client.exec("PRAGMA journal_mode = PERSIST");
  const store = open(client);
  const large = { ...write("k"), doc: { ...write("k").doc, data: "aardvark ".repeat(10_000) } };
  await store.commit([large]);
  await store.commit([{ key: "k", expect: "1", doc: null }]);
  await store.compact();
  expect(readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes("aardvark"))).toEqual([]);
});
