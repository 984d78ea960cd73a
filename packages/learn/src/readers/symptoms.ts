import { ACTIVATION, storedSteps } from "@evolver/memory/text";
import type { Move } from "../api/reader.ts";
import { keyIn } from "./moves.ts";

/** Whether `move` succeeded in running `check`, alone or as the end of a chain. */
export function passes(move: Move, check: Move): boolean {
  if (!move.ok || move.host !== check.host) return false;
  return (
    move.key === check.key ||
    (move.command.includes("&&") && keyIn(move.folder, storedSteps.parts(move.command).at(-1) ?? "") === check.key)
  );
}

/** Whether a failure tells of the host's state, and not of a badly written command. */
export function isSymptom(move: Move, later: Move[]): boolean {
  if (later.some((other) => passes(other, move) || startsTheSame(other, move))) return true;
  return move.effect === "look" && move.traits.includes("probe") && !move.traits.includes("misused");
}

/** A restart that failed was no mistake when a start of the same thing works after the fix. */
function startsTheSame(later: Move, move: Move): boolean {
  const target = ({ key }: Move): string => key.replace(ACTIVATION, "");
  return (
    later.ok &&
    [later, move].every(({ traits }) => traits.includes("activates")) &&
    target(later) === target(move) &&
    !move.traits.includes("misused")
  );
}
