import { EvolverError, messageOf } from "@evolver/core";
import type { MemoryRecord } from "../kinds/record.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import { storageOf } from "./commit.ts";
import type { MemoryContext } from "./context.ts";

const ERASURES = "erasure/";
/** Tags a note until the store's files are free of the text. */
const IN_FILES = "in-files";

/** A note that a record was deleted, or the scope reset, and that text may be left behind. It holds no text itself. */
type Erasure = Pick<MemoryRecord, "id" | "kind"> | { id: "scope"; kind: "scope" };

export function noteErasure({ transaction }: RecordWriter, { id, kind }: Erasure): Promise<void> {
  return transaction.set(ERASURES + id, { id, kind }, { tags: [IN_FILES] });
}

/**
 * Erases what deleted records left behind. Every part can be repeated, and the notes go last. Throws until it is done.
 * Without a learner the notes stay, so that one that opens the scope later can erase its runs.
 */
export async function finishErasures(context: MemoryContext): Promise<void> {
  const { documents, learner } = context;
  const notes = await documents.list({ prefix: ERASURES, tags: learner ? [] : [IN_FILES], limit: 1_000 });
  if (notes.length === 0) return;
  try {
    for (const { data } of notes) {
      const erasure = data as Erasure;
      if (erasure.kind !== "scope") await learner?.erase(storageOf(context), erasure);
    }
    await documents.compact();
    await context.write(async ({ transaction }) => {
      for (const { key, rev, data } of notes) {
        if ((await transaction.doc(key))?.rev !== rev) continue;
        if (learner) await transaction.delete(key);
        else transaction.put(key, data as Erasure);
      }
    });
  } catch (cause) {
    const message = `What was deleted is not yet erased from the store: ${messageOf(cause)} The next use of the store tries again.`;
    throw new EvolverError("store_unavailable", message, { cause });
  }
}

/** Deletes every document of the scope, starting with those under the prefix `first`. */
export async function resetScope(context: MemoryContext, first: string): Promise<void> {
  await context.write((writer) => noteErasure(writer, { id: "scope", kind: "scope" }));
  for (const prefix of [first, ""]) {
    for await (const docs of context.documents.pages({ prefix })) {
      await context.write(async ({ transaction }) => {
        await transaction.load(docs.map(({ key }) => key));
        for (const { key } of docs) if (!key.startsWith(ERASURES)) await transaction.delete(key);
      });
    }
  }
  await finishErasures(context);
}
