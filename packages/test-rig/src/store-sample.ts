import assert from "node:assert/strict";
import type { Doc, Store } from "@evolver/core";

/** What every store's fixture holds. The fixtures are never written again, so this never changes. */
export const SAMPLE: Doc[] = [
  { key: "s/team/episode/1", rev: "r1", tags: ["pending"], data: { output: "a\0b 😀" } },
  {
    key: "s/team/record/disk",
    rev: "r2",
    tags: ["lesson"],
    data: { task: "磁盘已满" },
    terms: ["磁盘", "/var/Log", "full"],
    vector: { space: "sample", values: Float32Array.of(0.6, 0.8) },
  },
  {
    key: "s/team/record/port",
    rev: "r3",
    tags: ["fact"],
    data: { port: 9090 },
    terms: ["port"],
    vector: { space: "sample", values: Float32Array.of(0, -1) },
  },
];

/** Reads the sample through every index, then changes it. */
export async function expectSample(store: Required<Store>): Promise<void> {
  const [episode, disk, port] = SAMPLE as [Doc, Doc, Doc];
  const query = { folder: "s/team/record/", terms: ["磁盘", "/var/Log"], limit: 1 };
  assert.deepEqual(await store.list({ prefix: "", limit: 10 }), SAMPLE);
  assert.deepEqual(await store.list({ prefix: "s/", tags: ["pending"], limit: 10 }), [episode]);
  assert.deepEqual(await store.search(query), { docs: [disk], total: 2, meanLength: 2, frequencies: [1, 1] });
  assert.deepEqual((await store.search({ ...query, terms: [], vector: port.vector })).docs, [port]);
  assert.ok(await store.commit([{ key: disk.key, expect: disk.rev, doc: null }]));
  assert.deepEqual(await store.search(query), { docs: [], total: 1, meanLength: 1, frequencies: [0, 0] });
}
