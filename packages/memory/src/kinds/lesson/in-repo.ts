import { areAlike, problemIn } from "../../text/problems.ts";
import { termsOf } from "../../text/terms.ts";
import type { Applying } from "../kind.ts";
import { problemsOf } from "./identity.ts";
import type { Lesson } from "./schema.ts";

/** Texts this near in meaning are about one thing, whatever their words. */
export const NEAR_IN_MEANING = 0.6;

/**
 * Pure. Within one repository all prompts share words, such as the names of its pages and services. So its lessons
 * need a like task or one of their errors, and not just a common word.
 */
export function onlySharesAWord(
  lesson: Lesson,
  { labels, terms, errors, similarity = 0, fromHost }: Applying,
): boolean {
  if (lesson.labels?.repo === undefined || labels?.repo === undefined || lesson.episodes.length === 0) return false;
  if (errors.length > 0 || fromHost || similarity >= NEAR_IN_MEANING) return false;
  const request = problemIn(terms, []);
  return ![...lesson.tasks, ...problemsOf(lesson)].some((task) =>
    areAlike(problemIn(termsOf(task), []), request, false),
  );
}
