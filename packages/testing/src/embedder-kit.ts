import assert from "node:assert/strict";
import type { Embedder } from "@evolver/core";
import type { Check } from "./check.ts";

const TEXTS = [
  "the disk is full of old log files",
  "renew the certificate of the mail server before it expires, and then reload the service that presents it",
  "a user cannot sign in",
];
/** The cosine above which two vectors count as equal. Servers round differently from batch to batch. */
const SAME = 0.999;

/** What every `Embedder` must do. `create` is called at least once for each check, and must give the same model. */
export function embedderKit(create: () => Embedder | Promise<Embedder>): Check[] {
  const check = (name: string, body: (embedder: Embedder) => Promise<void>): Check => ({
    name,
    run: async (): Promise<void> => body(await create()),
  });
  return [
    check("names its space the same before use, after it and when made again", async (embedder) => {
      const { space } = embedder;
      assert.ok(space, "An embedder needs a space.");
      await embed(embedder, ["a"]);
      assert.deepEqual([embedder.space, (await create()).space], [space, space]);
    }),
    check("gives no vectors for no texts", async (embedder) => {
      await embed(embedder, []);
    }),
    check("gives queries and documents the same size", async (embedder) => {
      const [[query], [document]] = await Promise.all([embed(embedder, ["a"], "query"), embed(embedder, ["a"])]);
      assert.equal(query?.length, document?.length);
    }),
    check("tells different texts apart", async (embedder) => {
      const [a, b] = await embed(embedder, TEXTS);
      assert.ok(cosine(a, b) < SAME, "Unrelated texts have the same vector.");
    }),
    check("gives a text the same vector alone and in any batch", async (embedder) => {
      const together = await embed(embedder, TEXTS);
      for (const [index, text] of TEXTS.entries()) {
        const [alone] = await embed(embedder, [text]);
        assert.ok(cosine(alone, together[index]) > SAME, `The vector of "${text}" depends on its batch.`);
      }
    }),
    check("keeps the order of many texts, repeats included", async (embedder) => {
      const pick = (index: number): number => Math.floor(Math.sqrt(index * 7)) % TEXTS.length;
      const expected = await embed(embedder, TEXTS);
      const vectors = await embed(
        embedder,
        Array.from({ length: 130 }, (_, index) => TEXTS[pick(index)] ?? ""),
      );
      for (const [index, vector] of vectors.entries()) {
        assert.ok(cosine(vector, expected[pick(index)]) > SAME, `Vector ${index} belongs to another text.`);
      }
    }),
    check("embeds blank, odd and very long texts", async (embedder) => {
      await embed(embedder, ["", " \n", "a\0b \ud83d", "重启nginx后磁盘已满 🙂", "the log goes on ".repeat(20_000)]);
    }),
    check("does not overwrite a vector that it has returned", async (embedder) => {
      const [first] = await embed(embedder, TEXTS.slice(0, 1));
      const copy = first?.slice();
      await embed(embedder, TEXTS.slice(1));
      assert.deepEqual(first, copy);
    }),
    check("stops when aborted", async (embedder) => {
      const call = embedder.embed([...TEXTS], { purpose: "document", signal: AbortSignal.abort() });
      await assert.rejects(call, { name: "EvolverError", code: "aborted" });
    }),
  ];
}

async function embed(
  embedder: Embedder,
  texts: string[],
  purpose: "query" | "document" = "document",
): Promise<Float32Array[]> {
  const given = [...texts];
  const vectors = await embedder.embed(given, { purpose });
  assert.deepEqual(given, texts, "The list of texts must stay unchanged.");
  assert.equal(vectors.length, texts.length, "There must be one vector for each text.");
  for (const vector of vectors) {
    assert.ok(vector instanceof Float32Array, "A vector must be a Float32Array.");
    assert.ok(vector.length > 0 && vector.length === vectors[0]?.length, "All vectors must have one size.");
    assert.ok(vector.every(Number.isFinite), "A vector must hold only finite numbers.");
  }
  return vectors;
}

function cosine(a: Float32Array = new Float32Array(), b: Float32Array = new Float32Array()): number {
  const dot = (x: Float32Array, y: Float32Array): number => x.reduce((sum, value, i) => sum + value * (y[i] ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}
