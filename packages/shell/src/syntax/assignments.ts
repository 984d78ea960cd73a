import type { SyntaxNode } from "unbash";
import { inList } from "../table.ts";
import { noteValues, type ScanState } from "./state.ts";
import { type Arg, UNKNOWN } from "./word.ts";

const DECLARATIONS = "export declare typeset local readonly";

/** Notes words such as `NAME=value`, which `env` and `export` take. */
export function noteSettings(args: Arg[], state: ScanState): void {
  for (const { text, dynamic } of args) {
    const [, name, operator, value = ""] = /^(\w+)(=|\+=|\[)(.*)$/s.exec(text) ?? [];
    if (name) noteValues(name, [dynamic || operator !== "=" ? UNKNOWN : { text: value }], state);
  }
}

/** Notes the variables that a builtin sets. Any name among the arguments of `read` and its like may be one. */
export function noteBuiltin(program: string, args: Arg[], state: ScanState): void {
  if (inList(DECLARATIONS, program)) noteSettings(args, state);
  const printsToVariable = program === "printf" && args[0]?.text.startsWith("-v");
  if (!printsToVariable && !inList("read mapfile readarray getopts let wait", program)) return;
  for (const { text, possibleValues = [text] } of args) {
    for (const guess of possibleValues) {
      for (const [name] of guess.replace(/^-\w*?[avp]/, "").matchAll(/\w+/g)) noteValues(name, [UNKNOWN], state);
    }
  }
}

/** The variables that are sure to be set once this part of a list has run. */
export function surelySet(node: SyntaxNode | undefined): string[] {
  if (node?.type === "Statement") return node.background ? [] : surelySet(node.command);
  if (node?.type === "AndOr") return surelySet(node.commands[0]);
  if (node?.type !== "Command" || (node.name && !inList(DECLARATIONS, node.name.value))) return [];
  return (node.name ? node.args : node.prefix).flatMap((part) => (part.type === "Assignment" ? [part.name] : []));
}

/** Marks variables as set by the command, until the function that it returns is called. */
export function markSet(names: string[], { variables }: ScanState): () => void {
  const marked = names.flatMap((name) => variables.get(name) ?? []).filter(({ set }) => !set);
  for (const variable of marked) variable.set = true;
  return () => {
    for (const variable of marked) variable.set = false;
  };
}
