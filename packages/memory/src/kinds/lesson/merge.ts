import type { RecordChange } from "@evolver/core";
import { coreChangesOf } from "../../commands/core-changes.ts";
import { type SlotValues, valuesOf } from "../../commands/slots.ts";
import { storedSteps } from "../../commands/steps.ts";
import { firstVersion } from "../fields.ts";
import { hostId } from "../host/merge.ts";
import type { Host } from "../host/schema.ts";
import type { Run } from "../kind.ts";
import { withWording } from "../merging.ts";
import { redirect } from "../tombstones.ts";
import type { RecordWriter } from "../writer.ts";
import { withExample } from "./examples.ts";
import {
  type Attempt,
  appliesTo,
  FIRST_PASS,
  hasLikeProblem,
  isOutdated,
  mayHaveFollowed,
  type Placement,
  placeFor,
  slotValuesOf,
} from "./identity.ts";
import { fixKey, inSameRepo, keyIn, lessonIdsFor, warningsId } from "./ids.ts";
import { type Example, emptyLesson, type Lesson, type LessonDraft, type LessonFinding } from "./schema.ts";

const MAX_DEAD_ENDS = 8;
const MAX_ERRORS = 24;

type Finding = Extract<LessonFinding, { kind: "lesson" }>;

/** The lesson that a run goes into. One that was shown and followed gets its fix, however the task was worded. */
export async function placeRun(
  writer: RecordWriter,
  { lesson: draft, ok, repeats }: Pick<Finding, "lesson" | "ok" | "repeats">,
  run: Omit<Run, "id" | "at" | "type" | "errors">,
  shown: Lesson[],
): Promise<Placement | "forgotten"> {
  const place = await placeFor(writer, draft, run, ok);
  if (place === "forgotten" || place.lesson || draft.commands.length === 0) return place;
  const followed = shown.find(
    (lesson) =>
      lesson.slots.every(({ varies }) => !varies) &&
      fixKey(lesson) === fixKey(draft) &&
      mayHaveFollowed(lesson, draft, run.task),
  );
  if (followed) return { lesson: followed };
  // A model may say that two fixes are one, but they must at least end with the same act.
  const named = repeats === undefined ? undefined : await writer.get(repeats);
  const lastAction = ({ commands }: LessonDraft): string | undefined => coreChangesOf(commands).at(-1)?.action;
  const same = named?.kind === "lesson" && lastAction(named) !== undefined && lastAction(named) === lastAction(draft);
  return same && appliesTo(named, run) && inSameRepo(named, run) && (!named.edited || hasFix(named, draft, run.task))
    ? { ...place, lesson: named }
    : place;
}

/** Merges a draft into its lesson, or starts one. `tried` is the lesson that the run is evidence for. */
export async function applyLesson(
  writer: RecordWriter,
  finding: Finding,
  run: Run,
  { lesson, freeId }: Placement,
): Promise<{ change?: RecordChange; tried?: string }> {
  const { ok, lesson: draft, byRules } = finding;
  const id = lesson?.id ?? freeId;
  if (draft.commands.length + draft.avoid.length === 0 || id === undefined) return {};
  if (lesson?.edited && !hasFix(lesson, draft, run.task)) {
    // A person has replaced this fix, so the run is no evidence for what the lesson says now.
    if (ok !== true) return {};
    const reason = "The commands from before the edit worked again.";
    const change = await writer.revise(lesson, { ...lesson, commands: draft.commands }, reason);
    return change.change === "proposed" ? { change } : {};
  }

  let next = lesson ? grown(lesson, draft, run, ok) : await firstLesson(writer, id, finding, run);
  if (next.overruled && ok === true) next = { ...next, overruled: undefined };
  if (byRules) next = { ...next, examples: withExample(next, { task: run.task, values: {}, commands: byRules }) };
  const change = await writer.revise(lesson, next, "A later run of this fix added to it.");
  if (freeId !== undefined && freeId !== id) await redirect(writer, freeId, id);
  if (byRules) await addSpelling(writer, { ...draft, commands: byRules }, run, id);
  return { change, tried: id };
}

