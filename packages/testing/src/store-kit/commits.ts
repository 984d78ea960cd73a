import assert from "node:assert/strict";
import type { Store } from "@evolver/core";
import { assertDocs, commit, create, doc, keysOf, put, replace, type StoreChecks } from "./helpers.ts";

export const commitChecks: StoreChecks = {
  async "refuses a write whose expectation does not hold"(store) {
    const stored = doc("k");
    await put(store, stored);
    for (const write of [
      create(doc("k")),
      { key: "k", expect: "stale", doc: doc("k") },
      { key: "k", expect: "stale", doc: null },
      { key: "k", expect: null, doc: null },
      { key: "absent", expect: stored.rev, doc: doc("absent") },
      { key: "absent", expect: stored.rev, doc: null },
    ]) {
      assert.equal(await store.commit([write]), false, `it accepted ${JSON.stringify(write)}`);
    }
    assertDocs(await store.list({ prefix: "", limit: 10 }), [stored]);
  },

  async "accepts an empty commit, and deleting what is absent"(store) {
    await commit(store);
    await commit(store, { key: "absent", expect: null, doc: null });
    assert.deepEqual(await keysOf(store), []);
  },

  async "rolls back the whole of a refused commit"(store) {
    const [a, m, z] = [doc("a"), doc("m"), doc("z")];
    await put(store, a, m, z);
    const good = [replace(a, doc("a", { tags: ["t"] })), create(doc("b", { tags: ["t"] })), replace(z, null)];
    for (const at of [0, 1, 3]) {
      assert.equal(await store.commit(good.toSpliced(at, 0, { key: "m", expect: "stale", doc: doc("m") })), false);
      assertDocs(await store.list({ prefix: "", limit: 10 }), [a, m, z]);
      assert.deepEqual(await keysOf(store, { tags: ["t"] }), []);
    }
  },

  async "shows one handle's commit to another at once"(store, open) {
    const other = await open();
    assert.equal(await other.get("k"), undefined);
    const [first, second] = [doc("k"), doc("k")];
    await put(store, first);
    assertDocs([await other.get("k")], [first]);
    await commit(other, replace(first, second));
    assertDocs(await store.list({ prefix: "", limit: 10 }), [second]);
    assert.equal(await store.commit([replace(first, null)]), false);
  },

  async "lets exactly one of several racing creates win"(store, open) {
    const handles = [store, await open(), await open()];
    for (let round = 0; round < 5; round++) {
      const racers = [...handles, ...handles].map((handle, i) => ({
        handle,
        made: doc(`k${round}`),
        own: `own${round}/${i}`,
      }));
      const won = await Promise.all(
        racers.map(({ handle, made, own }) => handle.commit([create(doc(own)), create(made)])),
      );
      const winners = racers.filter((_, i) => won[i]);
      assert.equal(winners.length, 1);
      assertDocs([await store.get(`k${round}`)], [winners[0]?.made]);
      assert.deepEqual(await keysOf(store, { prefix: `own${round}/` }), [winners[0]?.own]);
    }
  },

  async "lets one of two commits win when each needs the other's key to be absent"(store, open) {
    const other = await open();
    for (let round = 0; round < 10; round++) {
      const claim = (handle: Store, mine: string, theirs: string): Promise<boolean> =>
        handle.commit([{ key: `${theirs}${round}`, expect: null, doc: null }, create(doc(`${mine}${round}`))]);
      assert.deepEqual((await Promise.all([claim(store, "a", "b"), claim(other, "b", "a")])).sort(), [false, true]);
    }
  },

  async "loses no update when writers race on the same keys in opposite orders"(store, open) {
    await put(store, doc("a", { data: 0 }), doc("b", { data: 0 }));
    const count = async (handle: Store, keys: string[]): Promise<void> => {
      for (let done = 0, tries = 0; done < 10; tries++) {
        assert.ok(tries < 1000, "a writer never got its turn");
        const docs = (await Promise.all(keys.map((key) => handle.get(key)))).flatMap((found) => found ?? []);
        if (await handle.commit(docs.map((old) => replace(old, doc(old.key, { data: Number(old.data) + 1 }))))) done++;
      }
    };
    const other = await open();
    await Promise.all([count(store, ["a", "b"]), count(other, ["b", "a"]), count(store, ["b", "a"])]);
    assert.deepEqual([(await store.get("a"))?.data, (await store.get("b"))?.data], [30, 30]);
  },

  async "keeps what was committed after it is closed and reopened"(store, open, close) {
    const vector = { space: "s", values: Float32Array.of(0.6, 0.8) };
    const [kept, gone] = [doc("f/kept", { tags: ["t"], terms: ["term"], vector }), doc("f/gone")];
    await put(store, kept, gone);
    await commit(store, replace(gone, null));
    await close(store);
    const again = await open();
    assertDocs(await again.list({ prefix: "", limit: 10 }), [kept]);
    assert.deepEqual(await keysOf(again, { tags: ["t"] }), ["f/kept"]);
  },
};

export const compactChecks: StoreChecks = {
  async "changes no doc by compacting"(store, open) {
    const other = await open();
    const [kept, gone, late] = [doc("f/kept", { tags: ["t"], terms: ["term"] }), doc("f/gone"), doc("f/late")];
    await put(other, gone, kept);
    await commit(store, replace(gone, null));
    await store.compact?.();
    await put(other, late);
    for (const handle of [store, other]) assertDocs(await handle.list({ prefix: "", limit: 10 }), [kept, late]);
  },
};
