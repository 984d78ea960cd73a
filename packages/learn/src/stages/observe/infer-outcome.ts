import { couldNotCheck, type Episode, type Outcome } from "@evolver/core";
import { outranks } from "@evolver/memory";
import { storedSteps } from "@evolver/memory/text";
import type { Move } from "../../api/reader.ts";
import { givenOutcome, reachedItsEnd } from "../../outcome.ts";
import { commandOf, neverRan } from "../../readers/read-step.ts";
import { condensed, sameCall, statementsOf } from "../../readers/statements.ts";
import { isSymptom } from "../../readers/symptoms.ts";

const UNKNOWN: Outcome = { status: "unknown", source: "heuristic" };

/**
 * The outcome to learn from. Where only the agent's word is known, the steps may say more: a check that failed,
 * then a change, then the same check. A final answer alone says nothing.
 */
export function inferOutcome(episode: Episode, all: Move[]): Outcome {
  const outcome = apparentOutcome(episode, all);
  const note = outcome.status === "failure" ? whyUntested(episode, outcome, all) : undefined;
  return note ? { ...UNKNOWN, note } : outcome;
}

/** A failure is no evidence against a fix that did not all run, or whose check did not. */
function whyUntested({ steps }: Episode, { source, note }: Outcome, moves: Move[]): string | undefined {
  if (source === "verifier" && couldNotCheck({ output: note })) return "the check could not be run";
  const lost = steps.filter(neverRan).map(commandOf);
  const ran = new Set(moves.map(({ command }) => command));
  // A look that is lost after the changes does not excuse them: one of them may have cut the host off.
  const untested = lost.some((command) => moves.length === 0 || (!ran.has(command) && storedSteps.changes(command)));
  return untested ? "a call never reached its host" : undefined;
}

function apparentOutcome(episode: Episode, all: Move[]): Outcome {
  const given = givenOutcome(episode);
  if (outranks(given.source, "heuristic") || (given.source === "heuristic" && given.status !== "unknown")) return given;
  // A look in the middle of a call tells nothing, since its exit code is not known.
  const moves = condensed(statementsOf(all)).statements.filter(({ judged, effect }) => judged || effect === "change");
  const verdicts = moves.flatMap((move, i) => verdictOn(move, moves.slice(i + 1)) ?? []);
  if (verdicts.length === 0) {
    const note = reachedItsEnd(episode) ? endsBadly(moves) : undefined;
    return note ? { status: "failure", source: "heuristic", note } : given;
  }
  if (verdicts.every(Boolean))
    return { status: "success", source: "heuristic", note: "a check that failed passed after a change" };
  if (reachedItsEnd(episode) && !verdicts.some(Boolean))
    return { status: "failure", source: "heuristic", note: "a check still failed after the changes" };
  return given;
}

/** Without a check before and after, only a plainly bad end tells anything. */
function endsBadly(moves: Move[]): string | undefined {
  const last = moves.at(-1);
  const changed = moves.filter(({ effect, ok }) => effect === "change" && ok);
  if (!last || last.ok) return undefined;
  if (last.effect === "change" && changed.length === 0) return "every change that was tried errored";
  const started = changed.at(-1)?.traits.includes("activates");
  return started && last.traits.includes("health-probe") && !last.traits.includes("misused")
    ? "a health check failed after the last change"
    : undefined;
}

/** Whether a failed check passed at its last try, when a change came between and none came after. */
function verdictOn(check: Move, later: Move[]): boolean | undefined {
  if (check.ok || check.traits.includes("misused") || !isSymptom(check, later)) return undefined;
  const at = later.findLastIndex((move) => sameCall(move, check));
  const retry = later[at];
  const isChange = (move: Move): boolean => move.ok && move.effect === "change" && move.key !== check.key;
  if (!retry || !later.slice(0, at + 1).some(isChange)) return undefined;
  if (retry.ok) return later.slice(at + 1).some((move) => !move.ok && move.effect === "change") ? undefined : true;
  return later.slice(at + 1).some(isChange) ? undefined : false;
}
