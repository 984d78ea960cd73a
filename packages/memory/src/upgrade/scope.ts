import { isDeepStrictEqual } from "node:util";
import { messageOf, type WarningEvent } from "@evolver/core";
import { mergedHost } from "../merge-host.ts";
import type { Host } from "../records.ts";
import { Book, RECORDS, storedIn } from "../storage/book.ts";
import { hostId } from "../storage/drafts.ts";
import type { Scoped } from "../storage/scoped.ts";
import { transact } from "../storage/transaction.ts";
import { moveRecord } from "./move.ts";
import { upgradedRecord } from "./record.ts";

const PER_COMMIT = 100;

/** One part of the upgrade from format 1. It may be interrupted and repeated, also by two processes at once. */
export interface Upgrade {
  /** The key that says it is done. */
  key: string;
  run(scoped: Scoped, now: number): Promise<void>;
}

/** A store that cannot be written stays readable, so a failure is a warning, and the next opening tries again. */
export async function upgradeScope(
  scoped: Scoped,
  more: Upgrade[],
  now: number,
  warn: (warning: WarningEvent) => void,
): Promise<void> {
  try {
    for (const { key, run } of [{ key: "upgraded/records", run: upgradeRecords }, ...more]) {
      if ((await scoped.get(key)) || (await scoped.list({ prefix: "", limit: 1 })).length === 0) continue;
      await run(scoped, now);
      await transact(scoped, async (transaction) => (await transaction.doc(key)) ?? transaction.put(key, {}));
    }
  } catch (error) {
    const message = `The memory is not yet upgraded from format 1, so some of what is known of hosts may be missed: ${messageOf(error)}`;
    warn({ type: "warning", code: "upgrade_unfinished", message });
  }
}

async function upgradeRecords(scoped: Scoped, now: number): Promise<void> {
  for (const prefix of ["history/", RECORDS]) {
    for await (const docs of scoped.pages({ prefix }, PER_COMMIT)) {
      const time = new Date(now).toISOString();
      const outdated = docs.filter(
        (doc) => !isDeepStrictEqual(upgradedRecord(storedIn(doc).record, time), storedIn(doc).record),
      );
      await transact(scoped, async (transaction) => {
        for (const { key } of outdated) await upgradeDoc(new Book(transaction, now), key);
      });
    }
  }
}

async function upgradeDoc(book: Book, key: string): Promise<void> {
  const doc = await book.transaction.doc(key);
  if (!doc) return;
  const record = upgradedRecord(storedIn(doc).record, book.now);
  if (!key.startsWith(RECORDS)) return void book.transaction.put(key, { ...storedIn(doc), record });
  await book.rewrite(record);
  if (record.kind !== "host" || record.id === hostId(record.name)) return;
  const held = await book.get<Host>(hostId(record.name));
  const joined = held && {
    ...mergedHost(upgradedRecord(held, book.now) as Host, record),
    episodes: [...new Set([...held.episodes, ...record.episodes])],
    pinned: held.pinned || record.pinned,
  };
  await moveRecord(book, record.id, joined ?? { ...record, id: hostId(record.name) });
}
