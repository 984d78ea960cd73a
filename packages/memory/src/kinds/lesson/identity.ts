// Two runs are one lesson when their fixes differ only in slots, and their problems are alike.

import { canonicalHost, type Labels } from "@evolver/core";
import { coreChangesOf } from "../../commands/core-changes.ts";
import { type Fix, touchTheSame, valuesIn } from "../../commands/match-fix.ts";
import { mentions, SLOT, type SlotValues, valuesOf, withSlots } from "../../commands/slots.ts";
import { isSummedUpEdit, lacksValues } from "../../commands/tool-call.ts";
import { hasOnlyFailed } from "../../evidence/trials.ts";
import { areAlike, problemIn } from "../../text/problems.ts";
import { isSameRequest, openingOf } from "../../text/requests.ts";
import { termsOf } from "../../text/terms.ts";
import type { Run } from "../kind.ts";
import type { RecordWriter } from "../writer.ts";
import { likelyLessons } from "./alike-index.ts";
import { fixKey, inSameRepo, keyIn, lessonIdsFor } from "./ids.ts";
import type { Lesson, LessonDraft } from "./schema.ts";

/** A run's fix, with what the run saw of its problem. */
export type Attempt = Fix & Pick<LessonDraft, "errors" | "expect" | "problem">;
export type RunPlace = Pick<Run, "task" | "host" | "labels" | "pass">;

/** The pass of ordinary learning. Lessons of formats 1 and 2 have none, and so the next run drafts them anew. */
export const FIRST_PASS = 1;

/** Whether a run of this pass drafts the lesson anew. */
export function isOutdated({ pass = 0, edited, pinned }: Lesson, run: Pick<Run, "pass">): boolean {
  return !edited && !pinned && pass < (run.pass ?? FIRST_PASS);
}

export const isOverruled = ({ overruled, edited, pinned }: Lesson): boolean => overruled === true && !edited && !pinned;

/** `lesson` is absent when the run starts one. `freeId` is the id that its own spelling of the fix could take. */
export interface Placement {
  lesson?: Lesson;
  freeId?: string;
}

/** The lesson that a run of a fix belongs to. `ok` is the run's outcome. */
export async function placeFor(
  writer: RecordWriter,
  attempt: Attempt,
  run: RunPlace,
  ok: boolean | null,
): Promise<Placement | "forgotten"> {
  const { task } = run;
  const isFor = (lesson: Lesson): boolean => isForTask(lesson, attempt, task, ok);
  let freeId: string | undefined;
  let working: Lesson | undefined;
  for await (const { id, forgotten } of lessonIdsFor(writer, keyIn(run, fixKey(attempt, task)), [task])) {
    if (forgotten) return "forgotten";
    const lesson = await writer.get<Lesson>(id);
    if (!lesson) {
      freeId = id;
      break;
    }
    if (lesson.commands.length === 0) return { lesson };
    if (isFor(lesson)) return { lesson: (await redraftedFor(writer, lesson, attempt, run)) ?? lesson };
    if (ok !== false && !hasOnlyFailed(lesson.evidence) && impliesItsProblem(attempt)) working ??= lesson;
  }
  let respelled: Lesson | undefined;
  for await (const lesson of likelyLessons(writer, attempt, task, attempt.errors)) {
    if (!appliesTo(lesson, run) || !inSameRepo(lesson, run)) continue;
    if (slotValuesOf(lesson, attempt, task) && isFor(lesson)) return { lesson, freeId };
    if (ok !== false && isRespelling(lesson, attempt, task)) respelled ??= lesson;
  }
  return working ? { lesson: working } : { lesson: respelled, freeId };
}

/**
 * One tool serves many requests, and with no arguments only the words tell them apart. They must be nearly the same for
 * a failure, which speaks for its own request alone, and for conversations, of which any two have words in common.
 * Runs whose problem was stated in the same words are for one task, however each was asked for.
 */
function isForTask(lesson: Lesson, attempt: Attempt, task: string, ok: boolean | null): boolean {
  const failed = ok === false || hasOnlyFailed(lesson.evidence);
  if (!failed && attempt.problem !== undefined && attempt.problem === lesson.problem) return true;
  const long = [task, ...lesson.tasks].some((each) => each.includes("\n"));
  return attempt.commands.some(lacksValues) && (failed || long)
    ? lesson.tasks.some((own) => isSameRequest(own, task))
    : hasLikeProblem(lesson, attempt, task);
}

/** In relearning, a run leaves its outdated lesson for a like one that is drafted anew already. So the two become one. */
async function redraftedFor(
  writer: RecordWriter,
  own: Lesson,
  attempt: Attempt,
  run: RunPlace,
): Promise<Lesson | undefined> {
  if (run.pass === undefined || !isOutdated(own, run)) return undefined;
  for await (const lesson of likelyLessons(writer, attempt, run.task, attempt.errors))
    if (
      lesson.pass === run.pass &&
      inSameRepo(lesson, run) &&
      slotValuesOf(lesson, attempt, run.task) &&
      hasLikeProblem(lesson, attempt, run.task)
    )
      return lesson;
  return undefined;
}

