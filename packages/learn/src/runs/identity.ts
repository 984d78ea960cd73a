import type { Lesson } from "@evolver/memory";
import { digest, isWeakTerm, termsOf } from "@evolver/memory/internal";
import { changes, keyOf, partsOf } from "./effect.ts";
import { SETTING } from "./signs.ts";
import { mask } from "./volatile.ts";

/** Two tasks are alike when they share this much of the shorter one's words. */
const ALIKE = 1 / 3;

type Fix = Readonly<Pick<Lesson, "commands" | "volatile">>;

/** Parsing is most of the cost of learning, and a draft is asked for its key several times. */
const keys = new WeakMap<Fix, string>();

/**
 * The steps that make a fix what it is, each in one spelling. Checks chained to it do not count, but the lookup of a
 * value that will differ does: it is all that tells one target from another.
 */
export function essenceOf(commands: string[], volatile: Lesson["volatile"]): string[] {
  const parts = commands.flatMap(partsOf);
  const needed =
    volatile.length > 0 || parts.length < 2 || !parts.some(changes)
      ? parts
      : parts.filter((part) => SETTING.test(part) || changes(part));
  return needed.map((part) => mask(keyOf(part), volatile));
}

/** Equal for repeats and rewordings of one fix. A lesson without a fix is known by its task. */
export function fixKey(fix: Fix, task: string): string {
  if (fix.commands.length === 0) return digest("task", wordingKey(task));
  const key = keys.get(fix) ?? digest("fix", ...essenceOf(fix.commands, fix.volatile));
  keys.set(fix, key);
  return key;
}

/** One fix has further slots for when it failed at a task unlike the one that it served. */
export function lessonId(key: string, slot = 0): string {
  return `lesson-${(slot === 0 ? key : digest(key, String(slot))).slice(0, 12)}`;
}

export function wordingKey(task: string): string {
  return termsOf(task).sort().join(" ") || task.trim().toLowerCase();
}

export function isAlike(lesson: Pick<Lesson, "tasks" | "errors">, task: string, errors: string[]): boolean {
  if (lesson.tasks.includes(task) || lesson.errors.some((signature) => errors.includes(signature))) return true;
  const strong = (text: string): string[] => termsOf(text).filter((term) => !isWeakTerm(term));
  const terms = strong(task);
  return lesson.tasks.map(strong).some((own) => {
    const shared = own.filter((term) => terms.includes(term)).length;
    return shared > 0 && shared >= ALIKE * Math.min(own.length, terms.length);
  });
}
