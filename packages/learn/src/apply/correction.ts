import { isDeepStrictEqual } from "node:util";
import type { Host, Lesson, MemoryRecord, Skill } from "@evolver/memory";
import {
  type Book,
  historyKey,
  hostId,
  hostTrialsPrefix,
  noEvidence,
  RECORDS,
  type StoredRecord,
  storedIn,
} from "@evolver/memory/internal";
import type { Study } from "../api/stage.ts";
import { keyOf, partsOf } from "../runs/effect.ts";
import { fixKey, lessonId, slotsOf } from "../runs/identity.ts";
import type { Entry } from "./entry.ts";
import { GONE, type Gone, goneOf, livingId } from "./gone.ts";

type Procedure = Lesson | Skill;

const isProcedure = (record: MemoryRecord | undefined): record is Procedure =>
  record?.kind === "lesson" || record?.kind === "skill";

/** Equal for two spellings of the same commands, and different once a person has corrected them. */
export function fixOf(record: Procedure): string {
  return fixKey(record.kind === "lesson" ? record : { commands: record.commands, volatile: [] }, "");
}

/**
 * The next version of a record, with what follows if its commands were corrected. It has only the runs of the new
 * commands: none, unless an earlier version held them. Hosts stop giving the old commands as examples.
 */
export async function withCorrection<T extends MemoryRecord>(book: Book, old: MemoryRecord, next: T): Promise<T> {
  if (!isProcedure(old) || !isProcedure(next) || !next.edited || isDeepStrictEqual(old.commands, next.commands))
    return next;
  await dropOldExamples(book, old.commands, next.commands);
  if (fixOf(old) === fixOf(next)) return next;

  if (next.kind === "lesson" && next.commands.length > 0) await claimFix(book, next);
  const earlier = await latestVersion(book, old, (version) => fixOf(version) === fixOf(next));
  await book.transaction.deleteAll(hostTrialsPrefix(old.id));
  return { ...next, evidence: earlier?.evidence ?? noEvidence() };
}

/** Takes the commands that a correction removed out of every host's profile. */
export async function dropOldExamples(book: Book, before: string[], after: string[]): Promise<void> {
  const removed = removedParts(before, after);
  for await (const doc of removed.length > 0 ? book.transaction.each(`${RECORDS}host-`) : [])
    await dropUsage(book, storedIn(doc).record as Host, removed);
}

/** Sends later runs and additions of its new commands to this lesson. A second lesson would hide the person's note. */
async function claimFix(book: Book, lesson: Lesson): Promise<void> {
  const id = lessonId(fixOf(lesson));
  if (!(await book.get(id)) && !(await goneOf(book, id)))
    book.transaction.put(GONE + id, { id, mergedInto: lesson.id } satisfies Gone);
}

/** Whether a trial was of the commands that its record has now. If not, it neither counts nor is taken back. */
export async function triedPresentFix(
  book: Book,
  record: Procedure,
  trial: { record: string; fix?: string },
  learnedAt: string,
): Promise<boolean> {
  if (!record.edited) return true;
  if (trial.fix !== undefined) return trial.fix === fixOf(record);
  // A stored trial that names no fix was of the version that stood when it was learned.
  if (trial.record !== record.id || record.updatedAt < learnedAt) return true;
  const tried = await latestVersion(book, record, ({ version, updatedAt }) => updatedAt < learnedAt || version === 1);
  return tried === undefined || fixOf(tried) === fixOf(record);
}

/**
 * The last step before a run is counted. Each trial notes which commands it was of, and a run of commands that a person
 * has replaced does not bring them back as an example on its hosts.
 */
export async function respectCorrections(book: Book, { findings }: Study, entry: Entry): Promise<void> {
  for (const trial of entry.trials) {
    const record = await book.get(trial.record);
    if (isProcedure(record)) trial.fix = fixOf(record);
  }
  const ran = findings.find((finding) => finding.kind === "lesson")?.lesson;
  const corrected = ran && ran.commands.length > 0 ? await lessonThatReplaced(book, fixKey(ran, "")) : undefined;
  if (!ran || !corrected) return;
  for (const finding of findings) {
    const host = finding.kind === "host" ? await book.get<Host>(hostId(finding.name)) : undefined;
    if (host) await dropUsage(book, host, removedParts(ran.commands, corrected.commands));
  }
}

/** The lesson that was learned with this fix, if a person has given it another and no lesson holds this one now. */
async function lessonThatReplaced(book: Book, fix: string): Promise<Lesson | undefined> {
  let corrected: Lesson | undefined;
  for (const slot of slotsOf(fix)) {
    const id = await livingId(book, slot);
    if (id === undefined) continue;
    const lesson = await book.get<Lesson>(id);
    if (!lesson) break;
    if (fixOf(lesson) === fix) return undefined;
    corrected ??= lesson;
  }
  return corrected;
}

function removedParts(before: string[], after: string[]): string[] {
  const kept = after.flatMap(partsOf).map(keyOf);
  return before
    .flatMap(partsOf)
    .map(keyOf)
    .filter((part) => !kept.includes(part));
}

/** The new command does not take the old one's place, since it has not run on the host. */
async function dropUsage(book: Book, listed: Host, removed: string[]): Promise<void> {
  const isRemoved = ({ usage }: Host["programs"][number]): boolean =>
    usage !== undefined && removed.includes(keyOf(usage));
  const host = listed.programs.some(isRemoved) ? await book.get<Host>(listed.id) : undefined;
  if (!host) return;
  // The new time keeps an older sighting, as from an import, from bringing the example back.
  const programs = host.programs.map((program) =>
    isRemoved(program) ? { name: program.name, present: program.present, at: book.now } : program,
  );
  await book.put({ ...host, programs }, "person");
}

/** The latest of a record's earlier versions that passes the test. Each has the evidence that it ended with. */
async function latestVersion(
  book: Book,
  { id, version }: Procedure,
  test: (version: Procedure) => boolean,
): Promise<Procedure | undefined> {
  for (let earlier = version - 1; earlier > 0; earlier--) {
    const record = (await book.transaction.get<StoredRecord>(historyKey(id, earlier)))?.record;
    if (isProcedure(record) && test(record)) return record;
  }
  return undefined;
}
