import type { Lesson } from "@evolver/memory";
import { digest, isWeakTerm, splitHost, termsOf } from "@evolver/memory/internal";
import { changes, keyOf, partsOf } from "./effect.ts";
import { REFRESH, SETTING } from "./signs.ts";
import { mask } from "./volatile.ts";

/** Two tasks are alike when they share this much of the shorter one's words. */
const ALIKE = 1 / 3;
const OUTAGE = /^(?:down|not|fail|crash|hang|error|timeout|unavail|unreach|5\d\d)$/;
/** How many lessons one fix can have. */
export const SLOTS = 4;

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
      : parts.filter((part) => SETTING.test(splitHost(part).command) || changes(part));
  const steps = needed.map((part) => mask(keyOf(part), volatile));
  return steps.filter((step, i) => i === steps.length - 1 || !REFRESH.test(step));
}

/** Equal for repeats and rewordings of one fix. A lesson without a fix is known by its task. */
export function fixKey(fix: Fix, task: string): string {
  if (fix.commands.length === 0) return digest("task", wordingKey(task));
  const key = keys.get(fix) ?? digest("fix", ...essenceOf(fix.commands, fix.volatile));
  keys.set(fix, key);
  return key;
}

export function lessonId(key: string): string {
  return `lesson-${key.slice(0, 12)}`;
}

/** The ids that lessons of one fix may have. The further ones are for when it failed at a task unlike its first. */
export function slotsOf(key: string): string[] {
  return Array.from({ length: SLOTS }, (_, slot) => slotOf(key, slot));
}

export function slotOf(key: string, slot: number): string {
  return lessonId(slot === 0 ? key : digest(key, String(slot)));
}

export function hasOnlyFailed({ evidence }: Lesson): boolean {
  return evidence.successes === 0 && evidence.failures > 0;
}

export function wordingKey(task: string): string {
  return termsOf(task).sort().join(" ") || task.trim().toLowerCase();
}

/** Whether a task is of the kind that a lesson is about. Naming the same target is not enough: the fix names it too. */
export function isAlike(
  lesson: Pick<Lesson, "tasks" | "errors" | "commands">,
  task: string,
  errors: string[],
): boolean {
  if (lesson.tasks.includes(task) || lesson.errors.some((signature) => errors.includes(signature))) return true;
  const targets = termsOf(lesson.commands.join("\n"));
  const terms = termsOf(task);
  return lesson.tasks.map(termsOf).some((own) => {
    if (!own.some((term) => terms.includes(term) && !isWeakTerm(term))) return false;
    const [theirs = [], ours = []] = [own, terms].map((each) => complaintOf(each, targets));
    const shared = theirs.filter((term) => ours.includes(term)).length;
    return shared >= ALIKE * Math.min(theirs.length, ours.length);
  });
}

/** A task's terms beside its target. All the ways of saying that something is down are one term. */
function complaintOf(terms: string[], targets: string[]): string[] {
  const named = terms.map((term) => (OUTAGE.test(term) ? "down" : term));
  return [...new Set(named)].filter((term) => !isWeakTerm(term) && !targets.includes(term));
}