/** `chmod +x` and `chmod 755` are one fix if both cured the same error in the same file, for a like task. */
function isRespelling(lesson: Lesson, attempt: Attempt, task: string): boolean {
  const works = !lesson.edited && !lesson.overruled && lesson.evidence.successes > 0 && lesson.evidence.failures === 0;
  const signs = [lesson, attempt].map(({ expect, slots }) => signsOf({ errors: [], expect, slots }).join());
  const sameFault = signs[0] !== "" && signs[0] === signs[1];
  return works && sameFault && touchTheSame(lesson, attempt) && hasLikeWording(lesson, attempt, task);
}

/**
 * One restart or `kill` serves many problems. But a look answers one question however that is put, and several changes
 * to the very same things are hardly the cure for two.
 */
export function impliesItsProblem(fix: Fix): boolean {
  const { length } = coreChangesOf(fix.commands).filter(({ action }) => action !== "");
  return length === 0 || (length > 1 && namesItsTargets(fix));
}

const namesItsTargets = ({ slots, commands }: Fix): boolean =>
  slots.every(({ varies, value }) => !varies && value !== undefined) && !commands.some(isSummedUpEdit);

export function hasLikeProblem(lesson: Lesson, attempt: Attempt, task: string): boolean {
  // A name is a slot only in a run whose task said it, so each side's errors lose the other's values too.
  const slots = [...lesson.slots, ...attempt.slots];
  const [known, seen] = [new Set(signsOf({ ...lesson, slots })), new Set(signsOf({ ...attempt, slots }))];
  const shared = [...known].filter((sign) => seen.has(sign)).length;
  // Whatever is wrong in a settings file, the service "failed to start". So an edit needs most of its errors in common.
  const needed = lesson.commands.some(isSummedUpEdit) ? Math.max(known.size, seen.size) / 2 : 0;
  return shared > needed || hasLikeWording(lesson, attempt, task);
}

/** Whether a run that took a lesson's steps did what the lesson did. With an edit, only a like problem says so. */
export function mayHaveFollowed(lesson: Lesson, attempt: Attempt, task: string): boolean {
  return !lesson.commands.some(isSummedUpEdit) || isForTask(lesson, attempt, task, true);
}

function hasLikeWording(lesson: Lesson, attempt: Attempt, task: string): boolean {
  if (lesson.tasks.includes(task)) return true;
  const values = [...lesson.examples.map(({ values }) => values), valuesOf(lesson.slots), valuesOf(attempt.slots)];
  const named = values.flatMap((each) => Object.values(each));
  const sameTarget = namesItsTargets(attempt) && fixKey(lesson) === fixKey(attempt);
  const problem = problemIn(termsOf(task), named);
  return [...lesson.tasks, ...problemsOf(lesson)].some((own) =>
    areAlike(problemIn(termsOf(own.replace(SLOT, "")), named), problem, sameTarget),
  );
}

/** What the lesson is for, in fewer words than its tasks: a model's, and those that each conversation opened with. */
export function problemsOf({ problem, problemZh, tasks, commands }: Lesson): string[] {
  const openings = commands.some(lacksValues) ? tasks.map(openingOf).filter((text) => !tasks.includes(text)) : [];
  return [problem, problemZh, ...openings].filter((text) => text !== undefined);
}

/** The errors and the confirming text, without the values in them. */
function signsOf({ errors, expect, slots }: Omit<Attempt, "commands">): string[] {
  const lower = slots.map((slot) => ({ ...slot, value: slot.value?.toLowerCase() }));
  const telling = expect?.includes(" ") ? [expect.toLowerCase()] : [];
  return [...errors, ...telling].map((sign) => withSlots(sign, lower).replace(SLOT, "{}"));
}

/**
 * The values that the lesson's slots had in a run. undefined when the run's fix is another, or differs in a value that
 * it took neither from its task nor from output: that value is what it knew, and no slot.
 */
export function slotValuesOf(lesson: Fix, attempt: Fix, task: string): SlotValues | undefined {
  const values = valuesIn(lesson, attempt);
  const taken = Object.values(valuesOf(attempt.slots));
  const fits = lesson.slots.every(({ name, value }) => {
    const now = values?.[name];
    return now === undefined || value === undefined || now === value || taken.includes(now) || mentions(task, now);
  });
  if (!values || !fits) return undefined;

  // A slot may stand only in a guard, a confirm or a check.
  const own = Object.entries(valuesOf(lesson.slots)).filter(([name]) => !Object.hasOwn(values, name));
  const kept = own.filter(([, value]) => taken.includes(value) || mentions(task, value));
  const open = own.filter((slot) => !kept.includes(slot));
  const used = [...Object.values(values), ...kept.map(([, value]) => value)];
  const spare = taken.filter((value) => !used.includes(value));
  const paired = open.length === 1 && spare.length === 1 ? [[open[0]?.[0], spare[0]]] : [];
  return { ...Object.fromEntries([...kept, ...paired]), ...values };
}

/** Whether a request is from where a person said that the lesson applies. One that does not say may be. */
export function appliesTo(lesson: Lesson, { host, labels = {} }: { host?: string; labels?: Labels }): boolean {
  if (lesson.host !== undefined && host !== undefined && lesson.host !== canonicalHost(host)) return false;
  return Object.entries(lesson.labels ?? {}).every(
    ([name, value]) => labels[name] === value || (name !== "user" && !Object.hasOwn(labels, name)),
  );
}
