import { clip } from "@evolver/core";
import { type Slot, withSlots } from "../../commands/slots.ts";
import { withoutValues } from "../../commands/tool-call.ts";
import { inline } from "../../text/prompt-lines.ts";
import { seenWith, shownSlots } from "../lesson/examples.ts";
import type { Lesson } from "../lesson/schema.ts";
import type { procedureFields } from "../procedure-fields.ts";
import type { Skill } from "./schema.ts";

const MAX_DESCRIPTION = 1_000;
const WORDINGS = 3;

type SkillContent = Pick<Skill, Exclude<keyof typeof procedureFields, "evidence"> | "description" | "instructions">;

/** Pure. A lesson as a skill has it: with slots in place of values, and the words that introduce it. */
export function skillContentOf(lesson: Lesson): SkillContent {
  const slots = shownSlots(lesson);
  const slotted = (text: string): string =>
    withSlots(lesson.private && !lesson.edited ? withoutValues(text) : text, slots);
  const optional = (text: string | undefined): string | undefined => text && slotted(text);
  const tasks = wordingsOf(lesson, slots);
  const [problem = lesson.type] = tasks;
  const cause = optional(lesson.cause);
  const description = [`Use for this problem: ${sentence(problem)}`, cause && `Its cause: ${sentence(cause)}`];
  const inputs = slots.map((slot) => `- \`{{${slot.name}}}\`${sourceOf(lesson, slot, slotted)}`);
  const instructions = [
    `# ${inline(problem, 120)}`,
    optional(lesson.note),
    inputs.length > 0 && `Fill these in before you run a command:\n\n${inputs.join("\n")}`,
  ];
  return {
    type: lesson.type,
    description: clip(description.filter(Boolean).join(" "), MAX_DESCRIPTION),
    instructions: instructions.filter(Boolean).join("\n\n"),
    tasks: tasks.length > 0 ? tasks : [problem],
    errors: lesson.private
      ? []
      : [...new Set(lesson.errors.map((error) => generalised(lesson, error, slots)))].slice(0, WORDINGS),
    cause,
    confirm: (lesson.confirm.length > 0 ? lesson.confirm : lesson.lookups).map(slotted),
    expect: optional(lesson.expect),
    commands: lesson.commands.map(slotted),
    checks: lesson.checks.map(slotted),
    checkShows: optional(lesson.checkShows),
    checkLacks: optional(lesson.checkLacks),
    avoid: lesson.avoid,
    slots: slots.map(({ name, varies, look }) => ({ name, varies, look: optional(look) })),
  };
}

/** Text of any of the lesson's runs, with a slot for each value that one of them had. */
function generalised(lesson: Lesson, text: string, slots: Slot[]): string {
  const all = slots.flatMap((slot) => [slot, ...seenWith(lesson, slot).map((value) => ({ ...slot, value }))]);
  return withSlots(text, all);
}

function wordingsOf(lesson: Lesson, slots: Slot[]): string[] {
  const all = [lesson.problem ?? [], lesson.private ? [] : lesson.tasks].flat();
  return [...new Set(all.map((task) => inline(generalised(lesson, task, slots), 300)))].slice(0, WORDINGS);
}

function sourceOf(lesson: Lesson, slot: Slot, slotted: (text: string) => string): string {
  const values = seenWith(lesson, slot)
    .slice(0, WORDINGS)
    .map((value) => `\`${value}\``);
  const parts = [
    slot.varies && `the ${slot.varies}, which differs each time`,
    values.length > 0 && `for example ${values.join(", ")}`,
    slot.look && `shown by \`${inline(slotted(slot.look))}\``,
  ].filter(Boolean);
  return parts.length > 0 ? `: ${parts.join("; ")}` : "";
}

const sentence = (text: string): string => inline(text).replace(/(?<![.。!?！？])$/, ".");
