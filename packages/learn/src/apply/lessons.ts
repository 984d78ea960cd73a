import { clip, type Episode, type RecordChange } from "@evolver/core";
import type { Host, Lesson } from "@evolver/memory";
import { type Book, hostId, newRecord } from "@evolver/memory/internal";
import type { Finding, LessonDraft, Study } from "../api/stage.ts";
import { MAX_DEAD_ENDS, MAX_ERRORS } from "../runs/anatomy.ts";
import { callKey } from "../runs/effect.ts";
import { fixKey, hasOnlyFailed, isAlike, lessonId, SLOTS, slotOf, wordingKey } from "../runs/identity.ts";
import { volatileIn } from "../runs/volatile.ts";
import { goneOf, presentId, wasForTask } from "./gone.ts";
import { revise } from "./revise.ts";

const MAX_TASK = 1_000;
const MAX_WORDINGS = 12;

type LessonFinding = Extract<Finding, { kind: "lesson" }>;

export function taskOf(episode: Episode): string {
  return clip(episode.query, MAX_TASK);
}

/** Merges a draft into the lesson with the same fix, or starts one. `tried` is the lesson that the run is evidence for. */
export async function applyLesson(
  book: Book,
  study: Study,
  finding: LessonFinding,
): Promise<{ change?: RecordChange | "forgotten"; tried?: string }> {
  const { ok, lesson: draft } = finding;
  if (draft.commands.length + draft.avoid.length === 0) return {};
  const task = taskOf(study.episode);
  const key = fixKey(draft, task);
  const place = (await shownWith(book, study, key)) ?? (await placeFor(book, key, task, draft.errors, ok));
  if (place === undefined || place === "forgotten") return { change: place };

  if ("id" in place) {
    const profile = finding.host === undefined ? undefined : await book.get<Host>(hostId(finding.host));
    const platform = {
      os: profile?.os?.value,
      packageManager: profile?.packageManager?.value,
      init: profile?.init?.value,
    };
    const made = newRecord(
      { kind: "lesson", id: place.id, ...draft, type: study.type, tasks: [task], platform },
      book.now,
    );
    return { change: await revise(book, undefined, made, ""), tried: made.id };
  }

  const { lesson } = place;
  if (lesson.edited && fixKey(lesson, task) !== key) {
    // A person has replaced this fix, so the run is no evidence for what the lesson says now.
    if (ok !== true) return {};
    const change = await revise(
      book,
      lesson,
      { ...lesson, commands: draft.commands },
      "The commands from before the edit worked again.",
    );
    return change.change === "proposed" ? { change } : {};
  }
  const change = await revise(book, lesson, merged(lesson, draft, task, ok), "A later run of this fix added to it.");
  return { change, tried: lesson.id };
}

/** Pure. A failed run adds its dead ends, but neither its wording nor its errors: the fix did not answer those. */
export function merged(lesson: Lesson, draft: LessonDraft, task: string, ok: boolean | null): Lesson {
  // When the lesson's own wording failed and another worked, as with `sudo`, that one takes its place.
  const reworded = ok === true && draft.avoid.some(({ command }) => lesson.commands.includes(command));
  const { commands, volatile } = reworded ? draft : lesson;
  const known = new Set([...commands, ...lesson.avoid.map(({ command }) => command)].map(callKey));
  const added = draft.avoid.filter(({ command }) => !known.has(callKey(command)));
  const avoid = [...added, ...lesson.avoid].slice(0, MAX_DEAD_ENDS);
  if (ok === false && lesson.evidence.successes > 0) return { ...lesson, avoid };
  const first = ok === true && lesson.evidence.successes === 0;
  return {
    ...lesson,
    commands,
    volatile,
    avoid,
    tasks: withWording(lesson.tasks, task),
    errors: [...new Set([...lesson.errors, ...draft.errors])].slice(0, 2 * MAX_ERRORS),
    lookups: lesson.lookups.length > 0 ? lesson.lookups : draft.lookups,
    checks: lesson.checks.length > 0 ? lesson.checks : draft.checks,
    // A note on why it failed would be wrong once it has worked.
    note: first && lesson.evidence.failures > 0 && !lesson.edited ? draft.note : (lesson.note ?? draft.note),
  };
}

