import { DatabaseSync } from "@photostructure/sqlite";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BestMatches } from "../src/best-matches.ts";
import { Sql } from "../src/client.ts";
import { changePostings, readPostings } from "../src/postings.ts";
import { prepareSchema } from "../src/schema.ts";

/** Runs of postings, some long enough to split a chunk, and some too far apart to share one. */
const run = fc.record({
  from: fc.constantFrom(0, 700, 2500, 2 ** 32 - 5, 2 ** 40),
  length: fc.constantFrom(1, 10, 1500),
  step: fc.integer({ min: 1, max: 3 }),
  present: fc.boolean(),
});

test("a term's postings are those that were added and not removed, in order", () => {
  const client = new DatabaseSync(":memory:");
  const sql = new Sql(client);
  prepareSchema(sql, "test");
  let tokens = 0;
  fc.assert(
    fc.property(fc.array(fc.array(run, { maxLength: 3 }), { maxLength: 8 }), (commits) => {
      const [token, expected] = [`t${tokens++}`, new Set()];
      for (const runs of commits) {
        const changes = new Map(
          runs.flatMap(({ from, length, step, present }) =>
            Array.from({ length }, (_, i) => [from + i * step, present]),
          ),
        );
        for (const [posting, present] of changes) expected[present ? "add" : "delete"](posting);
        changePostings(
          sql,
          token,
          [...changes].map(([posting, present]) => ({ posting, present })),
        );
        const read = readPostings(sql, token).flatMap(({ first, distances }) =>
          [...distances].map((each) => first + each),
        );
        expect(read.join()).toBe([...expected].sort((a, b) => a - b).join());
      }
    }),
    { seed: 1, numRuns: 60 },
  );
  client.close();
});

test("the best matches are those of a plain count, however far apart the ids are", () => {
  const ids = fc.uniqueArray(
    fc.tuple(fc.constantFrom(0, 2 ** 19 - 20, 2 ** 22), fc.nat(40)).map(([from, more]) => from + more),
    { minLength: 1, maxLength: 60 },
  );
  const scales = Float32Array.from({ length: 256 }, (_, length) => 1 / (1 + length));
  const best = new BestMatches();
  fc.assert(
    fc.property(fc.array(ids, { maxLength: 5 }), fc.integer({ min: 1, max: 8 }), (lists, limit) => {
      const weights = new Map();
      const terms = lists.map((list, i) => {
        for (const id of list) weights.set(id, (weights.get(id) ?? 0) + 2 ** i);
        const postings = list.toSorted((a, b) => a - b).map((id) => id * 256 + (id % 7));
        const distances = Uint32Array.from(postings, (posting) => posting - postings[0]);
        return { chunks: [{ first: postings[0], distances }], weight: 2 ** i };
      });
      const scoreOf = (id) => Math.fround((weights.get(id) + 1) * scales[id % 7]);
      const ranked = (among) => among.map(scoreOf).sort((a, b) => b - a);
      const found = best.find(terms, 1, scales, limit).map(({ id }) => id);
      expect(ranked([...new Set(found)])).toEqual(ranked([...weights.keys()]).slice(0, limit));
    }),
    { seed: 1, numRuns: 200 },
  );
});
