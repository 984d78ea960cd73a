import { coreChangesOf } from "../commands/core-changes.ts";
import { UNORDERED_OPERANDS } from "../commands/patterns.ts";
import { mentions } from "../commands/slots.ts";
import { storedSteps } from "../commands/steps.ts";
import type { Lesson } from "../kinds/lesson/schema.ts";

const wordsIn = (text: string): string[] => text.match(/\p{L}{3,}/gu) ?? [];

/**
 * Pure. A file that the fix destroys or alters, if the confirm tells nothing of any such file. `df` showing "100%" is
 * the same whichever file filled the disk, so it confirms only the symptom.
 */
export function unconfirmedPath({ commands, confirm, expect = "", checks }: Lesson): string | undefined {
  const paths = coreChangesOf(commands)
    .filter(
      ({ action, words }) =>
        UNORDERED_OPERANDS.has(action.split(" ", 1).join("")) || storedSteps.destroys(words.join(" ")),
    )
    .flatMap(({ words }) => words.slice(1).filter((word) => /^~?\/./.test(word)));
  const isLookedAt = (given: string): boolean => {
    const path = given.replace(/\/\*?$/, "");
    const name = path.slice(path.lastIndexOf("/") + 1);
    // The service's name is in nearly all output, so `api.log` is known by "log".
    const telling = wordsIn(name).filter((word) => !checks.some((check) => mentions(check, word)));
    return confirm.some((look) => mentions(look, path)) || [name, ...telling].some((word) => mentions(expect, word));
  };
  return paths.some(isLookedAt) ? undefined : paths[0];
}
