import assert from "node:assert/strict";
import type { Doc, SearchQuery, SearchResult, Store, Vector } from "@evolver/core";
import { assertDocs, commit, doc, put, replace, type StoreChecks } from "./helpers.ts";

const ODD_TERMS = [
  ...["磁盘", "盘已", "Nginx", "nginx", "nginx:", "/var/log", "/var", "var", "a-b", "a_b", "a", "é", "e", "😀", "😁"],
  ...["AND", "NOT", "NEAR(", "a*", '"', "'", "\\", "!a", "a|b", "a:*", "{a,b}", "%", "z", "zz", "NULL"],
  ...[`${"long".repeat(700)}1`, `${"long".repeat(700)}2`],
];

export const searchChecks: StoreChecks = {
  async "search returns whole docs once, and the folder's statistics"(store) {
    const hit = doc("f/hit", { tags: ["t"], terms: ["disk", "full", "var"], vector: unitVector(0) });
    await put(store, hit, doc("f/other", { terms: ["port"] }), doc("f/bare"), doc("f/empty", { terms: [] }));
    const { docs, ...statistics } = await search(store, { terms: ["full", "absent", "disk"], vector: unitVector(0) });
    assertDocs(docs, [hit]);
    assert.deepEqual(statistics, { total: 2, meanLength: 2, frequencies: [1, 0, 1] });
    assert.deepEqual(await foundKeys(store, {}), []);
  },

  async "search keeps to the folder"(store) {
    const parts = { terms: ["disk"], vector: unitVector(0) };
    await put(store, ...["f/in", "f/deeper/out", "F/out", "ff/out", "f"].map((key) => doc(key, parts)));
    const { docs, total, frequencies } = await search(store, parts);
    assert.deepEqual([docs.map(({ key }) => key), total, frequencies], [["f/in"], 1, [1]]);
    const empty = await search(store, { ...parts, folder: "g/" });
    assert.deepEqual([empty.docs, empty.total, empty.frequencies], [[], 0, [0]]);
  },

  async "search compares terms exactly, in any script"(store) {
    await put(store, ...ODD_TERMS.map((term, i) => doc(`f/${i}`, { terms: [term] })));
    for (const [i, term] of ODD_TERMS.entries()) {
      assert.deepEqual(await foundKeys(store, { terms: [term] }), [`f/${i}`], `the term ${term.slice(0, 20)}`);
    }
  },

  async "search prefers rare terms, more terms and short docs"(store) {
    const crowd = Array.from({ length: 60 }, (_, i) =>
      doc(`f/${i}`, { terms: [i % 2 ? "disk" : "full", "x", "y", `n${i}`] }),
    );
    const best = [
      doc("f/both", { terms: ["disk", "full", "x", "y"] }),
      doc("f/rare", { terms: ["inode", "x", "y", "z"] }),
      doc("f/short", { terms: ["disk"] }),
    ];
    await put(store, ...crowd.slice(0, 30), ...best, ...crowd.slice(30));
    assert.deepEqual(await foundKeys(store, { terms: ["disk", "full", "inode"], limit: 3 }), [
      "f/both",
      "f/rare",
      "f/short",
    ]);
  },

  async "search adds the nearest vectors to the keyword hits"(store) {
    const circle = Array.from({ length: 60 }, (_, i): Doc => doc(`f/${i}`, { vector: unitVector(i / 10) }));
    await put(store, ...circle, doc("f/word", { terms: ["disk"] }));
    const query = { terms: ["disk"], vector: unitVector(3.01), limit: 3 };
    for (const _ of ["cold", "warm"])
      assert.deepEqual(await foundKeys(store, query), ["f/29", "f/30", "f/31", "f/word"]);
  },

  async "search never compares vectors of another space or length"(store) {
    const [renamed, longer] = [
      { ...unitVector(0), space: "other" },
      { space: "s", values: Float32Array.of(1, 0, 0) },
    ];
    await put(store, doc("f/renamed", { vector: renamed }), doc("f/longer", { terms: ["disk"], vector: longer }));
    assert.deepEqual(await foundKeys(store, { vector: unitVector(0) }), []);
    assert.deepEqual(await foundKeys(store, { vector: unitVector(0), terms: ["disk"] }), ["f/longer"]);
    assert.deepEqual(await foundKeys(store, { vector: renamed }), ["f/renamed"]);
  },

  async "search follows another handle's rewrites, deletions and refused commits"(store, open) {
    const other = await open();
    const old = { terms: ["old", "kept"], vector: unitVector(0) };
    const [first, same, moved] = [
      doc("f/k", old),
      doc("f/k", old),
      doc("f/k", { terms: ["kept"], vector: unitVector(3) }),
    ];
    const state = async (): Promise<unknown> => {
      const { docs, total, frequencies } = await search(store, { ...old, terms: ["old"], limit: 1 });
      return [docs.map(({ key }) => key), total, frequencies];
    };
    await put(other, first, doc("f/near", { terms: ["kept"], vector: unitVector(1) }));
    assert.deepEqual(await state(), [["f/k"], 2, [1]]);
    await commit(other, replace(first, same));
    assert.equal(await other.commit([replace(first, moved)]), false);
    assert.deepEqual(await state(), [["f/k"], 2, [1]]);
    await commit(other, replace(same, moved));
    assert.deepEqual(await state(), [["f/near"], 2, [0]]);
    await commit(other, replace(moved, null));
    await other.compact?.();
    assert.deepEqual(await state(), [["f/near"], 1, [0]]);
    assert.deepEqual(await foundKeys(store, { terms: ["kept"], vector: unitVector(3) }), ["f/near"]);
  },
};

function unitVector(angle: number): Vector {
  return { space: "s", values: Float32Array.of(Math.cos(angle), Math.sin(angle)) };
}

function search(store: Store, query: Partial<SearchQuery>): Promise<SearchResult> {
  assert.ok(store.search);
  return store.search({ folder: "f/", terms: [], limit: 10, ...query });
}

async function foundKeys(store: Store, query: Partial<SearchQuery>): Promise<string[]> {
  return (await search(store, query)).docs.map(({ key }) => key).sort();
}
