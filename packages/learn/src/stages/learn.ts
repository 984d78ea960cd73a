import type { Move, Stage } from "../api/stage.ts";
import { isForbidden } from "../runs/effect.ts";
import { MAX_COMMAND } from "../runs/moves.ts";
import { okOf } from "../runs/outcome.ts";

const commandsOf = (moves: Move[]): string[] => moves.map(({ command }) => command);

/** Drafts the lesson: the commands that worked and those that did not. */
export const learn: Stage = {
  name: "learn",
  run({ anatomy, episode, outcome, note }) {
    if (!anatomy || anatomy.fix.length + anatomy.deadEnds.length === 0) return undefined;
    const { fix, lookups, checks, deadEnds, errors, volatile } = anatomy;
    const verified = episode.check !== undefined && outcome.source === "verifier" && checks.length === 0;
    const lesson = {
      commands: commandsOf(fix),
      lookups: commandsOf(lookups),
      checks: verified && isAdvisable(episode.check) ? [episode.check] : commandsOf(checks),
      avoid: deadEnds,
      errors,
      volatile,
      note,
    };
    const ok = fix.length === 0 && outcome.status === "success" ? null : okOf(outcome);
    return { findings: [{ kind: "lesson", lesson, ok, host: fix.at(-1)?.host ?? episode.host }] };
  },
};

function isAdvisable(check: string | undefined): check is string {
  return check !== undefined && check.length <= MAX_COMMAND && !isForbidden(check);
}