async function addSpelling(writer: RecordWriter, fix: LessonDraft, run: Run, lesson: string): Promise<void> {
  for await (const { id, forgotten } of lessonIdsFor(writer, keyIn(run, fixKey(fix)), [run.task])) {
    if (forgotten || id === lesson) return;
    if (!(await writer.get(id))) return redirect(writer, id, lesson);
  }
}

function hasFix(lesson: Lesson, attempt: Attempt, task: string): boolean {
  const key = fixKey(attempt, task);
  const slotsIn = (values: SlotValues): Lesson["slots"] =>
    lesson.slots.map((slot) => ({ ...slot, value: values[slot.name] ?? slot.value }));
  return (
    fixKey(lesson, task) === key ||
    slotValuesOf(lesson, attempt, task) !== undefined ||
    lesson.examples.some(({ commands, values }) => commands && fixKey({ commands, slots: slotsIn(values) }) === key)
  );
}

function drafted(
  draft: LessonDraft,
  { task, type, labels, pass = FIRST_PASS }: Run,
): Omit<Lesson, "id" | keyof ReturnType<typeof firstVersion>> {
  const values = valuesOf(draft.slots);
  const examples = Object.keys(values).length > 0 ? [{ task, values }] : [];
  return {
    ...emptyLesson(),
    ...draft,
    type,
    tasks: [task],
    examples,
    pass,
    ...(labels?.repo && { labels: { repo: labels.repo } }),
  };
}

async function firstLesson(writer: RecordWriter, id: string, { lesson, host }: Finding, run: Run): Promise<Lesson> {
  const profile = host === undefined ? undefined : await writer.get<Host>(hostId(host));
  const platform = {
    os: profile?.os?.value,
    packageManager: profile?.packageManager?.value,
    init: profile?.init?.value,
  };
  return { ...firstVersion(writer.now), ...drafted(lesson, run), id, platform };
}

function grown(lesson: Lesson, draft: LessonDraft, run: Run, ok: boolean | null): Lesson {
  const { task } = run;
  const worse = (ok !== true && lesson.evidence.successes > 0) || (lesson.problem !== undefined && !draft.problem);
  if (isOutdated(lesson, run) && !worse) {
    const { id, version, createdAt, updatedAt, episodes, pinned, edited, evidence, platform, skill, note } = lesson;
    const kept = { id, version, createdAt, updatedAt, episodes, pinned, edited, evidence, platform, skill };
    const fresh = { ...drafted(draft, run), ...kept, note: draft.note ?? note };
    // Relearning brings back what the stored runs hold. Without it, all that the lesson had must stay.
    const alike = (own: string): boolean => hasLikeProblem(fresh, { ...draft, errors: [], expect: undefined }, own);
    const tasks = (run.pass === undefined ? lesson.tasks : lesson.tasks.filter(alike)).reduce(withWording, [task]);
    return run.pass === undefined ? { ...merged(fresh, lesson, task, null), tasks } : { ...fresh, tasks };
  }
  const next = merged(lesson, draft, task, ok);
  if (draft.commands.length === 0 || next.commands === draft.commands) return next;
  const values = slotValuesOf(lesson, draft, task);
  if (values ? Object.keys(values).length === 0 : ok === false || fixKey(lesson) === fixKey(draft)) return next;
  const example = { task, values: values ?? {}, commands: draft.commands, ...(ok === false && { failed: true }) };
  const examples = withExample(next, example);
  // A failure with new values must be found by its own wording, to be warned of there.
  return { ...next, examples, tasks: examples === next.examples ? next.tasks : withWording(next.tasks, task) };
}

