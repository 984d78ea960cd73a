import assert from "node:assert/strict";
import { commit, doc, keysOf, put, replace, type StoreChecks } from "./helpers.ts";

const PRINTABLE = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));

export const listingChecks: StoreChecks = {
  async "lists in code-unit order, whatever the locale"(store) {
    const keys = [...PRINTABLE.map((unit) => `k/${unit}`), "k/10", "k/a b", "k/a ", "k/a-b", "k/aB", "k/ab", "k/~~"];
    await put(store, ...keys.toReversed().map((key) => doc(key)));
    assert.deepEqual(await keysOf(store, { prefix: "k/" }), keys.toSorted());
    assert.deepEqual(await keysOf(store, { prefix: "k/", reverse: true }), keys.toSorted().reverse());
  },

  async "takes a prefix literally"(store) {
    const keys = [
      "a",
      "a/",
      "a/b",
      "a/b/c",
      "a0",
      "A/b",
      "a%/1",
      "a_/1",
      "ab/1",
      "a*/1",
      "a\\/1",
      "a[b]/1",
      "a'/1",
      "b",
    ];
    await put(store, ...keys.map((key) => doc(key)));
    for (const prefix of ["a/", "a%", "a_", "a*", "a\\", "a[b]", "a'", "A", "c"]) {
      const expected = keys.filter((key) => key.startsWith(prefix)).sort();
      assert.deepEqual(await keysOf(store, { prefix }), expected, `prefix ${prefix}`);
    }
  },

  async "continues past a key in either direction, whether or not it exists or has the prefix"(store) {
    const keys = ["p/", "p/1", "p/10", "p/3", "p/5"];
    await put(store, ...["o", ...keys, "q"].map((key) => doc(key, { tags: ["t"] })));
    for (const after of ["a", "p/", "p/1", "p/2", "p/5", "z"]) {
      for (const tags of [[], ["t"]]) {
        const query = { prefix: "p/", after, tags, limit: 2 };
        const [later, earlier] = [keys.filter((key) => key > after), keys.filter((key) => key < after).reverse()];
        assert.deepEqual(await keysOf(store, query), later.slice(0, 2), `after ${after}`);
        assert.deepEqual(await keysOf(store, { ...query, reverse: true }), earlier.slice(0, 2), `before ${after}`);
      }
    }
  },

  async "filters by every tag, exactly, before it applies the limit"(store) {
    const common = Array.from({ length: 300 }, (_, i) => doc(`p/${1000 + i}`, { tags: ["common", "rarely"] }));
    const odd = `a,"b" {c}\\'`;
    const last = [
      doc("p/x", { tags: ["rare"] }),
      doc("p/y", { tags: ["rare", "common"] }),
      doc("p/z", { tags: [odd, "NULL"] }),
    ];
    await put(store, ...common, ...last, doc("q/x", { tags: ["rare"] }));
    const tagged = (...tags: string[]): Promise<string[]> => keysOf(store, { prefix: "p/", tags, limit: 2 });
    assert.deepEqual(await tagged("rare"), ["p/x", "p/y"]);
    assert.deepEqual(await tagged("common", "rare"), ["p/y"]);
    assert.deepEqual(await tagged(odd, "NULL"), ["p/z"]);
    assert.deepEqual(await tagged("RARE"), []);
    assert.deepEqual(await tagged(), ["p/1000", "p/1001"]);
  },

  async "follows a doc's tags as they change"(store) {
    const [pending, done] = [doc("k", { tags: ["pending", "kept"] }), doc("k", { tags: ["kept", "done"] })];
    const tagged = (): Promise<string[][]> =>
      Promise.all(["pending", "kept", "done"].map((tag) => keysOf(store, { tags: [tag] })));
    await put(store, pending);
    await commit(store, replace(pending, done));
    assert.deepEqual(await tagged(), [[], ["k"], ["k"]]);
    await commit(store, replace(done, null));
    await put(store, doc("k"));
    assert.deepEqual(await tagged(), [[], [], []]);
  },
};
