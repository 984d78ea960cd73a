import { isDeepStrictEqual } from "node:util";
import type { RecordChange } from "@evolver/core";
import { digest } from "../../storage/keys.ts";
import { firstVersion } from "../fields.ts";
import { fixKey } from "../lesson/ids.ts";
import type { Lesson } from "../lesson/schema.ts";
import { tombstoneOf } from "../tombstones.ts";
import type { RecordWriter } from "../writer.ts";
import { skillContentOf } from "./content.ts";
import type { Skill } from "./schema.ts";

export const skillId = (name: string): string => `skill-${digest(name).slice(0, 12)}`;

const stepsOf = (lesson: Lesson): string[] => skillContentOf(lesson).commands;

/** Brings a lesson's skill up to date with the lesson. If it has none, `newName` makes one. */
export async function updateSkill(
  writer: RecordWriter,
  lessonId: string,
  newName?: string,
): Promise<RecordChange | undefined> {
  const lesson = await writer.get<Lesson>(lessonId);
  if (lesson?.kind !== "lesson") return undefined;
  const old = lesson.skill === undefined ? undefined : await writer.get<Skill>(lesson.skill);
  const name = old?.name ?? newName;
  if (name === undefined) return undefined;
  const id = lesson.skill ?? skillId(name);
  if (!old && ((await tombstoneOf(writer, id)) || (await writer.get(id)))) return undefined;

  const content = { ...skillContentOf(lesson), evidence: lesson.evidence, episodes: lesson.episodes };
  if (old?.edited) {
    const pitfalls = content.avoid.filter(({ command }) => !old.avoid.some((known) => known.command === command));
    const change = await writer.revise(
      old,
      { ...old, avoid: [...pitfalls, ...old.avoid] },
      "Later runs met further pitfalls.",
    );
    return change.change === "confirmed" ? undefined : change;
  }
  const skill: Skill = old
    ? { ...old, ...content }
    : { ...firstVersion(writer.now), kind: "skill", id, name, lesson: lesson.id, ...content };
  const change = await writer.revise(old, skill, "Its lesson has changed.", lesson.id);
  if (!old) await writer.put({ ...lesson, skill: id }, "learner");
  return change.change === "confirmed" ? undefined : change;
}

/**
 * Passes a person's edit of a lesson on to its skill. A pinned or edited skill gets the new steps if it had the old
 * ones.
 */
export async function followEditedLesson(writer: RecordWriter, old: Lesson, lesson: Lesson): Promise<void> {
  const skill = lesson.skill === undefined ? undefined : await writer.get<Skill>(lesson.skill);
  // A skill of format 1 or 2 begins with its lesson's looks.
  const hadThem = [stepsOf(old), [...old.lookups, ...old.commands]].some((steps) =>
    isDeepStrictEqual(skill?.commands, steps),
  );
  if (skill && hadThem && (skill.pinned || skill.edited)) {
    const { commands, slots } = skillContentOf(lesson);
    await writer.put({ ...skill, commands, slots, evidence: lesson.evidence }, "person");
  }
  if (lesson.skill !== undefined) await updateSkill(writer, lesson.id);
}

/** A skill shares its lesson's runs only while it has the lesson's steps. One that a person corrected stands alone. */
export async function withLessonLink(writer: RecordWriter, old: Skill, next: Skill): Promise<Skill> {
  const lesson = next.lesson === undefined ? undefined : await writer.get<Lesson>(next.lesson);
  if (!lesson || (fixKey(old) === fixKey(next) && old.lesson === next.lesson)) return next;
  const shares = fixKey(next) === fixKey({ ...next, commands: stepsOf(lesson) });
  await writer.put({ ...lesson, skill: shares ? next.id : undefined }, "person");
  return shares ? { ...next, evidence: lesson.evidence } : { ...next, lesson: undefined };
}
