import { DESTROYING_WORD } from "../../commands/patterns.ts";
import { SLOT, valuesOf } from "../../commands/slots.ts";
import { storedSteps } from "../../commands/steps.ts";
import { hasProblemOf, problemIn } from "../../text/problems.ts";
import { termsOf } from "../../text/terms.ts";
import type { Applying } from "../kind.ts";
import { problemsOf } from "./identity.ts";
import type { Lesson } from "./schema.ts";

/** Texts this near in meaning are rewordings of each other. */
const SAME_MEANING = 0.75;

/** Recall asks this of every candidate, and rating a command takes far longer than this search. */
const MAY_DESTROY =
  /\brm|rmdir|del|kill|drop|trunc|purge|remov|clean|wipe|prune|flush|destroy|shred|unlink|reset|mkfs|vacuum|uninstall|erase|\bdd\b|(?<!\d)>(?! ?\/dev\/null)/i;

/** Pure. Whether a fix would destroy something for a request that only shares its subject. */
export function destroysInVain(lesson: Lesson, { terms, errors, similarity = 0, standing }: Applying): boolean {
  if (standing === "avoid" || errors.length > 0 || similarity >= SAME_MEANING) return false;
  const suspects = lesson.commands.filter((step) => MAY_DESTROY.test(step));
  if (suspects.length === 0) return false;
  const values = [valuesOf(lesson.slots), ...lesson.examples.map(({ values }) => values)].flatMap(Object.values);
  const request = problemIn(terms, values);
  const acts = suspects.flatMap((step) => [
    /^(?:sudo )?(\w+)/.exec(step)?.[1],
    DESTROYING_WORD.exec(step)?.[0],
    /kill/.exec(step)?.[0],
  ]);
  const fix = termsOf(acts.join(" "));
  if (fix.some((act) => act.includes("kill")) && terms.some((term) => term === "stop" || term === "kill")) return false;
  const isSame = (task: string): boolean =>
    hasProblemOf(request, problemIn(termsOf(task.replace(SLOT, "")), values), fix);
  return ![...lesson.tasks, ...problemsOf(lesson)].some(isSame) && suspects.some(storedSteps.destroys);
}
