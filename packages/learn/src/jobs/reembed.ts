import { EvolverError } from "@evolver/core";
import { CENSUS, type Census, embedAll, RECORDS, staleIn, storedIn, wordingsOf } from "@evolver/memory/internal";
import type { Evolver } from "../api/evolver.ts";
import type { Engine } from "../engine.ts";

const BATCH = 64;

/** Each batch is committed, and records of the present space are passed over, so a second call goes on from the first. */
export async function reembed(
  engine: Engine,
  { signal, onProgress }: NonNullable<Parameters<Evolver["reembed"]>[0]>,
): Promise<{ embedded: number }> {
  const { embedder, scoped } = engine;
  if (!embedder) throw new EvolverError("invalid_config", "There is no embedder to embed with. Choose one first.");
  // A model can change its size and keep its name.
  const length = (await embedAll(embedder, ["size"], signal)).vectors.get("size")?.length;
  const total = staleIn((await scoped.get(CENSUS))?.data as Census | undefined, embedder.space, length);
  let embedded = 0;
  onProgress?.(0, total);
  for await (const docs of scoped.pages({ prefix: RECORDS }, BATCH)) {
    const stale = docs
      .filter(({ vector }) => vector?.space !== embedder.space || vector.values.length !== length)
      .map((doc) => storedIn(doc).record)
      .filter(({ kind }) => kind !== "host");
    if (stale.length === 0) continue;
    await engine.write(
      async (book) => {
        for (const { id } of stale) {
          const record = await book.get(id);
          if (record) await book.put(record, "learner");
        }
      },
      await embedAll(embedder, stale.flatMap(wordingsOf), signal),
    );
    embedded += stale.length;
    onProgress?.(embedded, Math.max(total, embedded));
  }
  return { embedded };
}
