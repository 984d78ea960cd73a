import { valuesOf } from "../../commands/slots.ts";
import { isWeakTerm, termsOf } from "../../text/terms.ts";
import type { Applying } from "../kind.ts";
import { NEAR_IN_MEANING } from "./in-repo.ts";
import type { Lesson } from "./schema.ts";

/**
 * Pure. Whether a request of another type only names the thing that a lesson was for. All tasks on a host name its few
 * services, so "billing will not start" must not bring the lesson of "the disk of billing is full".
 */
export function onlySharesAName(
  lesson: Lesson,
  { otherType, shared, errors, similarity = 0, host }: Applying,
): boolean {
  if (host === undefined || !otherType || errors.length > 0 || similarity >= NEAR_IN_MEANING) return false;
  const values = [valuesOf(lesson.slots), ...lesson.examples.map(({ values }) => values)];
  const names = termsOf(values.flatMap((each) => Object.entries(each).flat()).join(" "));
  return shared.every((term) => isWeakTerm(term) || names.includes(term));
}
