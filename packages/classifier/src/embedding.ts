import { type Classifier, clip, type Embedder, EvolverError } from "@evolver/core";
import { unlessAborted } from "@evolver/core/provider";
import { operations } from "./operations/taxonomy.ts";
import { checkTaxonomy, INPUT_LIMITS, rankLabels, type Taxonomy } from "./taxonomy.ts";

export interface EmbeddingClassifierOptions {
  embedder: Embedder;
  taxonomy?: Taxonomy;
  /** A task whose cosine to every type is lower gets the fallback. Default 0.15; it depends on the model. */
  minSimilarity?: number;
}

/** A type that is this much less similar than another gets 1/e of its score. */
const TEMPERATURE = 0.05;

/** Compares a task with each type's description and examples, which it embeds once, on first use. */
export function embeddingClassifier(options: EmbeddingClassifierOptions): Classifier {
  const { embedder, taxonomy = operations, minSimilarity = 0.15 } = options;
  checkTaxonomy(taxonomy);
  const samples = Object.entries(taxonomy.types).flatMap(([type, { description, examples = [] }]) =>
    [`${type}: ${description}`, ...examples].map((text) => ({ type, text })),
  );
  const embed = async (texts: string[], signal?: AbortSignal): Promise<Float32Array[]> => {
    // Tasks are compared with tasks, so both sides are embedded alike.
    const vectors = await embedder.embed(texts, { purpose: "query", signal });
    if (vectors.length === texts.length) return vectors;
    throw new EvolverError(
      "embedder_unavailable",
      `${embedder.space} gave ${vectors.length} vectors for ${texts.length} texts.`,
    );
  };
  let anchors: Promise<Float32Array[]> | undefined;
  // Shared by all callers, so no one caller's signal may cancel it. A failure is not kept.
  const embedSamples = (): Promise<Float32Array[]> => {
    anchors ??= embed(samples.map((sample) => sample.text)).catch((error: unknown) => {
      anchors = undefined;
      throw error;
    });
    return anchors;
  };

  return {
    async classify({ query, commands = [] }, { signal } = {}) {
      const text = clip(query.trim() || commands.slice(0, INPUT_LIMITS.commands).join("\n"), INPUT_LIMITS.query);
      if (text === "") return rankLabels([], taxonomy.fallback);
      const [task] = (await embed([text], signal)) as [Float32Array];
      const cosines = (await unlessAborted(embedSamples, signal)).map((anchor) => cosine(task, anchor));
      const near = Object.keys(taxonomy.types)
        .map((type) => ({ type, similarity: nearest(cosines.filter((_, at) => samples[at]?.type === type)) }))
        .filter(({ similarity }) => similarity >= minSimilarity)
        .map(({ type, similarity }) => ({ type, weight: Math.exp(similarity / TEMPERATURE) }));
      const total = near.reduce((sum, { weight }) => sum + weight, Math.exp(minSimilarity / TEMPERATURE));
      const labels = near.map(({ type, weight }) => ({ type, score: weight / total }));
      return rankLabels(labels, taxonomy.fallback);
    },
  };
}

/** Mostly the nearest sample, steadied by the next one. */
function nearest(cosines: number[]): number {
  const [first = 0, second = first] = cosines.sort((a, b) => b - a);
  return (2 * first + second) / 3;
}

function cosine(a: Float32Array, b: Float32Array): number {
  let [dot, normA, normB] = [0, 0, 0];
  for (const [at, x] of a.entries()) {
    const y = b[at] ?? 0;
    dot += x * y;
    normA += x * x;
    normB += y * y;
  }
  return dot === 0 ? 0 : dot / Math.sqrt(normA * normB);
}
