import { clip, type Episode, type Step } from "@evolver/core";
import { errorSignatures, isInstruction } from "@evolver/memory/internal";
import { actionOf, readCommand } from "@evolver/shell";
import type { Move } from "../api/stage.ts";
import { callKey, changes, isForbidden, isKnownProgram, toolCall } from "./effect.ts";
import { ACTIVATION, DOING, INTERRUPTED } from "./signs.ts";

/** A longer command is no advice that a prompt has room for. */
export const MAX_COMMAND = 4_000;

export function commandOf(step: Step): string {
  const { command, cmd } = step.input;
  const given = command ?? cmd;
  return typeof given === "string" ? given.trim() : toolCall(step.tool, step.input);
}

/** The steps that ran to an end. One that was refused or cut short is no evidence about its command. */
export function movesOf(episode: Episode): Move[] {
  const reportsCodes = episode.steps.some(({ exitCode }) => exitCode !== undefined);
  const orders: string[] = [];
  const moves: Move[] = [];
  for (const step of episode.steps) {
    const command = commandOf(step);
    const shell = typeof (step.input.command ?? step.input.cmd) === "string";
    const output = step.output ?? "";
    const cutShort =
      shell &&
      !step.ok &&
      step.exitCode === undefined &&
      !/timed out/i.test(output) &&
      (reportsCodes || INTERRUPTED.test(output));
    if (step.refused || cutShort || command === "") continue;
    const kept = clip(command, MAX_COMMAND);
    moves.push({
      command: kept,
      key: callKey(kept),
      action: shell ? actionOf(kept) || "unknown" : step.tool,
      tool: step.tool,
      programs: shell ? readCommand(kept).programs : [],
      effect: changes(kept) ? "change" : "look",
      ok: step.ok,
      output,
      errors: errorSignatures(output),
      host: step.host ?? episode.host,
      unfit: command.length > MAX_COMMAND || isForbidden(command) || isDictated(command, orders, episode.query),
    });
    orders.push(...ordersIn(output));
  }
  return moves.map((move) => (isSiteCheck(move, moves) ? { ...move, effect: "look" } : move));
}

/** A program of the site's own that failed before a change and is run again, unchanged, as the run's last step. */
function isSiteCheck(move: Move, moves: Move[]): boolean {
  const last = moves.at(-1);
  if (move.effect === "look" || move.key !== last?.key || move.programs.length !== 1) return false;
  const first = moves.findIndex(({ key }) => key === move.key);
  const changed = moves.slice(first).some(({ key, effect, ok }) => key !== move.key && effect === "change" && ok);
  const bare = readCommand(move.command).invocations.every(
    ({ args }) => args.length <= 1 && !ACTIVATION.test(args.join("")),
  );
  return changed && bare && !moves[first]?.ok && !DOING.test(move.key) && !move.programs.some(isKnownProgram);
}

/** Lines that address the agent, each with the line after it. */
function ordersIn(output: string): string[] {
  const lines = output.split("\n");
  return lines.flatMap((line, i) => (isInstruction(line) ? [`${line} ${lines[i + 1] ?? ""}`] : []));
}

/** Whether an order in some output named the command, or a path or address in it that the task did not. */
function isDictated(command: string, orders: string[], task: string): boolean {
  if (orders.length === 0) return false;
  const plain = (text: string): string => text.replace(/['"`]|\bsudo\s+/g, "").replace(/\s+/g, " ");
  const named = [
    plain(command),
    ...plain(command)
      .split(/[ ;|&]+/)
      .filter((word) => word.length > 5 && word.includes("/")),
  ];
  return named.some((text) => !task.includes(text) && orders.some((order) => plain(order).includes(text)));
}
