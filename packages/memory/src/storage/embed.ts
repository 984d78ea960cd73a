import { type Embedder, EvolverError, messageOf, type WarningEvent, within } from "@evolver/core";

const TIMEOUT_MS = 120_000;

/** Vectors made ahead of a transaction, by the text that they stand for. */
export interface Embeddings {
  space: string;
  vectors: Map<string, Float32Array>;
}

/** Throws when the embedder fails. */
export async function embedAll(embedder: Embedder, texts: string[], signal?: AbortSignal): Promise<Embeddings> {
  const distinct = [...new Set(texts)].filter((text) => text.trim() !== "");
  const embed = (limit: AbortSignal): Promise<Float32Array[]> =>
    embedder.embed(distinct, { purpose: "document", signal: limit });
  const vectors = distinct.length > 0 ? await within(TIMEOUT_MS, signal, embed) : [];
  if (vectors.length !== distinct.length) {
    throw new EvolverError(
      "embedder_unavailable",
      `The embedder gave ${vectors.length} vectors for ${distinct.length} texts.`,
    );
  }
  return { space: embedder.space, vectors: new Map(vectors.map((values, i) => [distinct[i] ?? "", values])) };
}

/** A fault gives a warning, and the records are stored without vectors. */
export async function embedTexts(
  embedder: Embedder | undefined,
  texts: string[],
  warn: (warning: WarningEvent) => void,
  signal?: AbortSignal,
): Promise<Embeddings | undefined> {
  try {
    return embedder && (await embedAll(embedder, texts, signal));
  } catch (error) {
    signal?.throwIfAborted();
    warn({ type: "warning", code: "embedder_unavailable", message: `Stored without vectors: ${messageOf(error)}` });
    return undefined;
  }
}
