import { clip, type Episode, type Outcome } from "@evolver/core";
import type { DeadEnd } from "@evolver/memory";
import { errorLines, errorSignatures, isInstruction, volatileIn } from "@evolver/memory/text";
import type { Move } from "../../api/reader.ts";
import type { RunParts } from "../../api/stage.ts";
import { reachedItsEnd } from "../../outcome.ts";
import { condensed, isUnshowable } from "../../readers/moves.ts";
import { isSymptom } from "../../readers/symptoms.ts";
import { sortChanges } from "./attempts.ts";
import { withContext } from "./with-context.ts";

const MAX_FIX = 40;
const MAX_LOOKUPS = 3;
const MAX_CHECKS = 2;
const MAX_DEAD_ENDS = 8;
const MAX_ERRORS = 12;
const DID_NOT_HELP = "did not help";

/** Pure. Separates the looking, the dead ends, the fix and the check. */
export function analyzeRun(episode: Episode, all: Move[], outcome: Outcome): RunParts {
  const { moves, whole: allRead } = condensed(all);
  const fit = moves.filter(({ unfit }) => !unfit);
  const { kept, abandoned } = sortChanges(fit);
  // If one change must be hidden (forbidden or too long), drop the whole fix: the rest never worked without it.
  // A change that some output told the agent to make is different: it is left out, and the rest stays.
  const hidden = moves.filter(({ unfit, ok, effect }) => unfit && ok && effect === "change");
  const whole = allRead && kept.length <= MAX_FIX && !hidden.some((move) => kept.length === 0 || isUnshowable(move));
  const core = !whole ? [] : kept.length > 0 ? kept : answerIn(fit, outcome, episode);
  const { fix, volatile } = withContext(core, fit, episode.query);

  const last = core.at(-1);
  const end = last ? fit.indexOf(last) : fit.length;
  const looks = fit.slice(0, end).filter(({ effect }) => effect === "look");
  const checks = kept.length > 0 ? checksIn(fit.slice(0, end), fit.slice(end + 1)) : [];
  const found = unnamedIn(core, episode.query).filter((operand) => !operand.includes("/"));
  // A look that is also the check still found the fix, if it showed a name that the task did not give.
  const lookups = looks.filter(
    (move) =>
      !fix.includes(move) &&
      (!checks.some(({ key }) => key === move.key) ||
        found.some((name) => move.output.includes(name) && !move.command.includes(name))),
  );
  const seen = moves
    .slice(0, last ? moves.indexOf(last) : undefined)
    .filter((move) => !move.ok || move.effect === "look");
  // Errors from commands that failed say the most, so they survive the cut.
  const errors = [
    ...errorSignatures(episode.query),
    ...seen.toSorted((a, b) => Number(a.ok) - Number(b.ok)).flatMap((move) => move.errors),
  ];

  return {
    lookups: revealing(lookups, core, episode.query),
    fix,
    checks,
    deadEnds: deadEndsIn(fit, abandoned, fix, kept.length > 0),
    abandoned,
    errors: [...new Set(errors)].slice(0, MAX_ERRORS),
    volatile,
  };
}

/**
 * In a run that changed nothing, the last look gave the answer. In a failed run, only if all its looks were one
 * program.
 */
function answerIn(moves: Move[], outcome: Outcome, episode: Episode): Move[] {
  const looks = moves.filter(({ ok, traits }) => ok && !traits.includes("idle"));
  const last = looks.at(-1);
  if (!last) return [];
  if (outcome.status === "success") return [last];
  const triedChange = moves.some(({ effect }) => effect === "change");
  const retries = looks.every(({ programs }) => programs[0] === last.programs[0]);
  const refused = episode.steps.some((step) => step.refused);
  return !triedChange && !refused && (outcome.status === "unknown" ? reachedItsEnd(episode) : retries) ? [last] : [];
}

/** Looks after the fix that passed: those that had been tried before it, else the last. */
function checksIn(before: Move[], after: Move[]): Move[] {
  const passed = distinct(after.filter(({ effect, ok }) => effect === "look" && ok));
  const repeated = passed.filter(({ key }) => before.some((move) => move.key === key));
  return repeated.length > 0 ? repeated.slice(-MAX_CHECKS) : passed.slice(-1);
}

function unnamedIn(fix: Move[], task: string): string[] {
  return fix.flatMap(({ operands }) => operands).filter((operand) => operand.length > 3 && !task.includes(operand));
}

/** Looks whose output named something that the fix used and the task did not say, or showed the error. */
function revealing(looks: Move[], fix: Move[], task: string): Move[] {
  const names = unnamedIn(fix, task).map(
    (operand) => operand.split("/").findLast((part) => part.length > 3) ?? operand,
  );
  const changed = fix.some(({ effect }) => effect === "change");
  const useful = looks.filter(
    (move) =>
      move.ok &&
      (changed || move.programs[0] !== fix[0]?.programs[0]) &&
      ((changed && move.errors.length > 0) || names.some((name) => move.output.includes(name))),
  );
  return distinct(useful).slice(-MAX_LOOKUPS);
}

function deadEndsIn(moves: Move[], abandoned: Move[][], fix: Move[], changed: boolean): DeadEnd[] {
  const inFix = ({ key, host }: Move): boolean => fix.some((move) => move.key === key && move.host === host);
  const errored = moves.filter(
    (move, i) => !move.ok && !isSymptom(move, moves.slice(i + 1)) && !(changed && isOnlyLooking(move)),
  );
  return [
    ...distinct(abandoned.flat().filter((move) => !inFix(move))).map(({ step }) => ({
      command: step,
      reason: DID_NOT_HELP,
    })),
    ...distinct(errored.filter((move) => !inFix(move))).map((move) => ({
      command: move.step,
      reason: reasonOf(move),
    })),
  ]
    .filter(({ command }) => !namesProcess(command))
    .slice(0, MAX_DEAD_ENDS);
}

/** A warning against killing one process id is of no use next time. */
function namesProcess(command: string): boolean {
  return volatileIn([command], "").some(({ what }) => what === "process id");
}

/** A look that found something missing or empty, on the way to a change, is part of the looking. */
function isOnlyLooking({ effect, output }: Move): boolean {
  return effect === "look" && (output.trim() === "" || /no such file/i.test(output));
}

function reasonOf({ output }: Move): string {
  const first = output.split("\n").find((line) => line.trim() !== "" && !isInstruction(line));
  const line = errorLines(output)[0] ?? first?.trim() ?? "failed with no output";
  return clip(line.replace(/^(?:\/\w+)*\/?(?:ba)?sh: (?:-c: )?(?:line \d+: )?/, ""), 160);
}

function distinct(moves: Move[]): Move[] {
  return moves.filter((move, i) => moves.findIndex(({ key, host }) => key === move.key && host === move.host) === i);
}
