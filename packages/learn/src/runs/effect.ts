import { placed, splitHost } from "@evolver/memory/internal";
import { canonicalCommand, rateCommand, readCommand, splitCommand } from "@evolver/shell";
import { ACTING_FLAG, ACTIVATION, READERS, REPORTING_ARGUMENT, REPORTING_NAME } from "./signs.ts";

/** A call of another tool, as `toolCall` writes it. */
const TOOL_CALL = /^[\w.:-]+ \{(?:"|\}$)/;

export function toolCall(tool: string, input: object): string {
  return `${tool} ${JSON.stringify(input)}`;
}

function isToolCall(command: string): boolean {
  return TOOL_CALL.test(command);
}

/** Another tool's arguments may be commands, too. */
export function isForbidden(step: string): boolean {
  const { command } = splitHost(step);
  const texts = isToolCall(command)
    ? [...command.matchAll(/"((?:[^"\\]|\\.){8,})"/g)].map(([, text = ""]) => text.replaceAll("\\n", "\n"))
    : [command];
  return texts.some((text) => rateCommand(text).risk === "forbidden");
}

export function keyOf(step: string): string {
  const { host, command } = splitHost(step);
  return placed(isToolCall(command) ? command : canonicalCommand(command), { host });
}

/** Within one run, a command with `sudo` is another call than the same without: often one fails and one works. */
export function callKey(command: string): string {
  return /(?:^|[\s;&|(])sudo\s/.test(command) ? `${keyOf(command)} # sudo` : keyOf(command);
}

/** A call's key, told apart from the same call in another folder. */
export function keyIn(folder: string | undefined, command: string): string {
  return folder === undefined ? callKey(command) : `${callKey(command)} # in ${folder}`;
}

export function partsOf(step: string): string[] {
  const { host, command } = splitHost(step);
  return (isToolCall(command) ? [command] : splitCommand(command)).map((part) => placed(part, { host }));
}

/**
 * Whether a command is meant to change something. The gate must assume the worst of what it does not know.
 * Learning need not, or every `appctl status` would be taken for a fix.
 */
export function changes(step: string): boolean {
  const { command } = splitHost(step);
  if (isToolCall(command)) {
    const [name = ""] = command.split(" ", 1);
    return !REPORTING_NAME.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, "_"));
  }
  const { risk, actions } = rateCommand(command);
  if (risk === "read") return false;
  const { invocations } = readCommand(command);
  const reports = (action: string): boolean => {
    const calls = invocations.filter(({ program }) => action === program || action.startsWith(`${program} `));
    return !action.includes(">") && calls.length > 0 && calls.every(onlyReports);
  };
  return !actions.every(reports);
}

function onlyReports({ program, args }: { program: string; args: string[] }): boolean {
  if (READERS.has(program)) return true;
  if (args.some((arg) => ACTING_FLAG.test(arg))) return false;
  const [first = ""] = args;
  if (/^(?:ba)?sh$|^python3?$|^node$/.test(program)) return REPORTING_NAME.test(first.split("/").at(-1) ?? "");
  const reports = REPORTING_NAME.test(program) || args.slice(0, 2).some((arg) => REPORTING_ARGUMENT.test(arg));
  // In `apt-get` and `mkdir test` those words mean something else.
  return reports && !ACTIVATION.test(first) && !isKnownProgram(program);
}

/** To the gate, asking a program that it knows for help is a read. */
export function isKnownProgram(program: string): boolean {
  return rateCommand(`${program} --help`).risk === "read";
}
