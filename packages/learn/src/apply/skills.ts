import { isDeepStrictEqual } from "node:util";
import { clip, type RecordChange } from "@evolver/core";
import type { Lesson, Skill } from "@evolver/memory";
import { type Book, confidenceIn, digest, newRecord } from "@evolver/memory/internal";
import { partsOf } from "../runs/effect.ts";
import { fixOf } from "./correction.ts";
import { goneOf } from "./gone.ts";
import { revise } from "./revise.ts";

const MIN_STEPS = 3;
const MIN_SUCCESSES = 3;
const MIN_CONFIDENCE = 0.7;
const MAX_NAME = 48;

export const skillId = (name: string): string => `skill-${digest(name).slice(0, 12)}`;

const stepsOf = ({ lookups, commands }: Lesson): string[] => [...lookups, ...commands];

/** A procedure: three steps or more, of which the fix is at least two, that three episodes have borne out. */
function deservesSkill({ commands, lookups, checks, evidence }: Lesson): boolean {
  if (evidence.successes < MIN_SUCCESSES || confidenceIn(evidence) < MIN_CONFIDENCE) return false;
  const confirmed = evidence.recent.filter(({ ok, source }) => ok && source !== "model").length;
  const fix = commands.flatMap(partsOf).length;
  return confirmed >= MIN_SUCCESSES && fix >= 2 && fix + lookups.length + checks.length >= MIN_STEPS;
}

/** Makes a lesson's skill, or brings it up to date with the lesson. */
export async function distil(book: Book, lessonId: string): Promise<RecordChange | undefined> {
  const lesson = await book.get<Lesson>(lessonId);
  if (lesson?.kind !== "lesson") return undefined;
  const old = lesson.skill === undefined ? undefined : await book.get<Skill>(lesson.skill);
  if (!old && !deservesSkill(lesson)) return undefined;
  const name = old?.name ?? nameOf(lesson);
  const id = lesson.skill ?? skillId(name);
  if (!old && ((await goneOf(book, id)) || (await book.get(id)))) return undefined;

  const { type, tasks, errors, checks, avoid, evidence, episodes } = lesson;
  const commands = stepsOf(lesson);
  const content = { type, tasks, errors, commands, checks, avoid, evidence, episodes };
  if (old?.edited) {
    const pitfalls = avoid.filter(({ command }) => !old.avoid.some((known) => known.command === command));
    const change = await revise(
      book,
      old,
      { ...old, avoid: [...pitfalls, ...old.avoid] },
      "Later runs met further pitfalls.",
    );
    return change.change === "confirmed" ? undefined : change;
  }
  const description = clip(
    `${lesson.note ?? ""} Use for tasks such as: ${tasks[0] ?? name}`.trim().replace(/\s+/g, " "),
    1_000,
  );
  const skill = old
    ? { ...old, ...content, description }
    : newRecord({ kind: "skill", id, name, description, lesson: lesson.id, ...content }, book.now);
  const change = await revise(book, old, skill, "Its lesson has changed.", lesson.id);
  if (!old) await book.put({ ...lesson, skill: id }, "learner");
  return change.change === "confirmed" ? undefined : change;
}

/** After a person's edit of a lesson. Steps that its skill only copied follow, also in a pinned or edited skill. */
export async function followLesson(book: Book, old: Lesson, lesson: Lesson): Promise<void> {
  const skill = lesson.skill === undefined ? undefined : await book.get<Skill>(lesson.skill);
  if (skill && isDeepStrictEqual(skill.commands, stepsOf(old)) && (skill.pinned || skill.edited)) {
    await book.put({ ...skill, commands: stepsOf(lesson), evidence: lesson.evidence }, "person");
  }
  if (lesson.skill !== undefined) await distil(book, lesson.id);
}

/** A skill shares its lesson's runs only while it has the lesson's steps. One that a person corrected stands alone. */
export async function withLessonLink(book: Book, old: Skill, next: Skill): Promise<Skill> {
  const lesson = next.lesson === undefined ? undefined : await book.get<Lesson>(next.lesson);
  if (!lesson || (fixOf(old) === fixOf(next) && old.lesson === next.lesson)) return next;
  const shares = fixOf(next) === fixOf({ ...next, commands: stepsOf(lesson) });
  await book.put({ ...lesson, skill: shares ? next.id : undefined }, "person");
  return shares ? { ...next, evidence: lesson.evidence } : { ...next, lesson: undefined };
}

/** Lower-case words and hyphens, as Agent Skills asks. The end comes from the fix, so that two fixes never share one. */
function nameOf({ id, tasks, type }: Lesson): string {
  const words = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const own = words(tasks[0] ?? "").slice(0, 6);
  const stem = (own.length > 1 ? own : [...words(type), ...own]).join("-").slice(0, MAX_NAME).replace(/-$/, "");
  return `${stem || "procedure"}-${id.slice(-6)}`;
}
