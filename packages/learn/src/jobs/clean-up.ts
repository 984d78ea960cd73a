import type { Lesson } from "@evolver/memory";
import { type Book, RECENT, RECORDS, storedIn, tagFor, takeOverTrials } from "@evolver/memory/internal";
import { GONE, type Gone } from "../apply/gone.ts";
import { putEvidence } from "../apply/ledger.ts";
import { merged } from "../apply/lessons.ts";
import { revise, withEpisode } from "../apply/revise.ts";
import type { Engine } from "../engine.ts";
import { EPISODES, pageKeyFrom } from "../episodes/journal.ts";
import { finishErasures } from "../forgetting/erasure.ts";
import { fixKey, lessonId } from "../runs/identity.ts";

const DAY = 86_400_000;

/** Finishes an erasure that failed, prunes old episodes, and merges lessons that have come to hold the same fix. */
export async function cleanUp(engine: Engine): Promise<string> {
  await finishErasures(engine);
  const pruned = await pruneEpisodes(engine);
  const twins = await mergeTwins(engine);
  return `Pruned ${pruned} old episodes, and merged ${twins} lessons.`;
}

/** Only their text goes. That they were seen stays, so a replay does not count again. */
async function pruneEpisodes(engine: Engine): Promise<number> {
  const cutoff = pageKeyFrom(engine.now() - engine.keepEpisodesDays * DAY);
  let pruned = 0;
  for await (const docs of engine.scoped.pages({ prefix: EPISODES, tags: ["learned"] }, 200)) {
    const old = docs.filter(({ key }) => key < cutoff);
    await engine.write(async ({ transaction }) => {
      for (const { key } of old) await transaction.delete(key);
    });
    pruned += old.length;
    if (old.length < docs.length) break;
  }
  return pruned;
}

/** After a person edits a lesson's commands, runs of the new fix that were not shown it start a twin. */
async function mergeTwins(engine: Engine): Promise<number> {
  let count = 0;
  const edited = { prefix: RECENT, tags: [tagFor("kind", "lesson"), tagFor("edited", "true")] };
  for await (const { data } of engine.scoped.each(edited)) {
    const doc = await engine.scoped.get(RECORDS + (data as { id: string }).id);
    const lesson = doc && (storedIn(doc).record as Lesson);
    const twinId = lesson && lesson.commands.length > 0 ? lessonId(fixKey(lesson, "")) : undefined;
    if (
      lesson &&
      twinId !== undefined &&
      twinId !== lesson.id &&
      (await engine.write((book) => absorb(book, lesson.id, twinId)))
    )
      count++;
  }
  return count;
}

/** The edited lesson takes the twin's evidence and place. What else the twin knew is proposed. */
async function absorb(book: Book, id: string, twinId: string): Promise<boolean> {
  const [lesson, twin] = [await book.get<Lesson>(id), await book.get<Lesson>(twinId)];
  if (!lesson || !twin || twin.edited || twin.pinned || fixKey(lesson, "") !== fixKey(twin, "")) return false;
  const joined = await takeOverTrials(book.transaction, lesson, twin);
  await putEvidence(book, twin.episodes.reduce(withEpisode, joined));
  const kept = (await book.get<Lesson>(id)) ?? joined;
  await revise(
    book,
    kept,
    twin.tasks.reduce((known, task) => merged(known, twin, task, null), kept),
    "Other runs of this fix added to it.",
  );
  if (twin.skill !== undefined) await book.delete(twin.skill);
  await book.delete(twinId);
  await book.transaction.doc(GONE + twinId);
  book.transaction.put(GONE + twinId, { id: twinId, mergedInto: id } satisfies Gone);
  return true;
}
