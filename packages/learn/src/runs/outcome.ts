import { couldNotCheck, type Episode, type Outcome } from "@evolver/core";
import type { Move } from "../api/stage.ts";
import { isSymptom, passes } from "./attempts.ts";
import { changes } from "./effect.ts";
import { condensed } from "./moves.ts";
import { ACTIVATION, HEALTH_PROBE, MISUSE } from "./signs.ts";
import { commandOf, neverRan } from "./steps.ts";

const MOST_TRUSTED_FIRST: Outcome["source"][] = ["user", "verifier", "heuristic", "model"];
const UNKNOWN: Outcome = { status: "unknown", source: "heuristic" };

export function outranks(a: Outcome["source"], b: Outcome["source"]): boolean {
  return MOST_TRUSTED_FIRST.indexOf(a) < MOST_TRUSTED_FIRST.indexOf(b);
}

export function okOf({ status }: Pick<Outcome, "status">): boolean | null {
  return status === "unknown" ? null : status === "success";
}

export function givenOutcome(episode: Episode): Outcome {
  return episode.outcome ?? UNKNOWN;
}

/** With an outcome that is said to be unknown and no answer, the run was interrupted, and may have had more to try. */
export function reachedItsEnd({ answer, outcome }: Episode): boolean {
  return answer !== undefined || outcome?.status !== "unknown";
}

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
  // After the last change, a host that is not reached may be that change's doing.
  const untested = lost.some((command) => moves.length === 0 || (!ran.has(command) && changes(command)));
  return untested ? "a call never reached its host" : undefined;
}

function apparentOutcome(episode: Episode, all: Move[]): Outcome {
  const given = givenOutcome(episode);
  if (outranks(given.source, "heuristic") || (given.source === "heuristic" && given.status !== "unknown")) return given;
  const { moves } = condensed(all);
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
  const started = ACTIVATION.test(changed.at(-1)?.action ?? "");
  return started && HEALTH_PROBE.test(last.key) && !MISUSE.test(last.output)
    ? "a health check failed after the last change"
    : undefined;
}

/** Whether a failed check passed at its last try, when a change came between and none came after. */
function verdictOn(check: Move, later: Move[]): boolean | undefined {
  if (check.ok || MISUSE.test(check.output) || !isSymptom(check, later)) return undefined;
  const at = later.findLastIndex((move) => passes(move, check) || (move.key === check.key && move.host === check.host));
  const retry = later[at];
  const isChange = (move: Move): boolean => move.ok && move.effect === "change" && move.key !== check.key;
  if (!retry || !later.slice(0, at + 1).some(isChange)) return undefined;
  if (retry.ok) return later.slice(at + 1).some((move) => !move.ok && move.effect === "change") ? undefined : true;
  return later.slice(at + 1).some(isChange) ? undefined : false;
}
