import { EvolverError } from "@evolver/core";
import { kindOf, staleIn, wordingsOf } from "../kinds/index.ts";
import { RECORD_COUNTS, RECORDS, storedIn } from "../kinds/stored.ts";
import { embedAll } from "../storage/embed.ts";
import type { MemoryContext } from "./context.ts";

const BATCH = 64;

export interface ReembedOptions {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** Commits batch by batch, and skips records that have a current vector, so an interrupted call can be resumed. */
export async function reembed(
  { embedder, documents, write }: MemoryContext,
  { signal, onProgress }: ReembedOptions = {},
): Promise<{ embedded: number }> {
  if (!embedder) throw new EvolverError("invalid_config", "There is no embedder to embed with. Choose one first.");
  // A model can change its size and keep its name.
  const length = (await embedAll(embedder, ["size"], signal)).vectors.get("size")?.length;
  const total = staleIn(await documents.data(RECORD_COUNTS), embedder.space, length);
  let embedded = 0;
  onProgress?.(0, total);
  for await (const docs of documents.pages({ prefix: RECORDS }, BATCH)) {
    const stale = docs
      .filter(({ vector }) => vector?.space !== embedder.space || vector.values.length !== length)
      .map((doc) => storedIn(doc).record)
      .filter((record) => kindOf(record).wordings);
    if (stale.length === 0) continue;
    await write(
      async (writer) => {
        for (const { id } of stale) {
          const record = await writer.get(id);
          if (record) await writer.put(record, "learner");
        }
      },
      await embedAll(embedder, stale.flatMap(wordingsOf), signal),
    );
    embedded += stale.length;
    onProgress?.(embedded, Math.max(total, embedded));
  }
  return { embedded };
}
