import type { Lesson, Skill } from "@evolver/memory";
import {
  addTrial,
  Book,
  historyPrefix,
  hostTrialsPrefix,
  keepForHost,
  noEvidence,
  type Scoped,
  storedIn,
  transact,
  type Upgrade,
} from "@evolver/memory/internal";
import { dropOldExamples, triedPresentFix } from "../apply/correction.ts";
import type { Entry } from "../apply/entry.ts";
import { putEvidence, retract, settle, trialOf, triedRecord } from "../apply/ledger.ts";
import { orderIn, type Page, putPage, SEEN, type Seen } from "../episodes/journal.ts";

/**
 * Reads what every run counted for, and mends the evidence from it. Format 1 took a time in the future at its word,
 * dropped a host's trials in a large fleet, and could keep the counts of commands that a person had corrected.
 */
export const runsUpgrade: Upgrade = {
  key: "upgraded/runs",
  async run(scoped, now) {
    const write = <T>(change: (book: Book) => Promise<T>): Promise<T> =>
      transact(scoped, (transaction) => change(new Book(transaction, now)));
    const corrected = new Set<string>();
    for await (const docs of scoped.pages({ prefix: SEEN }, 200)) {
      await write(async (book) => {
        for (const { key, data } of docs) {
          const { entry } = await withoutFutureTime(book, key, data as unknown as Seen);
          for (const id of entry ? await keepHostTrials(book, entry) : []) corrected.add(id);
        }
      });
    }
    if (corrected.size > 0) await write((book) => recount(book, scoped, corrected));
  },
};

async function withoutFutureTime(book: Book, key: string, listed: Seen): Promise<Seen> {
  const { transaction } = book;
  const recordedAt = new Date(Number.parseInt(orderIn(listed.key), 10)).toISOString();
  if (listed.entry && listed.entry.at <= recordedAt) return listed;
  const page = await transaction.get<Page>(listed.key);
  if (page && page.at > recordedAt) putPage(transaction, listed.key, { ...page, at: recordedAt });
  const seen = (await transaction.get<Seen>(key)) ?? listed;
  if (!seen.entry || seen.entry.at <= recordedAt) return seen;
  const mended = { ...seen, entry: { ...seen.entry, at: recordedAt } };
  await retract(book, seen.entry);
  await settle(book, mended.entry);
  transaction.put(key, mended);
  return mended;
}

/** Returns the records whose commands were corrected after this run. */
async function keepHostTrials(book: Book, entry: Entry): Promise<string[]> {
  const corrected: string[] = [];
  for (const tried of entry.trials) {
    const record = await triedRecord(book, tried.record);
    if (!record) continue;
    if (!(await triedPresentFix(book, record, tried, entry.learnedAt))) corrected.push(record.id);
    else if (record.evidence.recent.every(({ episode }) => episode !== entry.id))
      await keepForHost(book.transaction, record, trialOf(entry, tried));
  }
  return corrected;
}

/** Counts corrected records afresh. They are read first, so a run that is learned meanwhile makes this start again. */
async function recount(book: Book, scoped: Scoped, ids: Set<string>): Promise<void> {
  const records = new Map<string, Lesson | Skill>();
  for (const id of ids) {
    const record = await triedRecord(book, id);
    if (record) records.set(id, { ...record, evidence: noEvidence() });
    await book.transaction.deleteAll(hostTrialsPrefix(id));
  }
  for await (const { data } of scoped.each({ prefix: SEEN })) {
    const { entry } = data as unknown as Seen;
    for (const tried of entry?.trials ?? []) {
      const record = records.get((await triedRecord(book, tried.record))?.id ?? "");
      if (entry && record && (await triedPresentFix(book, record, tried, entry.learnedAt)))
        records.set(record.id, await addTrial(book.transaction, record, trialOf(entry, tried)));
    }
  }
  for (const record of records.values()) {
    await putEvidence(book, record);
    const earlier: string[] = [];
    for await (const doc of book.transaction.each(historyPrefix(record.id)))
      earlier.push(...(storedIn(doc).record as Lesson | Skill).commands);
    await dropOldExamples(book, earlier, record.commands);
  }
}
