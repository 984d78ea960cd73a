import type { Embedder } from "@evolver/core";
import { classifierKit } from "@evolver/testing";
import { expect, test } from "vitest";
import { embeddingClassifier } from "../src/index.ts";

const AXES = ["rain", "snow", "goal", "match"];
const taxonomy = {
  types: { weather: { description: "rain", examples: ["snow"] }, sport: { description: "goal", examples: ["match"] } },
  fallback: "other",
};

/** One axis for each word that it knows, and not of unit length. */
function wordEmbedder(onBatch: (texts: string[]) => void = () => {}): Embedder {
  return {
    space: "words",
    async embed(texts) {
      onBatch(texts);
      return texts.map((text) => Float32Array.from(AXES, (word) => 7 * (text.split(word).length - 1)));
    },
  };
}

const examples = [
  { query: "snow tomorrow", type: "weather" },
  { query: "a goal, a goal in the rain", type: "sport" },
  { query: "taxes", type: "other" },
];
const create = () => embeddingClassifier({ embedder: wordEmbedder(), taxonomy });
for (const { name, run } of classifierKit(create, { types: ["weather", "sport", "other"], examples })) test(name, run);

test("embeds the taxonomy once, even for callers that race", async () => {
  const sizes: number[] = [];
  const classifier = embeddingClassifier({ embedder: wordEmbedder((texts) => sizes.push(texts.length)), taxonomy });
  await Promise.all(examples.map((example) => classifier.classify(example)));
  expect(sizes.sort()).toEqual([1, 1, 1, 4]);
});

test("recovers after the embedder failed on the taxonomy", async () => {
  let down = true;
  const embedder = wordEmbedder((texts) => {
    if (down && texts.length > 1) throw new Error("down");
  });
  const classifier = embeddingClassifier({ embedder, taxonomy });
  await expect(classifier.classify({ query: "rain" })).rejects.toThrow("down");
  down = false;
  expect((await classifier.classify({ query: "rain" }))[0]?.type).toBe("weather");
});
