import { clip } from "@evolver/core";
import { type Slot, seenWith, shownSlots, withSlots } from "../../commands/slots.ts";
import { storedSteps } from "../../commands/steps.ts";
import { withoutValues } from "../../commands/tool-call.ts";
import { errorSignatures } from "../../text/errors.ts";
import { inline } from "../../text/prompt-lines.ts";
import type { Lesson } from "../lesson/schema.ts";
import type { procedureFields } from "../procedure-fields.ts";
import type { Skill } from "./schema.ts";

const MAX_DESCRIPTION = 1_000;
/** How many requests, errors and values of a slot a skill keeps. */
const KEPT = 3;
const CHINESE = /\p{sc=Han}/u;

type SkillContent = Pick<Skill, Exclude<keyof typeof procedureFields, "evidence"> | "description" | "instructions">;

/** Pure. A lesson as a skill has it: with slots in place of values, and the words that introduce it. */
export function skillContentOf(lesson: Lesson): SkillContent {
  const slots = shownSlots(lesson);
  const impersonal = (step: string): string =>
    lesson.private && !(lesson.edited && lesson.pass !== undefined) ? withoutValues(step) : step;
  const slotted = (step: string): string => withSlots(impersonal(step), slots);
  const optional = (text: string | undefined): string | undefined => text && slotted(text);
  // Prose may come from any of the runs, and so hold any of their values.
  const seen = slots.flatMap((slot) => [slot, ...seenWith(lesson, slot).map((value) => ({ ...slot, value }))]);
  const general = (text: string): string => withSlots(text, seen);

  const tasks = wordingsOf(lesson, general);
  const inputs = slots.map((slot) => `- \`{{${slot.name}}}\`${sourceOf(lesson, slot, slotted)}`);
  // The learner of formats 1 and 2 wrote its notes from personal data too.
  const personal = lesson.private && !lesson.edited && lesson.pass === undefined;
  const instructions = [
    !personal && lesson.note && general(lesson.note),
    inputs.length > 0 && `Fill these in wherever they stand:\n\n${inputs.join("\n")}`,
  ];
  const otherLooks = lesson.lookups.filter((look) => !slots.some((slot) => slot.look === look));
  return {
    type: lesson.type,
    description: clip(`Use for this problem: ${sentence(tasks[0] ?? "")}`, MAX_DESCRIPTION),
    instructions: instructions.filter(Boolean).join("\n\n") || undefined,
    tasks,
    errors: [...new Set(symptomsOf(lesson).map(general))].slice(0, KEPT),
    cause: lesson.cause && sentence(general(lesson.cause)),
    confirm: (lesson.confirm.length > 0 ? lesson.confirm : otherLooks).map(slotted),
    expect: optional(lesson.expect),
    commands: lesson.commands.map(slotted),
    checks: lesson.checks.map(slotted),
    checkShows: optional(lesson.checkShows),
    checkLacks: optional(lesson.checkLacks),
    avoid: lesson.avoid.filter(({ command }) => impersonal(command) === command),
    slots: slots.map(({ name, varies, look }) => ({ name, varies, look: optional(look) })),
  };
}

/** The first is the skill's title, so it is in the language of the headings if any is. */
function wordingsOf(lesson: Lesson, general: (text: string) => string): string[] {
  const distinct = (texts: (string | undefined)[]): string[] => [
    ...new Set(texts.flatMap((text) => (text ? capitalised(inline(general(text), 300)) : []))),
  ];
  const requests = distinct(lesson.private ? [] : lesson.tasks).slice(0, KEPT);
  const all = distinct([lesson.problem, lesson.problemZh, ...requests]);
  if (all.length > 0) return all.sort((a, b) => Number(CHINESE.test(a)) - Number(CHINESE.test(b)));
  const actions = lesson.commands.flatMap(storedSteps.parts).map(storedSteps.action);
  return [`A task that needs ${[...new Set(actions)].join(", ")}`];
}

/** Its errors, less those that only repeat a request or another error. */
function symptomsOf({ errors, tasks, private: hidden }: Lesson): string[] {
  const requests = tasks.flatMap(errorSignatures).filter((signature) => signature.includes(" "));
  const repeats = (error: string): boolean =>
    requests.includes(error) || errors.some((other) => error.endsWith(` ${other}`));
  return hidden ? [] : errors.filter((error) => !repeats(error));
}

function sourceOf(lesson: Lesson, slot: Slot, slotted: (text: string) => string): string {
  const values = seenWith(lesson, slot)
    .slice(0, KEPT)
    .map((value) => `\`${value}\``);
  const parts = [
    slot.varies && `the ${slot.varies}, which differs each time`,
    values.length > 0 && `for example ${values.join(", ")}`,
    slot.look && `shown by \`${inline(slotted(slot.look))}\``,
  ].filter(Boolean);
  return parts.length > 0 ? `: ${parts.join("; ")}` : "";
}

/** Any other first word may be a name, whose case matters. */
const capitalised = (text: string): string => text.replace(/^(?:a(?=n? )|t(?=he ))/, (first) => first.toUpperCase());

const sentence = (text: string): string =>
  capitalised(inline(text)).replace(/(?<![.。!?！？…])$/, CHINESE.test(text) ? "。" : ".");
