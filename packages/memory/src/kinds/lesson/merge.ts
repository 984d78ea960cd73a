import type { RecordChange } from "@evolver/core";
import { storedSteps } from "../../commands/steps.ts";
import { volatileIn } from "../../commands/volatile.ts";
import { firstVersion } from "../fields.ts";
import { hostId } from "../host/merge.ts";
import type { Host } from "../host/schema.ts";
import type { Run } from "../kind.ts";
import { withWording } from "../merging.ts";
import type { MemoryRecord } from "../record.ts";
import type { RecordWriter } from "../writer.ts";
import { fixKey, fixOf, placeFor, warningsId } from "./identity.ts";
import { emptyLesson, type Lesson, type LessonDraft, type LessonFinding } from "./schema.ts";

const MAX_DEAD_ENDS = 8;
const MAX_ERRORS = 24;

/**
 * Merges a draft into the lesson with the same fix, or starts one. `tried` is the lesson that the run is evidence for.
 */
export async function applyLesson(
  writer: RecordWriter,
  { ok, lesson: draft, host }: Extract<LessonFinding, { kind: "lesson" }>,
  { task, type }: Run,
  shown: MemoryRecord[],
): Promise<{ change?: RecordChange | "forgotten"; tried?: string }> {
  if (draft.commands.length + draft.avoid.length === 0) return {};
  const key = fixKey(draft, task);
  // A lesson that was shown gets the evidence for its fix, however the task was worded.
  const followed = shown.find((record): record is Lesson => record.kind === "lesson" && fixOf(record) === key);
  const place = followed ? { lesson: followed } : await placeFor(writer, key, task, draft.errors, ok);
  if (place === undefined || place === "forgotten") return { change: place };

  if ("id" in place) {
    const profile = host === undefined ? undefined : await writer.get<Host>(hostId(host));
    const platform = {
      os: profile?.os?.value,
      packageManager: profile?.packageManager?.value,
      init: profile?.init?.value,
    };
    const made = {
      ...firstVersion(writer.now),
      ...emptyLesson(),
      ...draft,
      id: place.id,
      type,
      tasks: [task],
      platform,
    };
    return { change: await writer.revise(undefined, made), tried: made.id };
  }

  const { lesson } = place;
  if (lesson.edited && fixKey(lesson, task) !== key) {
    // A person has replaced this fix, so the run is no evidence for what the lesson says now.
    if (ok !== true) return {};
    const change = await writer.revise(
      lesson,
      { ...lesson, commands: draft.commands },
      "The commands from before the edit worked again.",
    );
    return change.change === "proposed" ? { change } : {};
  }
  const change = await writer.revise(lesson, merged(lesson, draft, task, ok), "A later run of this fix added to it.");
  return { change, tried: lesson.id };
}

/** Pure. A failed run adds its dead ends, but neither its wording nor its errors: the fix did not answer those. */
export function merged(lesson: Lesson, draft: LessonDraft, task: string, ok: boolean | null): Lesson {
  // When the lesson's spelling of the fix failed and another worked, as with `sudo`, that one takes its place.
  const reworded = ok === true && draft.avoid.some(({ command }) => lesson.commands.includes(command));
  const { commands, volatile } = reworded ? draft : lesson;
  const known = new Set([...commands, ...lesson.avoid.map(({ command }) => command)].map(storedSteps.callKey));
  const added = draft.avoid.filter(({ command }) => !known.has(storedSteps.callKey(command)));
  const avoid = [...added, ...lesson.avoid].slice(0, MAX_DEAD_ENDS);
  if (ok === false && lesson.evidence.successes > 0) return { ...lesson, avoid };
  const first = ok === true && lesson.evidence.successes === 0;
  return {
    ...lesson,
    commands,
    volatile,
    avoid,
    tasks: withWording(lesson.tasks, task),
    errors: [...new Set([...lesson.errors, ...draft.errors])].slice(0, MAX_ERRORS),
    lookups: lesson.lookups.length > 0 ? lesson.lookups : draft.lookups,
    checks: lesson.checks.length > 0 ? lesson.checks : draft.checks,
    // A note on why it failed would be wrong once it has worked.
    note: first && lesson.evidence.failures > 0 && !lesson.edited ? draft.note : (lesson.note ?? draft.note),
  };
}

/** The lesson that a failed attempt counts against, if there is one. */
export async function blamedLesson(
  writer: RecordWriter,
  commands: string[],
  { task, errors }: Run,
): Promise<Lesson | undefined> {
  const key = fixKey({ commands, volatile: volatileIn(commands, task) }, task);
  const place = await placeFor(writer, key, task, errors, false);
  return typeof place === "object" && "lesson" in place && fixKey(place.lesson, task) === key
    ? place.lesson
    : undefined;
}

/** Withdraws commands that have now worked from the dead ends known for this task. */
export async function clearWarnings(
  writer: RecordWriter,
  commands: string[],
  { task }: Run,
): Promise<RecordChange | undefined> {
  const lesson = await writer.get<Lesson>(warningsId(task));
  if (!lesson) return undefined;
  const worked = new Set(commands.map(storedSteps.callKey));
  const avoid = lesson.avoid.filter(({ command }) => !worked.has(storedSteps.callKey(command)));
  if (avoid.length === lesson.avoid.length) return undefined;
  if (avoid.length > 0 || lesson.pinned || lesson.edited)
    return writer.revise(lesson, { ...lesson, avoid }, "What it warns against has now worked.");
  await writer.delete(lesson.id);
  return undefined;
}
