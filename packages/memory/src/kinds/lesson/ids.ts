// A lesson's id is the hash of the commands that it was first learned with. Another spelling of its fix gets an id that
// redirects to it, so a repeat of any is one lookup, and is still known after the lesson is forgotten.

import { EvolverError, type Labels } from "@evolver/core";
import type { Fix } from "../../commands/match-fix.ts";
import { essenceOf } from "../../commands/steps.ts";
import { digest } from "../../storage/keys.ts";
import { sketchOf, termsOf, wordingKey } from "../../text/terms.ts";
import { currentId, type Tombstone, tombstoneOf } from "../tombstones.ts";
import type { RecordWriter } from "../writer.ts";
import { inSamePlace } from "./place.ts";
import type { Lesson } from "./schema.ts";

/** One fix has this many ids, for unlike problems. Further lessons of it are named by their task as well. */
export const LESSONS_PER_FIX = 4;
/** Two wordings are of one task when this share of their terms is common to both. */
const SAME_TASK = 0.6;

/** Parsing is most of the cost of learning, and a draft is asked for its key several times. */
const keys = new WeakMap<Fix, string>();

/** Equal for repeats and rewordings of one fix on the same things. A lesson without a fix is known by its task. */
export function fixKey(fix: Fix, task: string = ""): string {
  if (fix.commands.length === 0) return digest("task", wordingKey(task));
  const volatile = fix.slots.flatMap(({ value, varies }) => (value && varies ? [{ value, what: varies }] : []));
  const key = keys.get(fix) ?? digest("fix", ...essenceOf(fix.commands, volatile));
  keys.set(fix, key);
  return key;
}

type Place = { labels?: Labels };

/** The key of a fix for a run or a lesson. Each repository has lessons of its own, also for the very same commands. */
export function keyIn({ labels }: Place, key: string): string {
  return labels?.repo === undefined ? key : digest(key, "repo", labels.repo);
}

export const inSameRepo = (a: Place, b: Place): boolean => a.labels?.repo === b.labels?.repo;

export function lessonId(key: string): string {
  return `lesson-${key.slice(0, 12)}`;
}

/** The id of the lesson that holds only dead ends for a task. */
export function warningsId(task: string, place: Place = {}): string {
  return lessonId(keyIn(place, fixKey({ commands: [], slots: [] }, task)));
}

export function nthLessonId(key: string, nth: number): string {
  return lessonId(nth === 0 ? key : digest(key, String(nth)));
}

/** Recognises a wording without keeping it. */
export function taskSketch(task: string): string {
  const terms = termsOf(task);
  return sketchOf(terms.length > 0 ? terms : [task]).join(" ");
}

/** Whether a forgotten lesson was for this task. Format 1 kept no sketches, and so bars the fix for every task. */
function wasForTask({ tasks }: Tombstone, task: string): boolean {
  const given = taskSketch(task).split(" ");
  const isSame = (sketch: string): boolean => {
    const known = sketch.split(" ");
    const shared = known.filter((term) => given.includes(term)).length;
    return shared >= SAME_TASK * (known.length + given.length - shared);
  };
  return tasks?.some(isSame) ?? true;
}

/**
 * The ids that lessons of a fix have or may take, in order. The id of a forgotten lesson is never used again. It is
 * given, as `forgotten`, only when that lesson was for one of these tasks.
 */
export async function* lessonIdsFor(
  writer: RecordWriter,
  key: string,
  tasks: string[],
): AsyncGenerator<{ id: string; forgotten: boolean }> {
  const byTask = digest(key, wordingKey(tasks[0] ?? ""));
  for (let nth = 0, further = 0, open = 0; open <= LESSONS_PER_FIX; ) {
    const own = open < LESSONS_PER_FIX ? nthLessonId(key, nth++) : nthLessonId(byTask, further++);
    const id = await currentId(writer, own);
    const gone = (await writer.get(id)) ? undefined : await tombstoneOf(writer, id);
    if (!gone) {
      open++;
      yield { id, forgotten: false };
    } else if (tasks.some((task) => wasForTask(gone, task))) yield { id, forgotten: true };
  }
}

/** The id for a lesson that a person adds: that of the lesson with these commands, or else a free one. */
export async function idForAddition(
  writer: RecordWriter,
  draft: Lesson,
  fits: (holder: Lesson) => boolean,
): Promise<string> {
  // Two notes on one task are two lessons, and so is one fix for two places.
  const fix = fixKey(draft, `${draft.tasks[0] ?? ""} ${draft.avoid.length === 0 ? (draft.note ?? "") : ""}`);
  const place = [draft.host ?? [], Object.entries(draft.labels ?? {}).sort()].flat(2);
  const key = place.length > 0 ? digest(fix, ...place) : fix;
  if (draft.commands.length === 0) {
    // A lesson that a person has since moved to another place keeps its id.
    for (let nth = 0; ; nth++) {
      const holder = await writer.get<Lesson>(nthLessonId(key, nth));
      if (!holder || inSamePlace(holder, draft)) return nthLessonId(key, nth);
    }
  }
  for await (const { id } of lessonIdsFor(writer, key, draft.tasks)) {
    const holder = await writer.get<Lesson>(id);
    if (!holder || (fixKey(holder) === fix && inSamePlace(holder, draft) && fits(holder))) return id;
  }
  throw new EvolverError(
    "invalid_input",
    `These commands were corrected in ${lessonId(key)}. Roll it back to have them again.`,
  );
}
