import { memoised } from "@evolver/core";
import { type ParsedScript, parse } from "unbash";
import { exceededSizeLimit } from "./limits.ts";
import { scan } from "./scan.ts";

export interface Invocation {
  /** The base name: `/usr/bin/df` is `df`. */
  program: string;
  /** Without quotes. Expansions stay as they were written. */
  args: string[];
}

export interface CommandReading {
  /** False after a syntax error, past a limit, or when what runs is decided only at run time. */
  understood: boolean;
  /** Each program once, in source order. */
  programs: string[];
  invocations: Invocation[];
}

/** Finds every program that a command would run, looking through `sudo`, `xargs` and the like. Never throws. */
export function readCommand(command: string): CommandReading {
  const { calls, uncertainties, exceeded } = scan(command);
  const invocations = calls
    .filter(
      ({ transparent, name, program }) => !transparent && program !== "" && !(name.dynamic && /[$`{]/.test(program)),
    )
    .map(({ program, args }) => ({
      program,
      args: args.filter(({ text, dynamic }) => text !== "" || !dynamic).map(({ text }) => text),
    }));
  return {
    understood: uncertainties.length === 0 && exceeded === undefined,
    programs: [...new Set(invocations.map(({ program }) => program))],
    invocations,
  };
}

/** The parts of a list joined by `;`, `&&` or new lines, as written. What cannot stand alone is left together. */
export function splitCommand(command: string): string[] {
  const script = parseIfSplittable(command);
  const parts = (script?.commands ?? []).flatMap((statement) => {
    const list = statement.command;
    if (statement.background) return [`${command.slice(list.pos, list.end)} &`];
    const nodes = list.type === "AndOr" && !list.operators.includes("||") ? list.commands : [list];
    return nodes.map(({ pos, end }) => command.slice(pos, end));
  });
  return parts.length > 1 ? parts : [command];
}

/**
 * Parses a command, or gives undefined if it is invalid, too large or has a here-document. A here-document's body lies
 * outside its command's source range, so the text could not be split by those ranges.
 */
export const parseIfSplittable = memoised((command: string): ParsedScript | undefined => {
  if (/(?<!<)<<(?!<)/.test(command) && command.includes("\n")) return undefined;
  if (exceededSizeLimit(command)) return undefined;
  try {
    const script = parse(command);
    return script.errors?.length ? undefined : script;
  } catch {
    return undefined;
  }
});
