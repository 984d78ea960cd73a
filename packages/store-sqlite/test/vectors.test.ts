import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "@evolver/test-rig/scratch";
import { expect, onTestFinished, test } from "vitest";
import { sqliteStore } from "../src/index.ts";

const SIZE = 100;
const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
const noise = (seed, i) => (Math.sin(seed * 127.1 + i * 311.7 + seed * i) * 43758.5453) % 1;

/** In one of forty clusters, all within a narrow cone, as some models' vectors are. */
function vectorOf(seed) {
  const values = Float32Array.from({ length: SIZE }, (_, i) => 3 + noise(-1 - (seed % 40), i) + noise(seed + 1, i));
  const length = Math.sqrt(dot(values, values));
  return { space: "s", values: values.map((x) => x / length) };
}

const docOf = (i, seed = i) => ({ key: `f/${i}`, rev: String(seed), tags: [], data: null, vector: vectorOf(seed) });
const nearest = async (store, seed) =>
  (await store.search({ folder: "f/", terms: [], vector: vectorOf(seed), limit: 24 })).docs.map(({ key }) => key);

async function shareFound(store, docs) {
  let found = 0;
  for (let seed = 9000; seed < 9020; seed++) {
    const [keys, query] = [await nearest(store, seed), vectorOf(seed).values];
    const exact = docs.map(({ key, vector }) => [key, dot(vector.values, query)]).sort((a, b) => b[1] - a[1]);
    found += exact.slice(0, 10).filter(([key]) => keys.includes(key)).length;
  }
  return found / 200;
}

test("finds the nearest of thousands as another handle changes them", async () => {
  const path = join(scratch(), "memory.db");
  const writer = sqliteStore(path);
  const docs = Array.from({ length: 3000 }, (_, i) => docOf(i));
  await writer.commit(docs.map((doc) => ({ key: doc.key, expect: null, doc })));
  const store = sqliteStore(path);
  onTestFinished(async () => {
    await Promise.all([writer.close(), store.close()]);
  });
  expect(await shareFound(store, docs)).toBeGreaterThanOrEqual(0.95);

  await writer.commit([{ key: "f/2999", expect: "2999", doc: docOf(2999, 7777) }]);
  expect(await nearest(store, 7777)).toContain("f/2999");

  await writer.commit(docs.slice(0, 2500).map(({ key, rev }) => ({ key, expect: rev, doc: null })));
  const left = [...docs.slice(2500, -1), docOf(2999, 7777)];
  expect(await shareFound(store, left)).toBeGreaterThanOrEqual(0.95);
  await writer.compact();
  expect(await shareFound(store, left)).toBeGreaterThanOrEqual(0.95);
});

test("finds every vector of a store that grew one commit at a time, through each new centre", async () => {
  const store = sqliteStore(":memory:");
  onTestFinished(() => store.close());
  for (let i = 0; i < 600; i++) {
    await store.commit([{ key: `f/${i}`, expect: null, doc: docOf(i) }]);
    if (i % 7 === 0) for (const seed of [0, i >> 1, i]) expect(await nearest(store, seed)).toContain(`f/${seed}`);
  }
});

test("keeps no trace of a deleted vector after compacting, though it was once the centre", async () => {
  const path = join(scratch(), "memory.db");
  const store = sqliteStore(path);
  const [first, second] = [docOf(1), docOf(2)];
  await store.commit([{ key: first.key, expect: null, doc: first }]);
  await store.commit([
    { key: first.key, expect: first.rev, doc: null },
    { key: second.key, expect: null, doc: second },
  ]);
  await store.compact();
  await store.close();
  const held = [first, second].map(({ vector }) => readFileSync(path).includes(Buffer.from(vector.values.buffer)));
  expect(held).toEqual([false, true]);
});
