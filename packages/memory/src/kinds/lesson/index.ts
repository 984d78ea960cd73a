import { isDeepStrictEqual } from "node:util";
import { EvolverError } from "@evolver/core";
import { unplaced } from "../../commands/place.ts";
import { volatileIn } from "../../commands/volatile.ts";
import { appraiseByTrials } from "../../evidence/confidence.ts";
import { tagFor } from "../../storage/keys.ts";
import { canRunOnHost } from "../host/platform.ts";
import type { Kind } from "../kind.ts";
import { reviseByImport } from "../merging.ts";
import { followEditedLesson } from "../skill/from-lesson.ts";
import { withCorrection } from "./correction.ts";
import { idForAddition, taskSketch } from "./identity.ts";
import { idForImport, joinedLessons } from "./import.ts";
import { procedureForms } from "./prompt-text.ts";
import { emptyLesson, LESSON_FIELDS, type Lesson } from "./schema.ts";

export const workedTag = (host: string, type: string): string => tagFor("worked", `${host} ${type}`);

export const lessonKind: Kind<Lesson> = {
  empty: emptyLesson,
  editable: LESSON_FIELDS,
  appraise(lesson, _, host) {
    const onlyWarns = lesson.commands.length === 0 && lesson.avoid.length > 0;
    return { ...appraiseByTrials(lesson, host), ...(onlyWarns && { standing: "avoid" }) };
  },
  title: ({ tasks, commands, id }) => tasks[0] ?? commands[0] ?? id,
  wordings: ({ tasks }) => tasks,
  details: ({ commands, note = "", errors }) => [...commands, note, ...errors.slice(0, 3)],
  tags: ({ evidence, type }) => [
    ...new Set(evidence.recent.flatMap(({ ok, host }) => (ok && host ? workedTag(host, type) : []))),
  ],
  advice: ({ commands, checks, lookups }) => [...commands, ...checks, ...lookups],
  ownTexts: ({ commands, tasks }) => [...commands.map(unplaced), ...tasks],

  prompt: { limit: ({ lessons }) => lessons, priority: 1, applies: canRunOnHost, forms: procedureForms },

  async identify(writer, draft) {
    if (draft.commands.length + draft.avoid.length === 0 && !draft.note)
      throw new EvolverError("invalid_input", "A lesson needs commands, something to avoid, or a note.");
    const lesson = withVolatile(draft);
    return { ...lesson, id: await idForAddition(writer, lesson) };
  },

  patched: (old, edited) => (isDeepStrictEqual(old.commands, edited.commands) ? edited : withVolatile(edited)),
  beforeEdit: withCorrection,
  afterEdit: followEditedLesson,

  placeImport: async (writer, theirs, ids) => ({ ...theirs, id: await idForImport(writer, theirs, ids) }),
  mergeImport: (writer, ours, theirs) => reviseByImport(writer, ours, theirs, () => joinedLessons(ours, theirs)),

  tombstone: (versions) => ({ tasks: [...new Set(versions.flatMap(({ tasks }) => tasks))].map(taskSketch) }),
};

function withVolatile(lesson: Lesson): Lesson {
  return { ...lesson, volatile: volatileIn(lesson.commands, lesson.tasks.join("\n")) };
}
