import { memoised } from "@evolver/core";
import { actionOf, canonicalCommand, rateCommand, readCommand, splitCommand } from "@evolver/shell";
import {
  ACTING_FLAG,
  ACTIVATION,
  DESTROYING_REASON,
  DESTROYING_WORD,
  READERS,
  REPORTING_ARGUMENT,
  REPORTING_NAME,
} from "./patterns.ts";
import type { CommandReader } from "./reader.ts";

const rated = memoised((command) => rateCommand(command, { codes: true }));

export const shellCommands: CommandReader = {
  key: memoised(canonicalCommand),
  parts: splitCommand,
  action: memoised(actionOf),
  isForbidden: (command) => rated(command).risk === "forbidden",
  destroys(command) {
    const { risk, reasonCodes = [] } = rated(command);
    return (
      risk !== "read" &&
      (DESTROYING_WORD.test(command) || reasonCodes.some(({ code = "" }) => DESTROYING_REASON.test(code)))
    );
  },

  // The risk gate must assume the worst of a program that it does not know. Learning need not: it would take every
  // `appctl status` for a fix.
  changes(command) {
    const { risk, actions } = rated(command);
    if (risk === "read") return false;
    const { invocations } = readCommand(command);
    const reports = (action: string): boolean => {
      const calls = invocations.filter(({ program }) => action === program || action.startsWith(`${program} `));
      return !action.includes(">") && calls.length > 0 && calls.every(onlyReports);
    };
    return !actions.every(reports);
  },
};

function onlyReports({ program, args }: { program: string; args: string[] }): boolean {
  if (READERS.has(program)) return true;
  if (args.some((arg) => ACTING_FLAG.test(arg))) return false;
  const [first = ""] = args;
  if (/^(?:ba)?sh$|^python3?$|^node$/.test(program)) return REPORTING_NAME.test(first.split("/").at(-1) ?? "");
  const reports = REPORTING_NAME.test(program) || args.slice(0, 2).some((arg) => REPORTING_ARGUMENT.test(arg));
  // In `apt-get` and `mkdir test` those words mean something else.
  return reports && !ACTIVATION.test(first) && !isKnownProgram(program);
}

/** Whether the risk gate knows the program. It rates `--help` as a read only for those that it knows. */
export function isKnownProgram(program: string): boolean {
  return rated(`${program} --help`).risk === "read";
}
