// Runs of one fix on other things have other ids. So each lesson is also listed under its outline and under its
// actions. A list is short, so that finding a lesson costs the same in a memory of any size.

import { isDeepStrictEqual } from "node:util";
import { actionsOf, type Fix, outlineOf } from "../../commands/match-fix.ts";
import { digest } from "../../storage/keys.ts";
import { isWeakTerm, sketchOf, termsOf } from "../../text/terms.ts";
import { RECORDS } from "../stored.ts";
import type { RecordWriter } from "../writer.ts";
import type { Lesson } from "./schema.ts";

/** The latest lessons in a list, the terms kept of each, and how many of each list are read in full. */
const LISTED = 32;
const TERMS = 24;
const READ = 4;

interface Listed {
  /** `terms` is a sketch of its tasks and errors. */
  lessons: { id: string; terms: string }[];
}

function alikeKeysOf(fix: Fix): string[] {
  const actions = actionsOf(fix);
  return actions.length === 0 ? [] : [outlineOf(fix), ["", ...actions]].map((parts) => `alike/${digest(...parts)}`);
}

function sketchFor(tasks: string[], errors: string[]): string[] {
  const terms = [...errors.slice(0, 3), ...tasks.flatMap(termsOf).filter((term) => !isWeakTerm(term))];
  return sketchOf([...new Set(terms)].slice(0, TERMS));
}

export async function indexLesson({ transaction }: RecordWriter, lesson: Lesson): Promise<void> {
  for (const key of alikeKeysOf(lesson)) {
    const entry = { id: lesson.id, terms: sketchFor(lesson.tasks, lesson.errors).join(" ") };
    const lessons = (await transaction.get<Listed>(key))?.lessons ?? [];
    if (lessons.some((known) => isDeepStrictEqual(known, entry))) continue;
    const others = lessons.filter(({ id }) => id !== lesson.id);
    transaction.put(key, { lessons: [...others, entry].slice(-LISTED) } satisfies Listed);
  }
}

/** The lessons that may have this fix and problem, the likeliest first. An entry may be out of date. */
export async function* likelyLessons(
  writer: RecordWriter,
  fix: Fix,
  task: string,
  errors: string[],
): AsyncGenerator<Lesson> {
  for (const id of await prefetchAlike(writer, fix, task, errors)) {
    const lesson = await writer.get<Lesson>(id);
    if (lesson) yield lesson;
  }
}

/** Reads those lessons together, and gives their ids. */
export async function prefetchAlike(
  { transaction }: RecordWriter,
  fix: Fix,
  task: string,
  errors: string[],
): Promise<string[]> {
  const ids: string[] = [];
  for (const listed of await Promise.all(alikeKeysOf(fix).map((key) => transaction.get<Listed>(key)))) {
    const lessons = listed?.lessons ?? [];
    const own = lessons.length > 1 ? sketchFor([task], errors) : [];
    const ranked = lessons
      .filter(({ id }) => !ids.includes(id))
      .map(({ id, terms }) => ({ id, shared: own.filter((term) => terms.includes(term)).length }))
      .sort((a, b) => b.shared - a.shared);
    ids.push(...ranked.slice(0, READ).map(({ id }) => id));
  }
  await transaction.load(ids.map((id) => RECORDS + id));
  return ids;
}
