import { isDeepStrictEqual } from "node:util";
import { fieldError, labelsSchema, parseInput } from "@evolver/core";
import { unplaced } from "../../commands/place.ts";
import { appraiseByTrials } from "../../evidence/confidence.ts";
import { tagFor } from "../../storage/keys.ts";
import { canRunOnHost } from "../host/platform.ts";
import type { Kind } from "../kind.ts";
import { reviseByImport, withAddition } from "../merging.ts";
import { followEditedLesson } from "../skill/from-lesson.ts";
import { indexLesson } from "./alike-index.ts";
import { withCorrection } from "./correction.ts";
import { destroysInVain } from "./destructive.ts";
import { withOwnSlots } from "./examples.ts";
import { appliesTo, hasLikeProblem, isOverruled, problemsOf } from "./identity.ts";
import { idForAddition, taskSketch } from "./ids.ts";
import { idForImport, joinedLessons } from "./import.ts";
import { onlySharesAWord } from "./in-repo.ts";
import { withEditedPlace } from "./place.ts";
import { procedureForms } from "./prompt-text.ts";
import { emptyLesson, LESSON_FIELDS, type Lesson } from "./schema.ts";
import { onlySharesAName } from "./shared-names.ts";

export const workedTag = (host: string, type: string): string => tagFor("worked", `${host} ${type}`);

export const lessonKind: Kind<Lesson> = {
  empty: emptyLesson,
  editable: LESSON_FIELDS,
  appraise(lesson, _, here) {
    const onlyWarns = lesson.commands.length === 0 && lesson.avoid.length > 0;
    const standing = isOverruled(lesson) ? "stale" : onlyWarns && "avoid";
    return { ...appraiseByTrials(lesson, here), ...(standing && { standing }) };
  },
  title: ({ problem, tasks, commands, id }) => problem ?? tasks[0] ?? commands[0] ?? id,
  wordings: (lesson) => [...lesson.tasks, ...problemsOf(lesson)],
  details: ({ commands, examples, note = "", errors }, wording) => [
    ...(examples.find(({ task }) => task === wording)?.commands ?? commands),
    note,
    ...errors.slice(0, 3),
  ],
  tags: ({ evidence, type }) => [
    ...new Set(evidence.recent.flatMap(({ ok, host }) => (ok && host ? workedTag(host, type) : []))),
  ],
  index: indexLesson,
  advice: ({ commands, confirm, checks, lookups, examples, slots }) => [
    ...[commands, confirm, checks, lookups].flat(),
    ...examples.flatMap((example) => example.commands ?? []),
    ...slots.flatMap(({ look }) => look ?? []),
  ],
  ownTexts: ({ commands, examples, tasks }) => [
    ...[commands, ...examples.map((example) => example.commands ?? [])].flat().map(unplaced),
    ...tasks,
  ],

  prompt: {
    limit: ({ lessons }) => lessons,
    priority: 1,
    applies: (lesson, request) =>
      !isOverruled(lesson) &&
      appliesTo(lesson, request) &&
      !onlySharesAWord(lesson, request) &&
      !onlySharesAName(lesson, request) &&
      canRunOnHost(lesson, request) &&
      !destroysInVain(lesson, request),
    forms: procedureForms,
  },

  async identify(writer, draft) {
    if (draft.commands.length + draft.avoid.length === 0 && !draft.note)
      throw fieldError("commands", "needs_advice", "A lesson needs commands, something to avoid, or a note.");
    checkExpectation(draft);
    const lesson = withOwnSlots({ ...draft, labels: draft.labels && parseInput(labelsSchema, draft.labels, "labels") });
    // A fix that does not name its target, such as `kill {{pid}}`, is another lesson for another problem.
    const fits = (holder: Lesson): boolean =>
      lesson.slots.length === 0 || lesson.tasks.some((task) => hasLikeProblem(holder, lesson, task));
    return { ...lesson, id: await idForAddition(writer, lesson, fits) };
  },

  /** Private tasks stay private in the lesson that they join. */
  async add(writer, draft, old, { by, replace }) {
    if (!old || !draft.private || old.private) return undefined;
    return writer.saveEdit(old, { ...withAddition(old, draft, LESSON_FIELDS, replace), private: true }, by);
  },

  patched(old, given) {
    const edited = withEditedPlace(old, given);
    if (edited.expect !== old.expect) checkExpectation(edited);
    if (
      ["commands", "confirm", "checks"].every((steps) =>
        isDeepStrictEqual(old[steps as "checks"], edited[steps as "checks"]),
      )
    )
      return edited;
    // The examples' own commands are the ones that were corrected, and must not be advised again.
    const corrected = !isDeepStrictEqual(old.commands, edited.commands);
    const examples = edited.examples.map(({ commands, ...example }) =>
      corrected || !commands ? example : { ...example, commands },
    );
    return withOwnSlots({ ...edited, examples });
  },
  beforeEdit: withCorrection,
  afterEdit: followEditedLesson,

  placeImport: async (writer, theirs, ids) => ({ ...theirs, id: await idForImport(writer, theirs, ids) }),
  mergeImport: (writer, ours, theirs) => reviseByImport(writer, ours, theirs, () => joinedLessons(ours, theirs)),

  tombstone: (versions) => ({ tasks: [...new Set(versions.flatMap(({ tasks }) => tasks))].map(taskSketch) }),
};

function checkExpectation({ confirm, expect }: Lesson): void {
  if (expect && confirm.length === 0)
    throw fieldError(
      "confirm",
      "needs_confirm",
      '"expect" is what the confirm shows, so the lesson needs a "confirm" too.',
    );
}
