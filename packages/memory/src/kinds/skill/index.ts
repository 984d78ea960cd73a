import { fieldError } from "@evolver/core";
import { unplaced } from "../../commands/place.ts";
import { appraiseByTrials } from "../../evidence/confidence.ts";
import { noEvidence } from "../../evidence/trials.ts";
import { canRunOnHost } from "../host/platform.ts";
import type { Kind } from "../kind.ts";
import { withCorrection } from "../lesson/correction.ts";
import { withOwnSlots } from "../lesson/examples.ts";
import { procedureForms } from "../lesson/prompt-text.ts";
import { reviseByImport, withAddition } from "../merging.ts";
import { skillId, withLessonLink } from "./from-lesson.ts";
import { instructionsFrom, skillDocument } from "./instructions.ts";
import { SKILL_FIELDS, type Skill } from "./schema.ts";

const SKILL_NAME = /^(?=.{1,64}$)[\p{Ll}\p{Lo}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{N}]+)*$/u;
const ADDED_FIELDS = { ...SKILL_FIELDS, frontMatter: "one" } as const;

export const skillKind: Kind<Skill> = {
  empty: () => ({
    type: "general",
    tasks: [],
    errors: [],
    confirm: [],
    slots: [],
    commands: [],
    checks: [],
    avoid: [],
    evidence: noEvidence(),
  }),
  editable: SKILL_FIELDS,
  appraise: (skill, _, here) => appraiseByTrials(skill, here),
  title: ({ name }) => name,
  wordings: ({ lesson, name, description, tasks }) => (lesson ? tasks : [`${name}: ${description}`, ...tasks]),
  details: ({ commands, errors }) => [...commands, ...errors.slice(0, 3)],
  document: skillDocument,
  advice: ({ commands, confirm, checks }) => [...commands, ...confirm, ...checks],
  ownTexts: ({ commands, tasks }) => [...commands.map(unplaced), ...tasks],

  prompt: {
    limit: ({ skills }) => skills,
    priority: 2,
    applies: (skill, request) =>
      request.standing !== "avoid" &&
      canRunOnHost(skill, request) &&
      // Its author wants it used only when a person asks for it.
      (request.named || skill.frontMatter?.["disable-model-invocation"] !== true),
    forms: (skill, showing) =>
      procedureForms({ ...skill, instructions: instructionsFrom(skill, showing.passage) }, showing),
  },

  identify(_, draft) {
    if (SKILL_NAME.test(draft.name)) return { ...withWrittenSlots(draft), id: skillId(draft.name) };
    throw fieldError("name", "skill_name", "A skill's name is up to 64 lower-case letters, digits and single hyphens.");
  },

  /** With `replace`, a skill is replaced whole, since a new version of its file may have dropped something. */
  async add(writer, draft, old, { by, replace }) {
    if (!old) return undefined;
    const whole = Object.keys(ADDED_FIELDS).map((field) => [field, draft[field as keyof Skill]]);
    const next = replace ? { ...old, ...Object.fromEntries(whole) } : withAddition(old, draft, ADDED_FIELDS, false);
    return writer.saveEdit(old, next, by);
  },

  beforeEdit: async (writer, old, next) =>
    withLessonLink(writer, old, await withCorrection(writer, old, withWrittenSlots(next))),
  mergeImport: (writer, ours, theirs) => reviseByImport(writer, ours, theirs, () => ours),
};

/** A skill's slots are those that its steps spell out. Any value in them is meant as it stands. */
function withWrittenSlots(skill: Skill): Skill {
  return { ...skill, slots: withOwnSlots(skill).slots.filter(({ value }) => value === undefined) };
}
