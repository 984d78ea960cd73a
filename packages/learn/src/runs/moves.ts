import { canonicalHost, clip, type Episode } from "@evolver/core";
import { errorSignatures, placed } from "@evolver/memory/internal";
import { actionOf, readCommand } from "@evolver/shell";
import type { Move } from "../api/stage.ts";
import { missingIn } from "../hosts/missing.ts";
import { changes, isForbidden, isKnownProgram, keyIn } from "./effect.ts";
import { Orders } from "./orders.ts";
import { ACTIVATION, DOING, INTERRUPTED, PROSE, SETTING } from "./signs.ts";
import { commandOf, folderOf, hostOf, neverRan, shellCommandOf } from "./steps.ts";

/** A longer command is no advice that a prompt has room for. */
export const MAX_COMMAND = 4_000;
/** Only this many moves of a run are taken apart, which keeps the work on any episode bounded. */
const MAX_MOVES = 200;

export function stepsOf(moves: Move[]): string[] {
  return moves.map(({ step }) => step);
}

/**
 * The moves to take apart. A long run loses its earliest looks that passed, and then the earliest of the others.
 * `whole` is false when those had to go too, since a fix may then lack a step.
 */
export function condensed(all: Move[]): { moves: Move[]; whole: boolean } {
  const spare = all.filter(({ ok, effect, command }) => ok && effect === "look" && !SETTING.test(command));
  const dropped = new Set(spare.slice(0, Math.max(0, all.length - MAX_MOVES)));
  const moves = all.filter((move) => !dropped.has(move));
  const lost = moves.slice(0, -MAX_MOVES).some(({ ok }) => ok);
  return { moves: moves.slice(-MAX_MOVES), whole: !lost };
}

/** The steps that ran to an end. One that was refused, never reached its host or was cut short is no evidence. */
export function movesOf(episode: Episode): Move[] {
  const reportsCodes = episode.steps.some(({ exitCode }) => exitCode !== undefined);
  const orders = new Orders(episode.query);
  const moves: Move[] = [];
  const hosts = new Set(episode.steps.filter((step) => !step.refused).map((step) => hostOf(step, episode)));
  if (episode.host !== undefined) hosts.add(canonicalHost(episode.host));
  for (const step of episode.steps) {
    const command = commandOf(step);
    const shell = shellCommandOf(step) !== undefined;
    const output = step.output ?? "";
    const unfinished = shell && !step.ok && step.exitCode === undefined && !/timed out/i.test(output);
    if (
      step.refused ||
      neverRan(step) ||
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
    const [host, folder] = [hostOf(step, episode), folderOf(step)];
    const written = placed(kept, { host: hosts.size > 1 ? host : undefined, folder });
    moves.push({
      command: kept,
      step: written,
      key: keyIn(folder, kept),
      action: shell ? actionOf(kept) || "unknown" : step.tool,
      tool: step.tool,
      programs,
      effect: changes(command) ? "change" : "look",
      ok: step.ok && !step.exitCode && !hidden,
      output,
      errors,
      host,
      folder,
      unfit: isUnshowable({ command, step: written }) || orders.dictate(command),
    });
    orders.read(output);
  }
  const last = moves.at(-1);
  if (!last || !isSiteCheck(last, moves)) return moves;
  return moves.map((move) => (move.key === last.key ? { ...move, effect: "look" } : move));
}

/** Too long to keep whole, or forbidden where it ran. */
export function isUnshowable({ command, step }: Pick<Move, "command" | "step">): boolean {
  return command.length >= MAX_COMMAND || step.length > 2 * MAX_COMMAND || isForbidden(step);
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
