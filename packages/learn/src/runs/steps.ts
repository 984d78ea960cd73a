import { canonicalHost, type Episode, type Step } from "@evolver/core";
import { commandLine } from "./argv.ts";
import { toolCall } from "./effect.ts";
import { FOLDER_ARGUMENTS, HOST_ARGUMENTS, NOT_CONNECTED } from "./signs.ts";

/** A failure to connect is all that such a step prints. */
const LINES_OF_A_FAULT = 3;
const SSH_FAILED = 255;

export function commandOf(step: Step): string {
  return shellCommandOf(step) ?? toolCall(step.tool, step.input);
}

/** Tools take a command as text, or as a list of arguments. */
export function shellCommandOf({ input }: Step): string | undefined {
  const given = input.command ?? input.cmd;
  if (typeof given === "string") return given.trim();
  if (!Array.isArray(given) || !given.every((word) => typeof word === "string")) return undefined;
  return commandLine(given).trim();
}

export function hostOf(step: Step, episode: Episode): string | undefined {
  const host = step.host ?? shellArgument(step, HOST_ARGUMENTS) ?? episode.host;
  return host === undefined ? undefined : canonicalHost(host);
}

/** The folder that a shell tool was told to run its command in. */
export function folderOf(step: Step): string | undefined {
  const folder = shellArgument(step, FOLDER_ARGUMENTS);
  return folder === "." || folder === "./" ? undefined : folder;
}

/** The arguments of any other tool are part of its command already. */
function shellArgument(step: Step, names: RegExp): string | undefined {
  if (shellCommandOf(step) === undefined) return undefined;
  const value = Object.entries(step.input).find(([name, given]) => names.test(name) && given)?.[1];
  return (typeof value === "string" && value.trim()) || undefined;
}

/** Whether the call never reached its host, by the recorder's word or by what SSH said. */
export function neverRan(step: Step): boolean {
  if (step.notRun) return true;
  if (step.ok || (step.exitCode ?? SSH_FAILED) !== SSH_FAILED) return false;
  return NOT_CONNECTED.test((step.output ?? "").trim().split("\n", LINES_OF_A_FAULT).join("\n"));
}
