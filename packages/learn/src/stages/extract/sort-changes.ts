import { mentions } from "@evolver/memory/text";
import type { Statement } from "../../api/reader.ts";
import { has, isChange, sameCall } from "../../readers/statements.ts";
import { isSymptom } from "../../readers/symptoms.ts";
import { isSuperseded, undoneIn } from "./undone.ts";

/** Changes made between two sights of the same fault. */
interface Attempt {
  changes: Statement[];
  /** In between, the fault looked different: something was changed, and changed back. */
  undone: boolean;
}

/** Flags that take up work which stopped halfway, and that give it up. */
const RESUMES = /--continue\b|--fix-broken\b|\bapt(?:-get)? .*-f\b/;
const ABORTS = /--abort\b/;

const activates = (statement: Statement): boolean => has(statement, "activates");

/** Pure. The changes that took effect, sorted into those that the result rests on and the attempts that were given up. */
export function sortChanges(statements: Statement[]): { kept: Statement[]; abandoned: Statement[][] } {
  const made = statements.filter(
    (each, i) => isChange(each) && (each.ok || stoppedHalfway(each, statements.slice(i + 1))),
  );
  const undone = undoneIn(made, statements);
  const givesUp = (change: Statement): boolean =>
    ABORTS.test(change.command) &&
    statements.slice(0, statements.indexOf(change)).some(({ ok, action }) => !ok && action === change.action);
  const changes = made.filter((change) => !undone.flat().includes(change) && !givesUp(change));
  const attempts = futileAttempts(statements, changes);

  let kept = changes;
  const abandoned: Statement[][] = [];
  for (const attempt of attempts.toReversed()) {
    const later = kept.slice(kept.indexOf(attempt.changes.at(-1) as Statement) + 1);
    const needed = (change: Statement): boolean =>
      !attempt.undone && (later.every(activates) ? !activates(change) : prepares(change, later));
    const vain = later.length === 0 ? [] : attempt.changes.filter((change) => !needed(change));
    kept = kept.filter((change) => !vain.includes(change));
    // A restart that came too early is no dead end.
    if (vain.length > 0 && !(later.every(activates) && vain.length < attempt.changes.length)) abandoned.unshift(vain);
  }
  const final = kept.filter((change, i) => !isSuperseded(change, kept.slice(i + 1)));
  const whole = withStarts(final, changes);
  const left = abandoned.map((attempt) => attempt.filter((change) => !whole.includes(change)));
  return { kept: whole, abandoned: [...undone, ...left].filter(({ length }) => length > 0) };
}

/** Wherever a check shows a fault just as it did before, the changes in between got nowhere. */
function futileAttempts(statements: Statement[], changes: Statement[]): Attempt[] {
  const stretches: { from: number; to: number; undone: boolean }[] = [];
  for (const [to, sight] of statements.entries()) {
    if (!showsFault(sight, statements.slice(to + 1))) continue;
    const sights = statements.slice(0, to).filter((other) => sameCall(other, sight) && isSight(other));
    const first = sights.findIndex((other) => other.ok === sight.ok && stateOf(other) === stateOf(sight));
    const before = statements.slice(0, to).filter((other) => changes.includes(other));
    // With nothing to compare it to, a failed check shows only that starting something again was not enough.
    const onlyStarted = sights.length === 0 && !sight.ok && !isChange(sight) && before.every(activates);
    if (first < 0 && !onlyStarted) continue;
    const from = Math.max(statements.indexOf(sights[first] as Statement), 0);
    const start = Math.max(from, stretches.findLast((each) => each.from <= from)?.to ?? 0);
    while ((stretches.at(-1)?.from ?? -1) >= start) stretches.pop();
    const between = sights.filter((other) => statements.indexOf(other) > start);
    stretches.push({ from: start, to, undone: between.some((other) => stateOf(other) !== stateOf(sight)) });
  }
  return stretches
    .map(({ from, to, undone }) => ({
      undone,
      changes: statements.slice(from, to).filter((each) => changes.includes(each)),
    }))
    .filter((attempt) => attempt.changes.length > 0);
}

/** A file that reads the same twice says nothing of what was done to other things. */
function isSight(statement: Statement): boolean {
  if (!statement.ok) return true;
  return (
    !isChange(statement) && statement.output !== "" && !has(statement, "shows-file") && statement.programs[0] !== "ls"
  );
}

/** A look that passes shows the fault if it shows something else in the end, as `df` does. */
function showsFault(sight: Statement, later: Statement[]): boolean {
  if (!sight.ok) return isSymptom(sight, later);
  const last = later.findLast((other) => sameCall(other, sight) && isSight(other));
  return isSight(sight) && last !== undefined && stateOf(last) !== stateOf(sight);
}

/** What a statement showed, without the times and ids that differ between any two calls. */
function stateOf({ errors, output, ok }: Statement): string {
  if (!ok)
    return errors.join("\n") || /^[\w.-]+: .*/.exec(output)?.[0].replace(/\d\d:\d\d[\d:.]*|\d+ ms/g, "") || "failed";
  return errors.join("\n") || output.trim().replace(/\d\d:\d\d[\d:.]*/g, "");
}

function prepares(change: Statement, later: Statement[]): boolean {
  if (!has(change, "prepares")) return false;
  if (has(change, "refreshes")) return later.some(({ programs }) => programs[0] === change.programs[0]);
  return change.operands.some(
    (operand) => operand.length > 1 && later.some(({ command }) => command.includes(operand)),
  );
}

/**
 * A change that failed has still done its part if it left work that the run took up, as a merge does that stops on a
 * conflict: it named something that later changes act on, its program went on, and it was never tried again.
 */
function stoppedHalfway(failed: Statement, later: Statement[]): boolean {
  const changes = later.filter((other) => other.ok && isChange(other));
  const own = changes.filter(({ programs }) => programs.length > 0 && programs[0] === failed.programs[0]);
  const retried = own.some(
    ({ action, command }) => (action === failed.action && !RESUMES.test(command)) || ABORTS.test(command),
  );
  if (has(failed, "misused") || retried) return false;
  if (failed.programs.length > 0 && RESUMES.test(changes[0]?.command ?? "")) return true;
  const things = changes.flatMap(({ operands, action }) =>
    operands.filter((operand) => !action.split(" ").includes(operand)),
  );
  const isNamed = (name: string): boolean =>
    name.length > 2 && mentions(failed.output, name) && !failed.command.includes(name);
  return own.length > 0 && things.some((thing) => isNamed(thing.split("/").at(-1) ?? ""));
}

/** A fix that stops something must start it again, even if the run's start was part of an attempt that got nowhere. */
export function withStarts(kept: Statement[], all: Statement[]): Statement[] {
  const starts = (other: Statement, stop: Statement): boolean =>
    activates(other) && other.host === stop.host && all.indexOf(other) > all.indexOf(stop) && namesSame(other, stop);
  const stops = kept.filter((stop) => has(stop, "stops") && !kept.some((other) => starts(other, stop)));
  const added = stops.map((stop) => all.findLast((other) => starts(other, stop)));
  return all.filter((change) => kept.includes(change) || added.includes(change));
}

function namesSame(a: Statement, b: Statement): boolean {
  const things = ({ operands, action }: Statement): string[] =>
    operands.filter((operand) => !action.split(" ").includes(operand)).map((name) => name.replace(/\.service$/, ""));
  return things(b).length === 0
    ? a.programs[0] === b.programs[0]
    : things(a).some((thing) => things(b).includes(thing));
}
