import type { Move } from "../../api/reader.ts";
import { isSymptom } from "../../readers/symptoms.ts";

/** Changes made between two observations of the fault. */
interface Attempt {
  changes: Move[];
  /** The fault was still there afterwards, and no different. */
  futile: boolean;
}

const activates = ({ traits }: Move): boolean => traits.includes("activates");
const sameCall = (a: Move, b: Move): boolean => a.key === b.key && a.host === b.host;

/** The changes that succeeded, sorted into those that the end result rests on and the attempts that were given up. */
export function sortChanges(moves: Move[]): { kept: Move[]; abandoned: Move[][] } {
  const attempts = attemptsIn(moves);
  const kept: Move[] = [];
  const abandoned: Move[][] = [];
  for (const { changes, futile } of attempts.toReversed()) {
    const onlyActivated = kept.every(activates);
    const edits = changes.filter((move) => !activates(move));
    if (!futile || kept.length === 0) kept.unshift(...changes);
    else if (onlyActivated && edits.length > 0) kept.unshift(...edits);
    else {
      const groundwork = changes.filter((move) => prepares(move, kept));
      const rest = changes.filter((move) => !groundwork.includes(move));
      if (rest.length > 0) abandoned.unshift(rest);
      kept.unshift(...groundwork);
    }
  }
  const redone = (move: Move, [next, ...rest]: Move[]): boolean =>
    next !== undefined && (isRetry(next, move) || (activates(move) && rest.some((later) => sameCall(later, move))));
  return { kept: kept.filter((move, i) => !redone(move, kept.slice(i + 1))), abandoned };
}

function attemptsIn(moves: Move[]): Attempt[] {
  const attempts: Attempt[] = [];
  let changes: Move[] = [];
  moves.forEach((move, i) => {
    if (move.effect === "change" && move.ok) {
      changes.push(move);
      return;
    }
    if (changes.length === 0) return;
    const futile = isUnchanged(move, moves.slice(0, i), moves.slice(i + 1));
    if (futile === undefined) return;
    attempts.push({ changes, futile });
    changes = [];
  });
  return changes.length > 0 ? [...attempts, { changes, futile: false }] : attempts;
}

/** For a move that shows the fault again, whether the fault is unchanged. undefined for any other move. */
function isUnchanged(move: Move, earlier: Move[], later: Move[]): boolean | undefined {
  const before = earlier.findLast((other) => sameCall(other, move));
  if (move.ok) {
    const after = later.findLast((other) => sameCall(other, move));
    const unmoved = before && after && stateOf(before) === stateOf(move) && stateOf(after) !== stateOf(move);
    return unmoved ? true : undefined;
  }
  if (!isSymptom(move, later)) return undefined;
  if (before) return !before.ok && stateOf(before) === stateOf(move);
  // A change that fails on its first try does not show that the changes before it were useless.
  return move.effect === "look";
}

/** What a move showed, without the times and ids that differ between any two calls. */
function stateOf({ errors, output, ok }: Move): string {
  if (errors.length > 0) return errors.join("\n");
  return ok ? output.replace(/\d\d:\d\d[\d:.]*/g, "") : "failed";
}

function prepares(move: Move, later: Move[]): boolean {
  if (!move.traits.includes("prepares")) return false;
  if (move.traits.includes("refreshes")) return later.some(({ programs }) => programs[0] === move.programs[0]);
  return move.operands.some((operand) => operand.length > 1 && later.some(({ command }) => command.includes(operand)));
}

/** Whether the next change only does this one again: the same action on the same things, perhaps with other flags. */
function isRetry(next: Move, move: Move): boolean {
  if (sameCall(next, move)) return true;
  if (next.host !== move.host || next.folder !== move.folder) return false;
  if (next.action !== move.action || next.programs.length === 0) return false;
  if (move.traits.includes("not-a-retry")) return false;
  // On a file, a number is a size or a mode that was adjusted. Elsewhere it may be the target, as a port is.
  const things = (each: Move): string[] =>
    each.operands.filter((operand) => !move.command.includes(" /") || !/^\d+[a-z]{0,3}$/i.test(operand));
  const [these, those] = [things(move), things(next)];
  if (these.length === 0) return false;
  return next.programs.length > 1
    ? these.every((operand) => those.includes(operand))
    : these.join("\n") === those.join("\n");
}
