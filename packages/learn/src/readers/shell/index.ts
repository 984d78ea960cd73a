import type { Episode, Step } from "@evolver/core";
import { errorSignatures, isKnownProgram } from "@evolver/memory/text";
import { rateCommand, readCommand } from "@evolver/shell";
import type { StepReader, StepReading } from "../../api/reader.ts";
import { commandLine } from "./argv.ts";
import { namesOnlyWhatRan } from "./check-note.ts";
import { describeHost, missingIn } from "./describe-host.ts";
import { FOLDER_ARGUMENTS, HOST_ARGUMENTS, INTERRUPTED, PROSE, SHELL_TOOL } from "./patterns.ts";
import { readStatement } from "./read-statement.ts";
import { splitCall } from "./split-call.ts";

export const shellReader: StepReader = {
  name: "shell",
  read(step, episode) {
    const command = shellCommandOf(step);
    if (command === undefined || !isShell(step, command)) return undefined;
    const output = step.output ?? "";
    const whole = readStatement(command, output);
    const folder = argument(step, FOLDER_ARGUMENTS);
    const reading = {
      ...whole,
      ...splitCall(command, step, episode.steps.length),
      host: argument(step, HOST_ARGUMENTS),
      folder: folder === "." || folder === "./" ? undefined : folder,
      failed: hidesFailure(command, whole.programs, output),
      unfinished: command === "" || (!step.ok && (PROSE.test(command) || wasCutShort(step, episode))),
    };
    return step.effect === undefined ? reading : withEffect(reading, step.effect);
  },
  describeHost,
  allowsNote: namesOnlyWhatRan,
};

/** Tools take a command as text, or as a list of arguments. */
export function shellCommandOf({ input }: Step): string | undefined {
  const given = input.command ?? input.cmd;
  if (typeof given === "string") return given.trim();
  if (!Array.isArray(given) || !given.every((word) => typeof word === "string")) return undefined;
  return commandLine(given).trim();
}

/** Editors, browsers and database clients have an argument named `command` too. A shell says so, or acts like one. */
function isShell({ tool, exitCode }: Step, command: string): boolean {
  const name = tool.replace(/(?<=[a-z])(?=[A-Z])|[\W_]+/g, " ").toLowerCase();
  if (SHELL_TOOL.test(name)) return true;
  const isWord = /^\w+$/.test(command);
  const isProgram = /^[.~]?\//.test(command) || readCommand(command).programs.some(isKnownProgram);
  return /\b(?:edit|editor)\b/.test(name)
    ? false
    : isWord
      ? isProgram && exitCode !== undefined
      : isProgram || exitCode !== undefined;
}

/** The caller's word on the call holds. Of a call that changed something, what only reads is still a look. */
function withEffect(reading: StepReading, given: NonNullable<Step["effect"]>): StepReading {
  const effect = given === "read" ? "look" : "change";
  if (reading.effect === effect) return reading;
  const statements = reading.statements?.map((statement): typeof statement =>
    effect === "look" || rateCommand(statement.command).risk !== "read" ? { ...statement, effect } : statement,
  );
  return {
    ...reading,
    effect,
    statements: statements?.some((each) => each.effect === effect) ? statements : undefined,
  };
}

function argument({ input }: Step, names: RegExp): string | undefined {
  const value = Object.entries(input).find(([name, given]) => names.test(name) && given)?.[1];
  return (typeof value === "string" && value.trim()) || undefined;
}

/** A pipe or `|| true` hides a failure from the exit code. */
function hidesFailure(command: string, programs: string[], output: string): boolean {
  if (!command.includes("|")) return false;
  const excused = /\|\| *(?:true|:)$/.test(command) && errorSignatures(output).length > 0;
  return excused || missingIn(output).some((name) => programs.includes(name));
}

/** If other steps have exit codes, a failed step without one was interrupted. A timeout still counts as a failure. */
function wasCutShort({ exitCode, output = "" }: Step, { steps }: Episode): boolean {
  if (exitCode !== undefined || /timed out/i.test(output)) return false;
  return INTERRUPTED.test(output) || steps.some((step) => step.exitCode !== undefined);
}
