import { readCommand } from "@evolver/shell";
import type { Move } from "../api/stage.ts";
import { keyIn, partsOf } from "./effect.ts";
import { ACTIVATION, FLAGS_ARE_THE_CHANGE, MISUSE, PREPARATION, PROBE } from "./signs.ts";

/** Changes made between two sightings of the fault. */
interface Attempt {
  changes: Move[];
  /** The fault was still there afterwards, and no different. */
  futile: boolean;
}

const MAX_OPERANDS = 24;

const sameCall = (a: Move, b: Move): boolean => a.key === b.key && a.host === b.host;

/** Whether `move` succeeded in running `check`, alone or as the end of a chain. */
export function passes(move: Move, check: Move): boolean {
  if (!move.ok || move.host !== check.host) return false;
  return (
    move.key === check.key ||
    (move.command.includes("&&") && keyIn(move.folder, partsOf(move.command).at(-1) ?? "") === check.key)
  );
}

/** Whether a failure tells of the host's state, and not of a badly written command. */
export function isSymptom(move: Move, later: Move[]): boolean {
  if (later.some((other) => passes(other, move) || startsTheSame(other, move))) return true;
  return (
    move.effect === "look" &&
    (PROBE.test(move.action) || PROBE.test(move.key.slice(0, 60))) &&
    !MISUSE.test(move.output)
  );
}

/** A restart that failed was no mistake when a start of the same thing works after the fix. */
function startsTheSame(later: Move, move: Move): boolean {
  const target = ({ key }: Move): string => key.replace(ACTIVATION, "");
  return (
    later.ok &&
    [later, move].every(({ action }) => ACTIVATION.test(action)) &&
    target(later) === target(move) &&
    !MISUSE.test(move.output)
  );
}

/** The changes that succeeded, sorted into those that the end result rests on and the attempts that were given up. */
export function sortChanges(moves: Move[]): { kept: Move[]; abandoned: Move[][] } {
  const attempts = attemptsIn(moves);
  const kept: Move[] = [];
  const abandoned: Move[][] = [];
  for (const { changes, futile } of attempts.toReversed()) {
    const onlyActivated = kept.every(({ action }) => ACTIVATION.test(action));
    const edits = changes.filter(({ action }) => !ACTIVATION.test(action));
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
    next !== undefined &&
    (isRetry(next, move) || (ACTIVATION.test(move.action) && rest.some((later) => sameCall(later, move))));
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
    const futile = verdictOf(move, moves.slice(0, i), moves.slice(i + 1));
    if (futile === undefined) return;
    attempts.push({ changes, futile });
    changes = [];
  });
  return changes.length > 0 ? [...attempts, { changes, futile: false }] : attempts;
}

/** For a move that shows the fault again: whether nothing has moved. undefined for any other move. */
function verdictOf(move: Move, earlier: Move[], later: Move[]): boolean | undefined {
  const before = earlier.findLast((other) => sameCall(other, move));
  if (move.ok) {
    const after = later.findLast((other) => sameCall(other, move));
    const unmoved = before && after && stateOf(before) === stateOf(move) && stateOf(after) !== stateOf(move);
    return unmoved ? true : undefined;
  }
  if (!isSymptom(move, later)) return undefined;
  if (before) return !before.ok && stateOf(before) === stateOf(move);
  // A change that fails for the first time says nothing of the steps that led up to it.
  return move.effect === "look";
}

/** What a move showed, without the times and ids that differ between any two calls. */
function stateOf({ errors, output, ok }: Move): string {
  if (errors.length > 0) return errors.join("\n");
  return ok ? output.replace(/\d\d:\d\d[\d:.]*/g, "") : "failed";
}

function prepares(move: Move, later: Move[]): boolean {
  if (!PREPARATION.test(move.action)) return false;
  if (/\bupdate$/.test(move.action)) return later.some(({ programs }) => programs[0] === move.programs[0]);
  return operandsOf(move).some(
    (operand) => operand.length > 1 && later.some(({ command }) => command.includes(operand)),
  );
}

/** Whether the next change only does this one again: the same action on the same things, perhaps with other flags. */
function isRetry(next: Move, move: Move): boolean {
  if (sameCall(next, move)) return true;
  if (next.host !== move.host || next.folder !== move.folder) return false;
  if (next.action !== move.action || next.programs.length === 0) return false;
  if (/>|<</.test(move.command) || FLAGS_ARE_THE_CHANGE.test(move.action)) return false;
  // On a file, a number is a size or a mode that was adjusted. Elsewhere it may be the target, as a port is.
  const things = (each: Move): string[] =>
    operandsOf(each).filter((operand) => !move.command.includes(" /") || !/^\d+[a-z]{0,3}$/i.test(operand));
  const [these, those] = [things(move), things(next)];
  if (these.length === 0) return false;
  return next.programs.length > 1
    ? these.every((operand) => those.includes(operand))
    : these.join("\n") === those.join("\n");
}

/** The arguments that are no flags, and the values of those that are. */
export function operandsOf({ command, programs }: Move): string[] {
  if (programs.length === 0)
    return [...command.matchAll(/:"([^"]{3,200})"/g)].slice(0, MAX_OPERANDS).map(([, value = ""]) => value);
  const args = readCommand(command).invocations.flatMap((invocation) => invocation.args);
  const operands = args.map((arg) => arg.replace(/^--[\w-]+=/, "")).filter((arg) => arg !== "" && !arg.startsWith("-"));
  return [...new Set(operands)].slice(0, MAX_OPERANDS);
}
