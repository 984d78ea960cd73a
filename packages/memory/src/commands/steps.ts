import { REFRESH, SETTING } from "./patterns.ts";
import { placed, splitHost, unplaced } from "./place.ts";
import type { CommandReader } from "./reader.ts";
import { shellCommands } from "./shell.ts";
import { isToolCall, toolCalls } from "./tool-call.ts";
import { mask, type Volatile } from "./volatile.ts";

function read(step: string): { reader: CommandReader; command: string; host?: string } {
  const { host, command } = splitHost(step);
  return { reader: isToolCall(command) ? toolCalls : shellCommands, command, host };
}

/** Reads a stored step of any tool. The host that a step names stays on its key and on each of its parts. */
export const storedSteps: CommandReader & {
  /** Like `key`, but a command with `sudo` differs from the same without: often one fails and the other works. */
  callKey(step: string): string;
} = {
  key(step) {
    const { reader, command, host } = read(step);
    return placed(reader.key(command), { host });
  },
  callKey: (step) => storedSteps.key(step) + (/(?:^|[\s;&|(])sudo\s/.test(step) ? " # sudo" : ""),
  parts(step) {
    const { reader, command, host } = read(step);
    return reader.parts(command).map((part) => placed(part, { host }));
  },
  action(step) {
    const { reader, command } = read(unplaced(step));
    return reader.action(command);
  },
  changes(step) {
    const { reader, command } = read(step);
    return reader.changes(command);
  },
  destroys(step) {
    const { reader, command } = read(step);
    return reader.destroys(command);
  },
  isForbidden(step) {
    const { reader, command } = read(step);
    return reader.isForbidden(command);
  },
};

/**
 * The steps that identify a fix, each in one spelling. A check that is chained to the fix is left out. In a fix with a
 * value that will differ, such as a process id, the lookups stay: only they show what it was aimed at.
 */
export function essenceOf(commands: string[], volatile: Volatile): string[] {
  const parts = commands.flatMap(storedSteps.parts);
  const needed =
    volatile.length > 0 || parts.length < 2 || !parts.some(storedSteps.changes)
      ? parts
      : parts.filter((part) => SETTING.test(splitHost(part).command) || storedSteps.changes(part));
  const steps = needed.map((part) => mask(storedSteps.key(part), volatile));
  return steps.filter((step, i) => i === steps.length - 1 || !REFRESH.test(step));
}
