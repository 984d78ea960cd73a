import { randomUUID } from "node:crypto";
import { onEveryStore } from "@evolver/test-rig/every-store";
import { runScript } from "@evolver/test-rig/script";
import fc from "fast-check";
import { expect, test } from "vitest";

const COUNTER = new URL("processes/counter.ts", import.meta.url);
const doc = (key, parts) => ({ key, rev: randomUUID(), tags: [], data: null, ...parts });
const create = (made) => ({ key: made.key, expect: null, doc: made });

onEveryStore((fresh) => {
  test("leaves no byte of deleted or replaced text after compacting", async () => {
    const { open, bytes } = await fresh();
    const [store, other] = [open(), open()];
    const vector = { space: "s", values: Float32Array.of(1, 0) };
    const holding = (word) => ({ data: `${word} ${randomUUID()}`, tags: [word], terms: [word, "common"], vector });
    const [deleted, replaced] = [doc("f/deleted", holding("aardvark")), doc("f/replaced", holding("butterflies"))];
    for (const made of [deleted, replaced, ...Array.from({ length: 200 }, (_, i) => doc(`f/${i}`, holding("kept")))]) {
      await other.commit([create(made)]);
    }
    expect((await bytes()).includes("aardvark")).toBe(true);

    await store.commit([
      { key: deleted.key, expect: deleted.rev, doc: null },
      { key: replaced.key, expect: replaced.rev, doc: doc(replaced.key, holding("kept")) },
    ]);
    await store.compact();
    const left = await bytes();
    // An index may share a term's first letters with its neighbour.
    expect(["rdvark", "tterflies", "kept"].map((word) => left.includes(word))).toEqual([false, false, true]);
    expect((await other.search({ folder: "f/", terms: ["kept", "aardvark"], limit: 1 })).frequencies).toEqual([201, 0]);
  });

  test("leaves no term of deleted docs after compacting a store that has shrunk", async () => {
    const { open, bytes } = await fresh();
    const store = open();
    const docs = Array.from({ length: 1200 }, (_, i) =>
      doc(`f/${i}`, { terms: [randomUUID().replaceAll("-", "").slice(-16), "common"] }),
    );
    for (let i = 0; i < docs.length; i += 400) await store.commit(docs.slice(i, i + 400).map(create));
    for (const count of [1, 1, 1150, 1, 1]) {
      const gone = docs.splice(0, count);
      await store.commit(gone.map(({ key, rev }) => ({ key, expect: rev, doc: null })));
      await store.compact();
      const left = await bytes();
      expect(gone.filter(({ terms }) => left.includes(terms[0].slice(4)))).toEqual([]);
    }
    const found = await store.search({ folder: "f/", terms: docs[0].terms, limit: 1 });
    expect([found.docs[0], found.frequencies]).toEqual([docs[0], [1, docs.length]]);
  });

  test("refuses a malformed commit whole", async () => {
    const store = (await fresh()).open();
    const nan = { space: "s", values: Float32Array.of(Number.NaN) };
    for (const bad of [
      doc("good"),
      doc("键"),
      doc("k".repeat(1025)),
      doc("k", { tags: ["\0"] }),
      doc("k", { vector: nan }),
    ]) {
      await expect(store.commit([create(doc("good")), create(bad)])).rejects.toMatchObject({ code: "invalid_input" });
    }
    expect(await store.list({ prefix: "", limit: 1 })).toEqual([]);
  });

  test("agrees with a map after any sequence of commits", async () => {
    const store = (await fresh()).open();
    const words = fc.uniqueArray(fc.constantFrom("a", "b", "磁盘"));
    const change = fc.record({
      name: fc.constantFrom("1", "2", "3", "in/4"),
      stale: fc.integer({ min: 0, max: 9 }).map((n) => n === 0),
      parts: fc.option(fc.record({ tags: fc.subarray(["x", "y"]), terms: words, data: fc.string({ unit: "binary" }) })),
    });
    const commits = fc.array(fc.uniqueArray(change, { selector: ({ name }) => name }), { maxLength: 8 });
    const agrees = async (sequence) => {
      const [folder, model] = [`${randomUUID()}/`, new Map()];
      for (const changes of sequence) {
        const writes = changes.map(({ name, stale, parts }) => {
          const key = folder + name;
          return { key, expect: stale ? "stale" : (model.get(key)?.rev ?? null), doc: parts && doc(key, parts) };
        });
        const wins = changes.every(({ stale }) => !stale);
        expect(await store.commit(writes)).toBe(wins);
        if (wins) for (const write of writes) model.set(write.key, write.doc);
      }
      const docs = [...model.keys()].sort().flatMap((key) => model.get(key) ?? []);
      const having = (term) => docs.filter(({ key, terms }) => !key.includes("/in/") && terms.includes(term));
      expect(await store.list({ prefix: folder, limit: 9 })).toEqual(docs);
      expect(await store.list({ prefix: folder, tags: ["x", "y"], limit: 9 })).toEqual(
        docs.filter(({ tags }) => tags.length > 1),
      );
      const found = await store.search({ folder, terms: ["a", "磁盘"], limit: 9 });
      expect(found.frequencies).toEqual([having("a").length, having("磁盘").length]);
      expect(new Set(found.docs)).toEqual(new Set([...having("a"), ...having("磁盘")]));
    };
    await fc.assert(fc.asyncProperty(commits, agrees), { numRuns: 40 });
  });

  test("finds the best by keywords in a folder where some terms are in most docs", async () => {
    const store = (await fresh()).open();
    const termsOf = (i) => [
      ...[2, 3, 5, 7, 11, 13].filter((n) => i % n !== 0).map((n) => `common${n}`),
      `rare${i % 31}`,
      `own${i}`,
    ];
    const docs = Array.from({ length: 4000 }, (_, i) => doc(`f/${i}`, { terms: termsOf(i) }));
    for (let i = 0; i < docs.length; i += 1000) await store.commit(docs.slice(i, i + 1000).map(create));

    for (const terms of [
      ["rare7", "common2", "common3", "common13"],
      ["common2", "common3", "common5"],
      ["own77", "common2", "common7"],
    ]) {
      const { docs: found, frequencies, meanLength } = await store.search({ folder: "f/", terms, limit: 10 });
      expect(frequencies).toEqual(terms.map((term) => docs.filter((one) => one.terms.includes(term)).length));
      const idf = (n) => Math.log(1 + (docs.length - n + 0.5) / (n + 0.5));
      const weight = (one) =>
        terms.reduce((sum, term, i) => sum + (one.terms.includes(term) ? idf(frequencies[i]) : 0), 0);
      const bm25 = (one) => weight(one) / (1 + 1.2 * (0.1 + (0.9 * one.terms.length) / meanLength));
      const topFive = (some) =>
        some
          .map(bm25)
          .sort((a, b) => b - a)
          .slice(0, 5);
      expect(topFive(found)).toEqual(topFive(docs));
    }
  });
});

onEveryStore(
  (fresh) => {
    test("keeps all that was acknowledged when processes are killed as they write and compact", {
      timeout: 180_000,
    }, async () => {
      const { location, open } = await fresh();
      const victims = ["a", "b"].map((name) => runScript(COUNTER, location, name, "Infinity", "25"));
      const survivor = runScript(COUNTER, location, "c", "100", "40");
      await Promise.all([survivor, ...victims].map((script) => script.printed(1)));
      for (const victim of victims)
        await victim.printed(victim.lines.length + 25 - (victim.lines.length % 25)).then(victim.kill);
      expect(await survivor.ended).toBe(0);

      const store = open();
      const keys = (await store.list({ prefix: "item/", limit: 1e6 })).map(({ key }) => key);
      const stored = new Set(keys);
      expect([survivor, ...victims].flatMap(({ lines }) => lines).filter((key) => !stored.has(key))).toEqual([]);
      expect((await store.get("count")).data).toBe(keys.length);
    });
  },
  ["jsonl", "sqlite", "postgres"],
);
