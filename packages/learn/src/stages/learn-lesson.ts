import { storedSteps } from "@evolver/memory/text";
import type { Stage } from "../api/stage.ts";
import { okOf } from "../outcome.ts";
import { MAX_COMMAND, stepsOf } from "../readers/moves.ts";

/** Drafts the lesson: the commands that worked and those that did not. */
export const learn: Stage = {
  name: "learn",
  needs: ["anatomy"],
  provides: ["lesson"],
  run({ anatomy, episode, outcome, note }) {
    if (!anatomy || anatomy.fix.length + anatomy.deadEnds.length === 0) return undefined;
    const { fix, lookups, checks, deadEnds, errors, volatile } = anatomy;
    const verified = episode.check !== undefined && outcome.source === "verifier" && checks.length === 0;
    const lesson = {
      commands: stepsOf(fix),
      lookups: stepsOf(lookups),
      checks: verified && isAdvisable(episode.check) ? [episode.check] : stepsOf(checks),
      avoid: deadEnds,
      errors,
      volatile,
      note,
    };
    const ok = fix.length === 0 && outcome.status === "success" ? null : okOf(outcome);
    return { findings: [{ kind: "lesson", lesson, ok, host: episode.host ?? fix.at(-1)?.host }] };
  },
};

function isAdvisable(check: string | undefined): check is string {
  return check !== undefined && check.length <= MAX_COMMAND && !storedSteps.isForbidden(check);
}
