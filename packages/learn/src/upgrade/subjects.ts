import type { Fact, MemoryRecord, Preference } from "@evolver/memory";
import { Book, moveRecord, RECORDS, transact, type Upgrade } from "@evolver/memory/internal";
import { withWording } from "../apply/lessons.ts";
import { preferenceId } from "../apply/preferences.ts";
import { PROPOSALS, proposalsFor, propose } from "../apply/revise.ts";
import { withSubjectOfText } from "../facts/rewording.ts";
import { findFact, indexFact } from "../facts/subject-index.ts";

/** Makes each fact and refusal the one that is found for its subject and host, however that host was spelled. */
export const subjectsUpgrade: Upgrade = {
  key: "upgraded/subjects",
  async run(scoped, now) {
    for (const kind of ["fact", "preference"]) {
      for await (const docs of scoped.pages({ prefix: `${RECORDS}${kind}-` }, 100)) {
        await transact(scoped, async (transaction) => {
          const book = new Book(transaction, now);
          for (const { key } of docs) {
            const record = await book.get(key.slice(RECORDS.length));
            if (record?.kind === "fact") await upgradeFact(book, record);
            if (record?.kind === "preference") await upgradePreference(book, record);
          }
        });
      }
    }
  },
};

const isKept = ({ pinned, edited }: MemoryRecord): boolean => pinned || edited;

/** What a person pinned or edited comes first, and then the newer. */
function ranked<T extends Fact | Preference>(a: T, b: T): [T, T] {
  const first = isKept(a) === isKept(b) ? a.confirmedAt >= b.confirmedAt : isKept(a);
  return first ? [a, b] : [b, a];
}

async function upgradeFact(book: Book, stored: Fact): Promise<void> {
  const fact = withSubjectOfText(stored);
  if (fact !== stored) await book.rewrite(fact);
  const { fact: twin } = await findFact(book, fact, fact.host);
  const [kept, other] = twin && twin.id !== fact.id ? ranked(fact, twin) : [fact];
  await indexFact(book, kept);
  if (other && !isKept(other)) await move(book, other.id, kept);
}

async function upgradePreference(book: Book, refusal: Preference): Promise<void> {
  const id = preferenceId(refusal);
  if (id === refusal.id || refusal.host === undefined) return;
  const twin = await book.get<Preference>(id);
  const [kept, other = kept] = twin ? ranked(refusal, twin) : [refusal];
  await move(book, refusal.id, {
    ...kept,
    id,
    reason: kept.reason || other.reason,
    tasks: other.tasks.reduce(withWording, kept.tasks),
    episodes: [...new Set([...other.episodes, ...kept.episodes])],
    pinned: kept.pinned || other.pinned,
  });
}

async function move(book: Book, id: string, next: MemoryRecord): Promise<void> {
  const waiting = await proposalsFor(book, id);
  await moveRecord(book, id, next);
  for (const proposal of waiting) {
    await book.transaction.delete(PROPOSALS + proposal.id);
    await propose(book, { ...proposal, recordId: next.id });
  }
}
