import { canonicalHost, clip, type Episode } from "@evolver/core";
import { errorSignatures, placed, storedSteps } from "@evolver/memory/text";
import type { Move, StepReader } from "../api/reader.ts";
import { InjectedInstructions } from "./injected-instructions.ts";
import { neverRan, readStep } from "./read-step.ts";

/** A longer command is no advice that a prompt has room for. */
export const MAX_COMMAND = 4_000;
/** Only this many moves of a run are taken apart, which keeps the work on any episode bounded. */
const MAX_MOVES = 200;
const MAX_OPERANDS = 24;

export function stepsOf(moves: Move[]): string[] {
  return moves.map(({ step }) => step);
}

/**
 * The moves to take apart. A long run loses its earliest looks that passed, and then the earliest of the others.
 * `whole` is false when those had to go too, since a fix may then lack a step.
 */
export function condensed(all: Move[]): { moves: Move[]; whole: boolean } {
  const spare = all.filter(({ ok, effect, traits }) => ok && effect === "look" && !traits.includes("setting"));
  const dropped = new Set(spare.slice(0, Math.max(0, all.length - MAX_MOVES)));
  const moves = all.filter((move) => !dropped.has(move));
  const lost = moves.slice(0, -MAX_MOVES).some(({ ok }) => ok);
  return { moves: moves.slice(-MAX_MOVES), whole: !lost };
}

/** Too long to keep whole, or forbidden where it ran. */
export function isUnshowable({ command, step }: Pick<Move, "command" | "step">): boolean {
  return command.length >= MAX_COMMAND || step.length > 2 * MAX_COMMAND || storedSteps.isForbidden(step);
}

/** A call's key, told apart from the same call in another folder. */
export function keyIn(folder: string | undefined, command: string): string {
  return folder === undefined ? storedSteps.callKey(command) : `${storedSteps.callKey(command)} # in ${folder}`;
}

/** The steps that ran to an end. One that was refused, never reached its host or was cut short is no evidence. */
export function movesOf(episode: Episode, readers: readonly StepReader[]): Move[] {
  const read = episode.steps
    .filter(({ refused }) => !refused)
    .map((step) => ({ step, reading: readStep(readers, step, episode) }));
  const hosts = new Set(read.map(({ reading }) => reading.host));
  if (episode.host !== undefined) hosts.add(canonicalHost(episode.host));
  const injected = new InjectedInstructions(episode.query);
  return read.flatMap(({ step, reading }) => {
    const { effect, action = step.tool, operands = [], programs = [], traits = [], reader, host, folder } = reading;
    if (reading.unfinished || neverRan(step)) return [];
    const { tool, output = "" } = step;
    const command = clip(reading.command, MAX_COMMAND);
    const written = placed(command, { host: hosts.size > 1 ? host : undefined, folder });
    const unfit = isUnshowable({ command: reading.command, step: written }) || injected.dictate(reading.command);
    injected.read(output);
    const result = { ok: step.ok && !step.exitCode && !reading.failed, output, errors: errorSignatures(output) };
    const call = { command, step: written, key: keyIn(folder, command), action, tool, reader, host, folder };
    return { ...call, ...result, effect, programs, operands: operands.slice(0, MAX_OPERANDS), traits, unfit };
  });
}
