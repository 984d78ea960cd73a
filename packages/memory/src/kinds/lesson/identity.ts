import { EvolverError } from "@evolver/core";
import { essenceOf } from "../../commands/steps.ts";
import { hasOnlyFailed } from "../../evidence/trials.ts";
import { digest } from "../../storage/keys.ts";
import { isWeakTerm, termsOf, wordingKey } from "../../text/terms.ts";
import type { Skill } from "../skill/schema.ts";
import { currentId, type Tombstone, tombstoneOf } from "../tombstones.ts";
import type { RecordWriter } from "../writer.ts";
import type { Lesson } from "./schema.ts";

/** Two tasks are alike when they share this much of the shorter one's words. */
const ALIKE = 1 / 3;
const OUTAGE = /^(?:down|not|fail|crash|hang|error|timeout|unavail|unreach|5\d\d)$/;
/** One fix can have this many lessons: the further ones are for when it failed at a task unlike its first. */
export const LESSONS_PER_FIX = 4;

type Fix = Readonly<Pick<Lesson, "commands" | "volatile">>;

/** Parsing is most of the cost of learning, and a draft is asked for its key several times. */
const keys = new WeakMap<Fix, string>();

/** Equal for repeats and rewordings of one fix. A lesson without a fix is known by its task. */
export function fixKey(fix: Fix, task: string): string {
  if (fix.commands.length === 0) return digest("task", wordingKey(task));
  const key = keys.get(fix) ?? digest("fix", ...essenceOf(fix.commands, fix.volatile));
  keys.set(fix, key);
  return key;
}

export function lessonId(key: string): string {
  return `lesson-${key.slice(0, 12)}`;
}

/** The id of the lesson that holds only dead ends for a task. */
export function warningsId(task: string): string {
  return lessonId(fixKey({ commands: [], volatile: [] }, task));
}

export function nthLessonId(key: string, nth: number): string {
  return lessonId(nth === 0 ? key : digest(key, String(nth)));
}

/** Whether a task is of the kind that a lesson is about. Naming the same target is not enough: the fix names it too. */
export function isAlike(
  lesson: Pick<Lesson, "tasks" | "errors" | "commands">,
  task: string,
  errors: string[],
): boolean {
  if (lesson.tasks.includes(task) || lesson.errors.some((signature) => errors.includes(signature))) return true;
  const targets = termsOf(lesson.commands.join("\n"));
  const terms = termsOf(task);
  return lesson.tasks.map(termsOf).some((own) => {
    if (!own.some((term) => terms.includes(term) && !isWeakTerm(term))) return false;
    const [theirs = [], ours = []] = [own, terms].map((each) => complaintOf(each, targets));
    const shared = theirs.filter((term) => ours.includes(term)).length;
    return shared >= ALIKE * Math.min(theirs.length, ours.length);
  });
}

/**
 * A task's terms, without those that name its target. All the ways of saying that something is down become one term.
 */
function complaintOf(terms: string[], targets: string[]): string[] {
  const named = terms.map((term) => (OUTAGE.test(term) ? "down" : term));
  return [...new Set(named)].filter((term) => !isWeakTerm(term) && !targets.includes(term));
}

/** Equal for two spellings of the same commands, and different once a person has corrected them. */
export function fixOf(record: Lesson | Skill): string {
  return fixKey(record.kind === "lesson" ? record : { commands: record.commands, volatile: [] }, "");
}

/** Two wordings are of one task when this share of their terms is common to both. */
const SAME_TASK = 0.6;

/** Recognises a wording without keeping it: 12 bits of a hash of each term, which many words share. */
export function taskSketch(task: string): string {
  const terms = termsOf(task);
  return [...new Set((terms.length > 0 ? terms : [task]).map((term) => digest(term).slice(0, 3)))].sort().join(" ");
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
  for (let nth = 0, open = 0; open < LESSONS_PER_FIX; nth++) {
    const id = await currentId(writer, nthLessonId(key, nth));
    const gone = (await writer.get(id)) ? undefined : await tombstoneOf(writer, id);
    if (!gone) {
      open++;
      yield { id, forgotten: false };
    } else if (tasks.some((task) => wasForTask(gone, task))) yield { id, forgotten: true };
  }
}

/**
 * The lesson that a run of a fix belongs to, or the id for a new one. Successes go to one lesson, whatever the task. A
 * failure counts only against a lesson for a like task: that a restart did not free a disk says nothing of a hang.
 */
export async function placeFor(
  writer: RecordWriter,
  key: string,
  task: string,
  errors: string[],
  ok: boolean | null,
): Promise<{ lesson: Lesson } | { id: string } | "forgotten" | undefined> {
  let working: Lesson | undefined;
  for await (const { id, forgotten } of lessonIdsFor(writer, key, [task])) {
    if (forgotten) return "forgotten";
    const lesson = await writer.get<Lesson>(id);
    if (!lesson) return working ? { lesson: working } : { id };
    if (isAlike(lesson, task, errors) || lesson.commands.length === 0) return { lesson };
    if (ok !== false && !hasOnlyFailed(lesson.evidence)) working ??= lesson;
  }
  return working && { lesson: working };
}

/** The id for a lesson that a person adds: that of the lesson with these commands, or else a free one. */
export async function idForAddition(writer: RecordWriter, draft: Lesson): Promise<string> {
  // Two notes on one task are two lessons.
  const key = fixKey(draft, `${draft.tasks[0] ?? ""} ${draft.avoid.length === 0 ? (draft.note ?? "") : ""}`);
  if (draft.commands.length === 0) return lessonId(key);
  for await (const { id } of lessonIdsFor(writer, key, draft.tasks)) {
    const holder = await writer.get<Lesson>(id);
    if (!holder || fixOf(holder) === key) return id;
  }
  throw new EvolverError(
    "invalid_input",
    `These commands were corrected in ${lessonId(key)}. Roll it back to have them again.`,
  );
}
