import type { MemoryContext } from "../curation/context.ts";
import { PROPOSALS, proposalsFor, propose } from "../curation/proposals.ts";
import { findFact, indexFact } from "../kinds/fact/identity.ts";
import { withSubjectOfText } from "../kinds/fact/rewording.ts";
import type { Fact } from "../kinds/fact/schema.ts";
import { withWording } from "../kinds/merging.ts";
import { preferenceId } from "../kinds/preference/index.ts";
import type { Preference } from "../kinds/preference/schema.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import { RECORDS } from "../kinds/stored.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import { moveRecord } from "./move.ts";

/** Makes each fact and refusal the one that is found for its subject and host, however that host was spelled. */
export async function upgradeSubjects({ documents, write }: MemoryContext): Promise<void> {
  for (const kind of ["fact", "preference"]) {
    for await (const docs of documents.pages({ prefix: `${RECORDS}${kind}-` }, 100)) {
      await write(async (writer) => {
        for (const { key } of docs) {
          const record = await writer.get(key.slice(RECORDS.length));
          if (record?.kind === "fact") await upgradeFact(writer, record);
          if (record?.kind === "preference") await upgradePreference(writer, record);
        }
      });
    }
  }
}

const isKept = ({ pinned, edited }: MemoryRecord): boolean => pinned || edited;

/** What a person pinned or edited comes first, and then the newer. */
function ranked<T extends Fact | Preference>(a: T, b: T): [T, T] {
  const first = isKept(a) === isKept(b) ? a.confirmedAt >= b.confirmedAt : isKept(a);
  return first ? [a, b] : [b, a];
}

async function upgradeFact(writer: RecordWriter, stored: Fact): Promise<void> {
  const fact = withSubjectOfText(stored);
  if (fact !== stored) await writer.rewrite(fact);
  const { fact: twin } = await findFact(writer, fact, fact.host);
  const [kept, other] = twin && twin.id !== fact.id ? ranked(fact, twin) : [fact];
  await indexFact(writer, kept);
  if (other && !isKept(other)) await move(writer, other.id, kept);
}

async function upgradePreference(writer: RecordWriter, refusal: Preference): Promise<void> {
  const id = preferenceId(refusal);
  if (id === refusal.id || refusal.host === undefined) return;
  const twin = await writer.get<Preference>(id);
  const [kept, other = kept] = twin ? ranked(refusal, twin) : [refusal];
  await move(writer, refusal.id, {
    ...kept,
    id,
    reason: kept.reason || other.reason,
    tasks: other.tasks.reduce(withWording, kept.tasks),
    episodes: [...new Set([...other.episodes, ...kept.episodes])],
    pinned: kept.pinned || other.pinned,
  });
}

async function move(writer: RecordWriter, id: string, next: MemoryRecord): Promise<void> {
  const waiting = await proposalsFor(writer, id);
  await moveRecord(writer, id, next);
  for (const proposal of waiting) {
    await writer.transaction.delete(PROPOSALS + proposal.id);
    await propose(writer, { ...proposal, recordId: next.id });
  }
}
