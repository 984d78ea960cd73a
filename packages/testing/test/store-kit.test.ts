import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { storeKit } from "../src/index.ts";

/** The plainest correct store. Each fault below changes one thing about it. */
function plainStore(docs) {
  const holds = ({ key, expect }) => (docs.get(key)?.rev ?? null) === expect;
  const apply = ({ key, doc }) => (doc ? docs.set(key, structuredClone(doc)) : docs.delete(key));
  const list = async ({ prefix, tags = [], after, reverse, limit }) => {
    const keys = [...docs.keys()].filter((key) => key.startsWith(prefix)).sort();
    return (reverse ? keys.reverse() : keys)
      .filter((key) => after === undefined || (reverse ? key < after : key > after))
      .filter((key) => tags.every((tag) => docs.get(key).tags.includes(tag)))
      .slice(0, limit)
      .map((key) => structuredClone(docs.get(key)));
  };
  return {
    holds,
    apply,
    list,
    get: async (key) => structuredClone(docs.get(key)),
    async commit(writes) {
      if (!writes.every(holds)) return false;
      writes.forEach(apply);
      return true;
    },
    search: async (query) => scan(await list({ prefix: query.folder, limit: 1e9 }), query),
  };
}

function scan(all, { folder, terms, vector, limit }) {
  const inside = all.filter(({ key }) => !key.includes("/", folder.length));
  const worded = inside.filter((doc) => doc.terms?.length);
  const frequencies = terms.map((term) => worded.filter((doc) => doc.terms.includes(term)).length);
  const top = (docs, score) => docs.toSorted((a, b) => score(b) - score(a)).slice(0, limit);
  const weight = (doc) => terms.reduce((sum, term, i) => sum + (doc.terms.includes(term) ? 1 / frequencies[i] : 0), 0);
  const comparable = (doc) =>
    vector && doc.vector?.space === vector.space && doc.vector.values.length === vector.values.length;
  const cosine = (doc) => doc.vector.values.reduce((sum, x, i) => sum + x * vector.values[i], 0);
  const docs = [
    ...top(worded.filter(weight), (doc) => weight(doc) / doc.terms.length),
    ...top(inside.filter(comparable), cosine),
  ];
  const meanLength = worded.flatMap((doc) => doc.terms).length / (worded.length || 1);
  return { docs: [...new Set(docs)], total: worded.length, meanLength, frequencies };
}

async function failures(fault) {
  const places = new Map();
  const failed = [];
  const open = (place) => {
    const docs = places.get(place) ?? places.set(place, new Map()).get(place);
    return { ...plainStore(docs), ...fault(plainStore(docs), docs) };
  };
  for (const { name, run } of storeKit(open)) await run().catch(() => failed.push(name));
  return failed;
}

const everything = (query) => ({ ...query, limit: 1e9 });
const changing = (store, change) => ({
  commit: (writes) => store.commit(writes.map((write) => ({ ...write, doc: write.doc && change(write.doc) }))),
});
const racy = (store, late) => ({
  async commit(writes) {
    if (!writes.every(store.holds)) return false;
    await setImmediate();
    if (!writes.filter(late).every(store.holds)) return false;
    writes.forEach(store.apply);
    return true;
  },
});

test("passes a correct store, with or without search", async () => {
  expect(await failures(() => ({}))).toEqual([]);
  expect(await failures(() => ({ search: undefined }))).toEqual([]);
});

test.for([
  [{}, ["compact"]],
  [{ compact: async () => {} }, []],
  [{ search: undefined }, ["compact", ...Array(7).fill("search")]],
])("skips just the checks of the methods that a store lacks: %#", async ([methods, lacking]) => {
  const places = new Map();
  const open = (place) => ({ ...plainStore(places.get(place) ?? places.set(place, new Map()).get(place)), ...methods });
  const skipped = [];
  for (const { needs, run } of storeKit(open)) await run({ skip: (reason) => skipped.push([needs, reason]) });
  expect(skipped).toEqual(lacking.map((method) => [method, `The store has no ${method}().`]));
});

test.each([
  [
    "lets the last write win",
    /expectation/,
    (store) => ({ commit: async (writes) => writes.every((w) => store.apply(w) || true) }),
  ],
  [
    "stops half-way through a commit",
    /rolls back/,
    (store) => ({ commit: async (writes) => writes.every((w) => store.holds(w) && (store.apply(w) || true)) }),
  ],
  ["locks only rows that exist", /racing creates/, (store) => racy(store, (write) => write.expect !== null)],
  ["locks only rows that it writes", /other's key/, (store) => racy(store, (write) => write.doc)],
  ["checks and then writes", /loses no update/, (store) => racy(store, (write) => write.expect === null)],
  ["keeps nothing", /reopened/, (_, docs) => ({ close: async () => docs.clear() })],
  [
    "caches its reads",
    /another at once/,
    (store) => {
      const cache = new Map();
      return { get: (key) => cache.get(key) ?? cache.set(key, store.get(key)).get(key) };
    },
  ],
  ["hands out its own objects", /shares no object/, (_, docs) => ({ get: async (key) => docs.get(key) })],
  [
    "sorts by locale",
    /code-unit order/,
    (store) => ({
      list: async (query) =>
        (await store.list(query)).sort((a, b) => a.key.localeCompare(b.key) * (query.reverse ? -1 : 1)),
    }),
  ],
  [
    "reads % as a wildcard",
    /prefix literally/,
    (store) => ({ list: (query) => store.list({ ...query, prefix: query.prefix.replace(/%$/, "") }) }),
  ],
  [
    "ignores `after` in reverse",
    /continues past/,
    (store) => ({ list: (query) => store.list(query.reverse ? { ...query, after: undefined } : query) }),
  ],
  ["ignores the limit", /limit/, (store) => ({ list: (query) => store.list(everything(query)) })],
  [
    "uses only the first tag",
    /every tag/,
    (store) => ({ list: (query) => store.list({ ...query, tags: query.tags?.slice(0, 1) }) }),
  ],
  [
    "drops NUL",
    /odd bytes/,
    (store) =>
      changing(store, (doc) => ({ ...doc, data: JSON.parse(JSON.stringify(doc.data).replaceAll("a\\u0000", "a")) })),
  ],
  ["drops vectors", /whole/, (store) => changing(store, (doc) => ({ ...doc, vector: undefined }))],
  [
    "folds the case of terms",
    /terms exactly/,
    (store) => ({
      search: (query) => store.search({ ...query, terms: query.terms.map((term) => term.toLowerCase()) }),
    }),
  ],
  [
    "mixes vector spaces",
    /another space/,
    (store) => ({
      search: (query) => store.search({ ...query, vector: query.vector && { ...query.vector, space: "s" } }),
    }),
  ],
  [
    "searches every folder",
    /keeps to the folder/,
    (store) => ({ search: async (query) => scan(await store.list(everything({ prefix: "" })), query) }),
  ],
])("fails a store that %s", async (_, check, fault) => {
  expect(await failures(fault)).toContainEqual(expect.stringMatching(check));
});