/** When they are too many, the first wordings stay and the later ones take turns. */
export function withWording(tasks: string[], task: string): string[] {
  if (tasks.includes(task) || tasks.map(wordingKey).includes(wordingKey(task))) return tasks;
  return [...(tasks.length < MAX_WORDINGS ? tasks : tasks.toSpliced(MAX_WORDINGS / 2, 1)), task];
}

/** A lesson that was shown owns the evidence for its fix, however the task was worded. */
async function shownWith(book: Book, { findings }: Study, key: string): Promise<{ lesson: Lesson } | undefined> {
  for (const finding of findings) {
    const record = finding.kind === "trial" ? await book.get(finding.recordId) : undefined;
    if (record?.kind === "lesson" && fixKey(record, "") === key) return { lesson: record };
  }
  return undefined;
}

/**
 * Successes of one fix go to one lesson, whatever the task. A failure counts only against a lesson for a like task:
 * that a restart did not free a disk says nothing of whether it cures a hang.
 */
async function placeFor(
  book: Book,
  key: string,
  task: string,
  errors: string[],
  ok: boolean | null,
): Promise<{ lesson: Lesson } | { id: string } | "forgotten" | undefined> {
  let working: Lesson | undefined;
  for await (const { id, forgotten } of openSlots(book, key, [task])) {
    if (forgotten) return "forgotten";
    const lesson = await book.get<Lesson>(id);
    if (!lesson) return working ? { lesson: working } : { id };
    if (isAlike(lesson, task, errors) || lesson.commands.length === 0) return { lesson };
    if (ok !== false && !hasOnlyFailed(lesson)) working ??= lesson;
  }
  return working && { lesson: working };
}

/**
 * The ids that lessons of a fix have or may take, in order. The id of a forgotten lesson is never used again. It is
 * given, as `forgotten`, only when that lesson was for one of these tasks.
 */
export async function* openSlots(
  book: Book,
  key: string,
  tasks: string[],
): AsyncGenerator<{ id: string; forgotten: boolean }> {
  for (let slot = 0, open = 0; open < SLOTS; slot++) {
    const id = await presentId(book, slotOf(key, slot));
    const gone = (await book.get(id)) ? undefined : await goneOf(book, id);
    if (!gone) {
      open++;
      yield { id, forgotten: false };
    } else if (tasks.some((task) => wasForTask(gone, task))) yield { id, forgotten: true };
  }
}

/** Whether a run's own lesson is one that was forgotten. */
export async function repeatsForgotten(book: Book, { findings, episode }: Study): Promise<boolean> {
  const found = findings.find((finding) => finding.kind === "lesson");
  const task = taskOf(episode);
  return (
    !!found && (await placeFor(book, fixKey(found.lesson, task), task, found.lesson.errors, found.ok)) === "forgotten"
  );
}

/** The lesson that a failed attempt counts against, if there is one. */
export async function blamedLesson(book: Book, study: Study, commands: string[]): Promise<Lesson | undefined> {
  const task = taskOf(study.episode);
  const key = fixKey({ commands, volatile: volatileIn(commands, task) }, task);
  const place = await placeFor(book, key, task, study.anatomy?.errors ?? [], false);
  return typeof place === "object" && "lesson" in place && fixKey(place.lesson, task) === key
    ? place.lesson
    : undefined;
}

/** Withdraws commands that have now worked from the dead ends known for this task. */
export async function applyAcquittal(book: Book, study: Study, commands: string[]): Promise<RecordChange | undefined> {
  const lesson = await book.get<Lesson>(lessonId(fixKey({ commands: [], volatile: [] }, taskOf(study.episode))));
  if (!lesson) return undefined;
  const worked = new Set(commands.map(callKey));
  const avoid = lesson.avoid.filter(({ command }) => !worked.has(callKey(command)));
  if (avoid.length === lesson.avoid.length) return undefined;
  if (avoid.length > 0 || lesson.pinned || lesson.edited)
    return revise(book, lesson, { ...lesson, avoid }, "What it warns against has now worked.");
  await book.delete(lesson.id);
  return undefined;
}
