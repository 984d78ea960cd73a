import { clip, type Episode, type Step } from "@evolver/core";
import { errorSignatures } from "@evolver/memory/internal";
import { actionOf, readCommand } from "@evolver/shell";
import type { Move } from "../api/stage.ts";
import { missingIn } from "../hosts/missing.ts";
import { commandLine } from "./argv.ts";
import { callKey, changes, isForbidden, isKnownProgram, toolCall } from "./effect.ts";
import { Orders } from "./orders.ts";
import { ACTIVATION, DOING, INTERRUPTED, PROSE } from "./signs.ts";

/** A longer command is no advice that a prompt has room for. */
export const MAX_COMMAND = 4_000;
/** Of a longer run only the end is taken apart, which keeps the work on any episode bounded. */
export const MAX_MOVES = 200;

export function commandOf(step: Step): string {
  return shellCommandOf(step) ?? toolCall(step.tool, step.input);
}

/** Tools take a command as text, or as a list of arguments. */
function shellCommandOf({ input }: Step): string | undefined {
  const given = input.command ?? input.cmd;
  if (typeof given === "string") return given.trim();
  if (!Array.isArray(given) || !given.every((word) => typeof word === "string")) return undefined;
  return commandLine(given).trim();
}

/** The steps that ran to an end. One that was refused or cut short is no evidence about its command. */
export function movesOf(episode: Episode): Move[] {
  const reportsCodes = episode.steps.some(({ exitCode }) => exitCode !== undefined);
  const orders = new Orders(episode.query);
  const moves: Move[] = [];
  for (const step of episode.steps) {
    const command = commandOf(step);
    const shell = shellCommandOf(step) !== undefined;
    const output = step.output ?? "";
    const unfinished = shell && !step.ok && step.exitCode === undefined && !/timed out/i.test(output);
    if (
      step.refused ||
      command === "" ||
      (!step.ok && PROSE.test(command)) ||
      (unfinished && (reportsCodes || INTERRUPTED.test(output)))
    )
      continue;
    const kept = clip(command, MAX_COMMAND);
    const programs = shell ? readCommand(kept).programs : [];
    const errors = errorSignatures(output);
    // A pipe or `|| true` hides a failure from the exit code.
    const hidden =
      /\|/.test(kept) &&
      (missingIn(output).some((name) => programs.includes(name)) ||
        (errors.length > 0 && /\|\| *(?:true|:)$/.test(kept)));
    moves.push({
      command: kept,
      key: callKey(kept),
      action: shell ? actionOf(kept) || "unknown" : step.tool,
      tool: step.tool,
      programs,
      effect: changes(kept) ? "change" : "look",
      ok: step.ok && !step.exitCode && !hidden,
      output,
      errors,
      host: step.host ?? episode.host,
      unfit: command.length > MAX_COMMAND || isForbidden(command) || orders.dictate(command),
    });
    orders.read(output);
  }
  const last = moves.at(-1);
  if (!last || !isSiteCheck(last, moves)) return moves;
  return moves.map((move) => (move.key === last.key ? { ...move, effect: "look" } : move));
}

/** A program of the site's own that failed before a change and is run again, unchanged, as the run's last step. */
function isSiteCheck(move: Move, moves: Move[]): boolean {
  if (move.effect === "look" || move.programs.length !== 1) return false;
  const first = moves.findIndex(({ key }) => key === move.key);
  const changed = moves.slice(first).some(({ key, effect, ok }) => key !== move.key && effect === "change" && ok);
  const bare = readCommand(move.command).invocations.every(
    ({ args }) => args.length <= 1 && !ACTIVATION.test(args.join("")),
  );
  return changed && bare && !moves[first]?.ok && !DOING.test(move.key) && !move.programs.some(isKnownProgram);
}
