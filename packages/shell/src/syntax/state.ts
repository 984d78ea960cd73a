import { posix } from "node:path";
import type { Redirection } from "unbash";
import { noteValues } from "./assignments.ts";
import { type Arg, argsOf, MAX_GUESSES, MAX_PATH, type Variables } from "./word.ts";

export interface Call {
  name: Arg;
  /** The base name. */
  program: string;
  /** Less any command that it runs, which is a call of its own. */
  args: Arg[];
  /** The command that it runs was read. */
  wraps: boolean;
  /** It only passes a command on, as `sudo` does. */
  hidden: boolean;
  /** Where an earlier `cd` went. */
  cwd?: string;
  /** What a pipe or a redirection puts on its standard input. */
  input?: Arg;
}

export interface FileUse {
  path: Arg;
  operator: string;
  /** The command that is redirected. */
  by?: Pick<Call, "program" | "args">;
  cwd?: string;
}

/** All that a command would do, in source order, whichever branches run. */
export interface Scan {
  calls: Call[];
  files: FileUse[];
  /** The variables that it sets, as `NAME=value`. */
  assigned: string[];
  /** For each variable that it sets in any way, all the values that it gives it. */
  values: Map<string, Arg[]>;
  /** The names of the variables that it expands. */
  expanded: string[];
  /** Every word, wherever it stands. */
  mentions: string[];
  /** Why it is not fully understood. */
  doubts: string[];
  forkBomb: boolean;
  /** The limit that it passed. The rest is then incomplete. */
  exceeded?: string;
}

export interface State extends Scan {
  variables: Variables;
  cwd?: string;
  work: number;
}

/** What a node or a path costs besides its characters. */
export const STEP_COST = 16;

export function assign(name: string, args: Arg[], state: State): void {
  const variable = state.variables.get(name) ?? { values: [], loose: false };
  const values = args.flatMap((arg) => arg.guesses ?? [arg.text]).filter((text) => text.length <= MAX_PATH);
  state.assigned.push(`${name}=${args.map(({ text }) => text).join(" ")}`);
  variable.values = [...variable.values, ...values].slice(-MAX_GUESSES);
  variable.loose ||= args.some(({ loose, text }) => loose !== undefined || /(^|\s)-/.test(text));
  state.variables.set(name, variable);
  noteValues(name, args, state);
  checkSubscripts(args, state);
  state.work += values.join().length;
}

export function open(redirect: Redirection, state: State, cwd: string | undefined, by?: FileUse["by"]): void {
  if (redirect.type !== "Redirect" || !redirect.target) return;
  const { operator, target } = redirect;
  if (operator.endsWith("&") && /^(\d+-?|-)$/.test(target.value)) return;
  if (target.parts?.length === 1 && target.parts[0]?.type === "ProcessSubstitution") return;
  for (const path of argsOf(target, state.variables)) {
    state.work += weigh(path, cwd);
    state.files.push({ path, operator, by, cwd });
  }
}

export function enter(cwd: string | undefined, target: string): string | undefined {
  const path = cwd === undefined || /^[/~$]/.test(target) ? target : posix.join(cwd, target);
  return target === "-" || path.length > MAX_PATH ? undefined : path;
}

/** Rating an argument costs this much, since each guess is tried as a path, from the current folder too. */
export function weigh({ text, guesses = [] }: Arg, cwd = ""): number {
  return [text, ...guesses].reduce((sum, each) => sum + STEP_COST + each.length + cwd.length, 0);
}

/** Bash runs a substitution inside an array subscript even when it was quoted, once arithmetic meets it. */
export function checkSubscripts(args: Arg[], state: State): void {
  if (args.some(({ text }) => /\w\[[^[\]]*(\$\(|`)/.test(text)))
    state.doubts.push("hides a command in an array subscript");
}
