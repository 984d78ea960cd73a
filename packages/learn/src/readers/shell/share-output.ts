// A call has one output for all of its statements. This gives each statement the lines that are surely its own, and
// the stretch of output that they lie in.

import escapeStringRegexp from "escape-string-regexp";
import { missingIn } from "./describe-host.ts";
import { QUIET, REPORTS_FAILURE, UNKNOWN_SERVICE } from "./patterns.ts";
import type { ShellReading } from "./read-statement.ts";

export interface SharedOutput {
  own: string;
  nearby: string;
  /** The lines of `own` in which the program speaks of itself: `rm: cannot remove …`. */
  complaints: string;
  /** What an `echo $?` after it printed. */
  exitCode?: number;
}

/** Pure. One entry for each statement. */
export function shareOutput(statements: ShellReading[], output: string): SharedOutput[] {
  const lines = output.split("\n");
  const speakers = lines.map((line) => speakerOf(line, statements));
  const shared = statements.map((statement): SharedOutput => {
    const complaints = lines.filter((_, at) => speakers[at] === statement).join("\n");
    return { own: complaints, nearby: complaints, complaints };
  });

  let [first, from] = [0, 0];
  function close(last: number, to: number): void {
    const stretch = lines.slice(from, to);
    const [nearby, unclaimed] = [stretch.join("\n"), stretch.filter((_, at) => !speakers[from + at])];
    const printing = statements.slice(first, last).filter((statement) => !isQuiet(statement));
    for (const statement of printing) {
      const entry = shared[statements.indexOf(statement)] as SharedOutput;
      const own = printing.length === 1 ? unclaimed : reportOf(statement, printing, unclaimed);
      Object.assign(entry, { own: [...own, entry.complaints].join("\n").trim(), nearby });
    }
  }
  for (const [i, statement] of statements.entries()) {
    const marker = markerOf(statement);
    const at = marker ? lines.findIndex((line, index) => index >= from && marker.test(line)) : -1;
    if (at < 0) continue;
    close(i, at);
    const code = marker?.exec(lines[at] ?? "")?.[1];
    if (code !== undefined && shared[i - 1]) (shared[i - 1] as SharedOutput).exitCode = Number(code);
    [first, from] = [i + 1, at + 1];
  }
  close(statements.length, lines.length);
  return shared;
}

function isQuiet({ programs, traits, command }: ShellReading): boolean {
  const verbose = /\s-[a-z]*v/.test(command);
  return (
    traits.includes("idle") || /^grep -\w*q/.test(command) || (!verbose && programs.every((name) => QUIET.has(name)))
  );
}

/** The line that an `echo` of fixed words prints, such as `---` or `rc=$?`. */
function markerOf({ command, traits }: ShellReading): RegExp | undefined {
  const text = traits.includes("idle") && /^echo +([^|<>\n\\]+)$/.exec(command)?.[1]?.replace(/['"]/g, "");
  return text ? new RegExp(`^${text.split("$?").map(escapeStringRegexp).join("(\\d+)")}\\s*$`) : undefined;
}

/** The statement that an error line is from, when it names one program or one service, and only one fits. */
function speakerOf(line: string, statements: ShellReading[]): ShellReading | undefined {
  const names = [...missingIn(line), /^(?:[\w./-]*\/)?([\w.+-]+): /.exec(line)?.[1]];
  const namesTarget = ({ operands }: ShellReading): boolean =>
    operands.some((operand) => operand.length > 1 && line.includes(operand));
  const fitting = statements.filter((statement) =>
    REPORTS_FAILURE.test(line)
      ? statement.effect === "change" && namesTarget(statement)
      : UNKNOWN_SERVICE.test(line)
        ? statement.verb !== undefined && namesTarget(statement)
        : statement.programs.some((program) => names.includes(program)),
  );
  const named = fitting.length > 1 ? fitting.filter(namesTarget) : fitting;
  return named.length === 1 ? named[0] : undefined;
}

/** A tool that is asked about a service answers in lines that begin with its name: `mailer is running`. */
function reportOf(statement: ShellReading, printing: ShellReading[], lines: string[]): string[] {
  const [name, ...others] = statement.operands;
  if (statement.verb === undefined || name === undefined || others.length > 0) return [];
  const opens = new RegExp(`^${escapeStringRegexp(name)}:? [A-Za-z]`);
  const asking = printing.filter(
    ({ programs, operands }) => programs[0] === statement.programs[0] && operands.includes(name),
  );
  const blocks: string[][] = [];
  for (const [at, line] of lines.entries()) {
    if (!opens.test(line)) continue;
    if (opens.test(lines[at - 1] ?? "")) blocks.at(-1)?.push(line);
    else blocks.push([line]);
  }
  if (blocks.length === asking.length) return blocks[asking.indexOf(statement)] ?? [];
  return blocks.length === 1 && asking.at(-1) === statement ? (blocks[0] ?? []).slice(-1) : [];
}
