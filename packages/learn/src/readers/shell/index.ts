import type { Episode, Step } from "@evolver/core";
import { ACTIVATION, errorSignatures, isKnownProgram, storedSteps } from "@evolver/memory/text";
import { actionOf, readCommand } from "@evolver/shell";
import type { StepReader } from "../../api/reader.ts";
import { traitsOf } from "../traits.ts";
import { commandLine } from "./argv.ts";
import { namesOnlyWhatRan } from "./check-note.ts";
import { describeHost, missingIn } from "./describe-host.ts";

/** The arguments by which shell tools are told where to run. */
const HOST_ARGUMENTS = /^host(?:_?name)?$/i;
const FOLDER_ARGUMENTS = /^(?:cwd|chdir|work(?:ing)?[_-]?dir(?:ectory)?|dir(?:ectory|_?path)?|folder)$/i;
/** Output of a step that did not run to its end. */
const INTERRUPTED = /\b(?:interrupted|aborted|cancell?ed|connection (?:was )?(?:lost|closed|dropped))\b/i;
/** A program with such a name does a job, and is not a check. */
const DOING = /start|run|deploy|backup|build|install|migrat|sync|rotate|fix|clean|export|import|job|make/i;
/** A sentence that an agent sent to the shell by mistake. */
const PROSE = /^[A-Z][a-z']*[,.!]? [a-z]/;

export const shellReader: StepReader = {
  name: "shell",
  read(step, episode) {
    const command = shellCommandOf(step);
    if (command === undefined) return undefined;
    const output = step.output ?? "";
    const { programs, invocations } = readCommand(command);
    const action = actionOf(command) || "unknown";
    const effect = storedSteps.changes(command) ? "change" : "look";
    const args = invocations.flatMap(({ args }) => args.map((arg) => arg.replace(/^--[\w-]+=/, "")));
    const folder = argument(step, FOLDER_ARGUMENTS);
    const bare = invocations.every(({ args }) => args.length <= 1 && !ACTIVATION.test(args.join("")));
    const mayCheck =
      effect === "change" && programs.length === 1 && bare && !DOING.test(command) && !programs.some(isKnownProgram);
    return {
      command,
      effect,
      action,
      programs,
      operands: [...new Set(args.filter((arg) => arg !== "" && !arg.startsWith("-")))],
      traits: [...traitsOf(command, action, output), ...(mayCheck ? (["may-be-check"] as const) : [])],
      host: argument(step, HOST_ARGUMENTS),
      folder: folder === "." || folder === "./" ? undefined : folder,
      failed: hidesFailure(command, programs, output),
      unfinished: command === "" || (!step.ok && (PROSE.test(command) || wasCutShort(step, episode))),
    };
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
