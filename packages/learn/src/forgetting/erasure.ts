import { EvolverError, messageOf } from "@evolver/core";
import type { Book } from "@evolver/memory/internal";
import { presentId } from "../apply/gone.ts";
import { dropUnsupported, retract, settle } from "../apply/ledger.ts";
import type { Storage } from "../engine.ts";
import { EPISODES, pageIn, SEEN, type Seen, seenKey } from "../episodes/journal.ts";
import { goesWith } from "./sources.ts";

export const ERASURES = "erasure/";

/** Something that was deleted, and may have left text behind. It holds no text itself. */
interface Erasure {
  id: string;
  /** The kind of the record, or "scope" after a reset. */
  kind: string;
}

export async function noteErasure({ transaction }: Book, { id, kind }: Erasure): Promise<void> {
  await transaction.doc(ERASURES + id);
  transaction.put(ERASURES + id, { id, kind } satisfies Erasure);
}

/** Erases what deleted records left behind. Every part can be repeated, and the notes go last. Throws until it is done. */
export async function finishErasures(storage: Storage): Promise<void> {
  const notes = await storage.scoped.list({ prefix: ERASURES, limit: 1_000 });
  if (notes.length === 0) return;
  try {
    for (const { data } of notes) {
      const erasure = data as unknown as Erasure;
      if (erasure.kind !== "scope" && erasure.kind !== "host") await eraseRuns(storage, erasure);
      if (erasure.kind === "lesson" || erasure.kind === "skill") await eraseTrials(storage, erasure);
    }
    await storage.scoped.compact();
    await storage.write(async ({ transaction }) => {
      for (const { key, rev } of notes) if ((await transaction.doc(key))?.rev === rev) await transaction.delete(key);
    });
  } catch (cause) {
    const message = `What was deleted is not yet erased from the store: ${messageOf(cause)} The next use of the store tries again.`;
    throw new EvolverError("store_unavailable", message, { cause });
  }
}

async function eraseRuns({ scoped, write }: Storage, erasure: Erasure): Promise<void> {
  for await (const docs of scoped.pages({ prefix: EPISODES, tags: ["learned"] }, 100)) {
    await write(async (book) => {
      for (const doc of docs) {
        if (!(await goesWith(book, pageIn(doc), erasure))) continue;
        await book.transaction.delete(doc.key);
        await withdrawActions(book, await book.transaction.get<Seen>(seenKey(pageIn(doc).id)));
      }
    });
  }
}

/** So that no run counts for the record should a person add it again. Runs whose text was pruned are found here, too. */
async function eraseTrials({ scoped, write }: Storage, { id, kind }: Erasure): Promise<void> {
  for await (const docs of scoped.pages({ prefix: SEEN }, 200)) {
    await write(async (book) => {
      const { transaction } = book;
      for (const { key, data } of docs) {
        const named = (data as unknown as Seen).entry?.trials.map(({ record }) => record) ?? [];
        const aliases: string[] = [];
        for (const each of named) if ((await presentId(book, each)) === id) aliases.push(each);
        const seen = aliases.length > 0 ? await transaction.get<Seen>(key) : undefined;
        if (!seen?.entry) continue;
        const trials = seen.entry.trials.filter(({ record }) => !aliases.includes(record));
        const left = { ...seen, entry: { ...seen.entry, trials } };
        transaction.put(key, left);
        const ownLesson = kind === "lesson" && aliases[0] === named[0];
        if (ownLesson && !(await transaction.doc(seen.key))) await withdrawActions(book, left);
      }
    });
  }
}

/** The EvoMap names a run's actions and errors, and would go on recommending them. Its other counts stay. */
async function withdrawActions(book: Book, seen: Seen | undefined): Promise<void> {
  if (!seen?.entry) return;
  const actions = { ...seen.entry, trials: [] };
  await retract(book, actions);
  await settle(book, { ...actions, edges: [], uses: [] });
  await dropUnsupported(book, actions);
  book.transaction.put(seenKey(seen.id), { ...seen, entry: { ...seen.entry, edges: [], uses: [] } });
}