/** Pure. A failed run adds its dead ends, but neither its wording nor its errors: the fix did not answer those. */
export function merged(
  lesson: Lesson,
  draft: LessonDraft & { examples?: Example[] },
  task: string,
  ok: boolean | null,
): Lesson {
  // A run that worked takes the place of one that never did, and of a spelling that failed, as without `sudo`.
  const first = ok === true && lesson.evidence.successes === 0 && !lesson.edited;
  const reworded = ok === true && draft.avoid.some(({ command }) => lesson.commands.includes(command));
  const replaces = reworded || (first && lesson.evidence.failures > 0);
  const base = replaces ? { ...lesson, ...stepsOf(draft, task) } : lesson;
  const known = new Set([...base.commands, ...lesson.avoid.map(({ command }) => command)].map(storedSteps.callKey));
  const added = draft.avoid.filter(({ command }) => !known.has(storedSteps.callKey(command)));
  const avoid = [...added, ...lesson.avoid].slice(0, MAX_DEAD_ENDS);
  if (ok === false && lesson.evidence.successes > 0) return { ...lesson, avoid };
  return {
    ...base,
    ...missingParts(base, draft, task),
    avoid,
    tasks: withWording(lesson.tasks, task),
    errors: [...new Set([...lesson.errors, ...draft.errors])].slice(0, MAX_ERRORS),
    private: lesson.private || draft.private,
    // A note on why it failed would be wrong once it has worked.
    note: first && lesson.evidence.failures > 0 ? draft.note : (lesson.note ?? draft.note),
  };
}

function stepsOf(draft: LessonDraft, task: string): Partial<Lesson> {
  const { cause, confirm, expect, lookups, commands, checks, checkShows, checkLacks, slots } = draft;
  const examples = slots.some(({ value }) => value) ? [{ task, values: valuesOf(slots) }] : [];
  return { cause, confirm, expect, lookups, commands, checks, checkShows, checkLacks, slots, examples };
}

/** The parts that the lesson lacks and the draft has. A part that names other values than the lesson's does not fit. */
function missingParts(lesson: Lesson, draft: LessonDraft, task: string): Partial<Lesson> {
  const values = slotValuesOf(lesson, draft, task);
  if (!values && fixKey(lesson) !== fixKey(draft)) return {};
  const own = Object.values(valuesOf(lesson.slots));
  const all = [valuesOf(draft.slots), ...lesson.examples.map((example) => example.values)];
  const foreign = all.flatMap((each) => Object.values(each)).filter((value) => !own.includes(value));
  const { cause, confirm, expect, checks, checkShows, checkLacks, problem, problemZh } = draft;
  const parts = [
    !lesson.problem && { problem, problemZh },
    !lesson.cause && { cause },
    lesson.confirm.length === 0 && { confirm, expect },
    lesson.checks.length === 0 && { checks, checkShows, checkLacks },
  ];
  const fitting = parts.filter((part) => part && !foreign.some((value) => JSON.stringify(part).includes(value)));
  return Object.assign({}, ...fitting);
}

/** Takes a lesson and its skill out of the advice. What a person wrote or pinned stays. */
export async function overrule(writer: RecordWriter, id: string): Promise<RecordChange | undefined> {
  const lesson = await writer.get(id);
  if (lesson?.kind !== "lesson" || lesson.edited || lesson.pinned || lesson.overruled) return undefined;
  // Its skill could still be exported. It is distilled anew if the lesson works again.
  const skill = lesson.skill === undefined ? undefined : await writer.get(lesson.skill);
  const goes = skill !== undefined && !skill.edited && !skill.pinned;
  if (goes) await writer.delete(skill.id);
  return writer.revise(lesson, { ...lesson, overruled: true, ...(goes && { skill: undefined }) });
}

/** The lesson that a failed attempt counts against, if there is one. */
export async function blamedLesson(writer: RecordWriter, attempt: Attempt, run: Run): Promise<Lesson | undefined> {
  const place = await placeFor(writer, attempt, run, false);
  const lesson = place === "forgotten" ? undefined : place.lesson;
  return lesson && hasFix(lesson, attempt, run.task) ? lesson : undefined;
}

/** Withdraws commands that have now worked from the dead ends known for this task. */
export async function clearWarnings(
  writer: RecordWriter,
  commands: string[],
  run: Run,
): Promise<RecordChange | undefined> {
  const lesson = await writer.get<Lesson>(warningsId(run.task, run));
  if (!lesson) return undefined;
  const worked = new Set([...commands, ...commands.flatMap(storedSteps.parts)].map(storedSteps.callKey));
  const avoid = lesson.avoid.filter(({ command }) => !worked.has(storedSteps.callKey(command)));
  if (avoid.length === lesson.avoid.length) return undefined;
  if (avoid.length > 0 || lesson.pinned || lesson.edited)
    return writer.revise(lesson, { ...lesson, avoid }, "What it warns against has now worked.");
  await writer.delete(lesson.id);
  return undefined;
}
