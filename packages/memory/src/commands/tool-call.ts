import { DESTROYING_WORD, FILE_ARGUMENT, REPORTING_NAME } from "./patterns.ts";
import { placed, splitHost } from "./place.ts";
import type { CommandReader } from "./reader.ts";
import { shellCommands } from "./shell.ts";

/** A call of a tool that is no shell, as a lesson stores it: the tool's name, then its arguments as JSON. */
export function toolCall(tool: string, input: object): string {
  return `${tool} ${JSON.stringify(input)}`;
}

export function isToolCall(command: string): boolean {
  return /^[\w.:-]+ \{(?:"|\}$)/.test(command);
}

/** Whether a stored step is a call of which only the tool and the names of its arguments were kept. */
export function lacksValues(step: string): boolean {
  return isToolCall(splitHost(step).command) && step.includes("{{");
}

/** Whether a stored step changes a file, and was summed up by that file. Any two edits of it then look the same. */
export function isSummedUpEdit(step: string): boolean {
  const { command } = splitHost(step);
  return (
    isToolCall(command) &&
    toolCalls.changes(command) &&
    Object.keys(argumentsIn(command.slice(nameOf(command).length))).some((name) => FILE_ARGUMENT.test(name))
  );
}

const nameOf = (call: string): string => call.split(" ", 1).join("");

const wordsOf = (call: string): string => nameOf(call).replace(/(?<=[a-z])(?=[A-Z])/g, "_");

/**
 * A stored step with a slot for each argument of a tool that is no shell, since any may be someone's personal data.
 * A call on a file is summed up by that file.
 */
export function withoutValues(step: string): string {
  const { host, command } = splitHost(step);
  if (!isToolCall(command)) return step;
  const tool = nameOf(command);
  const given = Object.entries(argumentsIn(command.slice(tool.length)));
  const file = given.find(([name, value]) => FILE_ARGUMENT.test(name) && typeof value === "string");
  const slots = given.map(([name]) => [
    name,
    `{{${name
      .replace(/\W/g, "_")
      .replace(/^(?=\d|$)/, "_")
      .slice(0, 40)}}}`,
  ]);
  const onFile = file !== undefined && /file|edit|write|read|patch|view/i.test(tool);
  return placed(toolCall(tool, Object.fromEntries(onFile ? [file] : slots)), { host });
}

function argumentsIn(json: string): object {
  try {
    return JSON.parse(json);
  } catch {
    // A call that was too long to keep whole.
    return { arguments: "" };
  }
}

export const toolCalls: CommandReader = {
  key: (call) => call,
  parts: (call) => [call],
  action: nameOf,
  changes: (call) => !REPORTING_NAME.test(wordsOf(call)),
  destroys: (call) => DESTROYING_WORD.test(wordsOf(call)),
  // Any of its arguments may be a shell command.
  isForbidden: (call) =>
    [...call.matchAll(/"((?:[^"\\]|\\.){8,})"/g)].some(([, text = ""]) =>
      shellCommands.isForbidden(text.replaceAll("\\n", "\n")),
    ),
};
