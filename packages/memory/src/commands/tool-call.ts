import { REPORTING_NAME } from "./patterns.ts";
import type { CommandReader } from "./reader.ts";
import { shellCommands } from "./shell.ts";

/** A call of a tool that is no shell, as a lesson stores it: the tool's name, then its arguments as JSON. */
export function toolCall(tool: string, input: object): string {
  return `${tool} ${JSON.stringify(input)}`;
}

export function isToolCall(command: string): boolean {
  return /^[\w.:-]+ \{(?:"|\}$)/.test(command);
}

const nameOf = (call: string): string => call.split(" ", 1).join("");

export const toolCalls: CommandReader = {
  key: (call) => call,
  parts: (call) => [call],
  action: nameOf,
  changes: (call) => !REPORTING_NAME.test(nameOf(call).replace(/(?<=[a-z])(?=[A-Z])/g, "_")),
  // Any of its arguments may be a shell command.
  isForbidden: (call) =>
    [...call.matchAll(/"((?:[^"\\]|\\.){8,})"/g)].some(([, text = ""]) =>
      shellCommands.isForbidden(text.replaceAll("\\n", "\n")),
    ),
};
