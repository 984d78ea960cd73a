import { takeOverTrials } from "../evidence/host-trials.ts";
import { withEpisode } from "../kinds/fields.ts";
import { hasLikeProblem } from "../kinds/lesson/identity.ts";
import { fixKey, lessonId } from "../kinds/lesson/ids.ts";
import { merged } from "../kinds/lesson/merge.ts";
import type { Lesson } from "../kinds/lesson/schema.ts";
import { RECENT, RECORDS, storedIn } from "../kinds/stored.ts";
import { redirect } from "../kinds/tombstones.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import { tagFor } from "../storage/keys.ts";
import type { MemoryContext } from "./context.ts";
import { putEvidence } from "./trials.ts";

/** Merges each lesson that a person gave other commands with the lesson that had those already. Returns how many. */
export async function mergeDuplicates({ documents, write }: MemoryContext): Promise<number> {
  let count = 0;
  const tags = [tagFor("kind", "lesson"), tagFor("edited", "true")];
  for await (const { id } of documents.values<{ id: string }>(RECENT, tags)) {
    const doc = await documents.get(RECORDS + id);
    const lesson = doc && (storedIn(doc).record as Lesson);
    const duplicateId = lesson?.commands.length && !lesson.host && !lesson.labels ? lessonId(fixKey(lesson)) : id;
    if (duplicateId !== id && (await write((writer) => absorb(writer, id, duplicateId)))) count++;
  }
  return count;
}

/** The edited lesson gets the duplicate's evidence, and its id as an alias. Its other fields become a proposal. */
async function absorb(writer: RecordWriter, id: string, duplicateId: string): Promise<boolean> {
  const [lesson, duplicate] = [await writer.get<Lesson>(id), await writer.get<Lesson>(duplicateId)];
  if (!lesson || !duplicate || duplicate.edited || duplicate.pinned || fixKey(lesson) !== fixKey(duplicate))
    return false;
  const generic = lesson.slots.some(({ varies }) => varies);
  if (generic && !duplicate.tasks.some((task) => hasLikeProblem(lesson, duplicate, task))) return false;
  const joined = await takeOverTrials(writer.transaction, lesson, duplicate);
  await putEvidence(writer, duplicate.episodes.reduce(withEpisode, joined));
  const kept = (await writer.get<Lesson>(id)) ?? joined;
  await writer.revise(
    kept,
    duplicate.tasks.reduce((known, task) => merged(known, duplicate, task, null), kept),
    "Other runs of this fix added to it.",
  );
  if (duplicate.skill !== undefined) await writer.delete(duplicate.skill);
  await writer.delete(duplicateId);
  await redirect(writer, duplicateId, id);
  return true;
}
