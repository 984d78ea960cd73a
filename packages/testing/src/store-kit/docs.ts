import assert from "node:assert/strict";
import { assertDocs, commit, create, doc, keysOf, put, replace, type StoreChecks } from "./helpers.ts";

const ODD_TEXT = ["a\0b", "\\u0000", "磁盘已满", "😀", "\ud83d", "\udc00x", "\r\n\u2028", "\ufeff", `'"\\%_$1?`, ""];

export const docChecks: StoreChecks = {
  async "starts empty"(store) {
    assert.equal(await store.get("absent"), undefined);
    assert.deepEqual(await keysOf(store), []);
  },

  async "returns a doc whole from get and list"(store) {
    const vector = { space: "model:一", values: new Float32Array([9, 0.6, -0.8, 1e-30, 9]).subarray(1, 4) };
    const docs = [
      doc("f/full", { tags: ["z", "a"], terms: ["zebra", "磁盘", "/var/Log"], vector }),
      doc("f/no-terms", { terms: [] }),
      doc("f/plain", { data: { nested: [1.5, 1e21, 2 ** 53 - 1, null, true, { deep: [] }] } }),
    ];
    await put(store, ...docs);
    assertDocs(await Promise.all(docs.map(({ key }) => store.get(key))), docs);
    assertDocs(await store.list({ prefix: "f/", limit: 10 }), docs);
  },

  async "holds any JSON value as data"(store) {
    const docs = [null, 0, false, "", "12", [], {}, JSON.parse('{"__proto__": 1}')].map((data, i) =>
      doc(`k${i}`, { data }),
    );
    await put(store, ...docs);
    assertDocs(await store.list({ prefix: "k", limit: 10 }), docs);
  },

  async "keeps odd bytes: NUL, lone surrogates, emoji and quotes"(store) {
    const odd = doc("odd", { data: Object.fromEntries(ODD_TEXT.map((text) => [text, text])) });
    await put(store, odd);
    assertDocs([await store.get("odd")], [odd]);
  },

  async "finds nothing under a key that it could not hold"(store) {
    await put(store, doc("a"), doc("a?"));
    for (const key of ["a\0b", "a磁", "", "a".repeat(5000)]) assert.equal(await store.get(key), undefined);
  },

  async "holds a key of 1,024 characters, a doc of 4 MB and a commit of 1,000 writes"(store) {
    const key = Array.from({ length: 1024 }, (_, i) => String.fromCharCode(33 + ((i * i + i) % 89))).join("");
    const large = doc(key, { tags: ["t"], data: "😀".repeat(1 << 20) });
    await put(store, large, ...Array.from({ length: 999 }, (_, i) => doc(`many/${i}`)));
    assert.ok((await store.get(key))?.data === large.data, "the large doc came back changed");
    assert.equal((await keysOf(store, { prefix: "many/" })).length, 999);
  },

  async "replaces a doc whole, and deletes it"(store) {
    const first = doc("f/k", { tags: ["old"], terms: ["old"], vector: { space: "s", values: Float32Array.of(1) } });
    const second = doc("f/k", { data: "second" });
    await put(store, first);
    await commit(store, replace(first, second));
    assertDocs([await store.get("f/k")], [second]);
    await commit(store, replace(second, null));
    assert.equal(await store.get("f/k"), undefined);
    assert.deepEqual(await keysOf(store), []);
    await commit(store, create(doc("f/k")));
  },

  async "answers many gets at once"(store) {
    const [a, b] = [doc("a"), doc("b")];
    await put(store, a, b);
    const found = await Promise.all(["b", "absent", "a", "b"].map((key) => store.get(key)));
    assertDocs(found, [b, undefined, a, b]);
    assert.notEqual(found[0], found[3], "two callers were given one object");
  },

  async "shares no object with its callers"(store) {
    const written = doc("f/k", { tags: ["t"], data: [1], vector: { space: "s", values: Float32Array.of(1) } });
    const copy = structuredClone(written);
    await put(store, written);
    for (const held of [written, await store.get("f/k"), ...(await store.list({ prefix: "", limit: 1 }))]) {
      held?.tags.push("changed");
      held?.vector?.values.fill(0);
      if (Array.isArray(held?.data)) held.data.push(2);
    }
    assertDocs([await store.get("f/k")], [copy]);
  },
};
