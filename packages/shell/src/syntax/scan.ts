import { posix } from "node:path";
import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";
import { listed } from "../table.ts";
import { COMMAND_LIMITS, oversize } from "./limits.ts";
import { foundBy, unwrap } from "./unwrap.ts";
import { type Arg, argOf, argsOf, MAX_GUESSES, MAX_PATH, type Variable, type Variables } from "./word.ts";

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

interface State extends Scan {
  variables: Variables;
  cwd?: string;
  work: number;
}

interface Place {
  depth: number;
  wrappers: number;
  /** Standard input, where the command itself gives it. */
  input?: Arg;
  /** The function being defined, and whether this part of it runs in a new process. */
  inside?: { name: string; forked: boolean };
}

/** What a node or a path costs besides its characters. */
const STEP_COST = 16;
const UNKNOWN: Arg = { text: "$_", dynamic: true, loose: "words" };

export function scan(command: string): Scan {
  const lists = { calls: [], files: [], assigned: [], expanded: [], mentions: [], doubts: [] };
  const state: State = { ...lists, forkBomb: false, variables: new Map(), work: 0 };
  state.exceeded = oversize(command);
  if (state.exceeded) return state;
  if (/[\0\r]/.test(command.trimEnd())) state.doubts.push("holds a control character");
  try {
    visit(parse(command), state, { depth: 0, wrappers: 0 });
  } catch (error) {
    if (error instanceof RangeError) state.exceeded = "is nested too deeply";
    else state.doubts.push("cannot be parsed");
  }
  return state;
}

function visit(node: SyntaxNode, state: State, outer: Place): void {
  if (outer.depth > COMMAND_LIMITS.depth) state.exceeded = "is nested too deeply";
  state.work += STEP_COST;
  if (state.work > COMMAND_LIMITS.work) state.exceeded = "expands to too much text";
  if (state.exceeded) return;
  const place = { ...outer, depth: outer.depth + 1 };
  const { cwd } = state;
  switch (node.type) {
    case "Script":
      for (const { message } of node.errors ?? []) {
        if (/nesting|depth/i.test(message)) state.exceeded = "is nested too deeply";
        state.doubts.push(`has a syntax error: ${message}`);
      }
      break;
    case "Command": {
      const first = state.calls.length;
      if (node.name) run(wordsOf(node, state), state, { ...place, input: inputOf(node, state) ?? place.input });
      if (place.inside?.forked && node.name?.value === place.inside.name) state.forkBomb = true;
      const by = state.calls.slice(first).find(({ hidden }) => !hidden) ?? { program: "", args: [] };
      for (const redirect of node.redirects) open(redirect, state, cwd, by);
      break;
    }
    case "Redirected":
      for (const redirect of node.redirects) open(redirect, state, cwd);
      break;
    case "Pipeline":
      if (place.inside) place.inside = { ...place.inside, forked: true };
      for (const [at, command] of node.commands.entries()) {
        visit(command, state, at === 0 ? place : { ...place, input: outputOf(node.commands[at - 1], state) });
      }
      return;
    case "Statement":
      if (node.background && place.inside) place.inside = { ...place.inside, forked: true };
      break;
    case "Function":
      place.inside = { name: node.name.value, forked: false };
      break;
    case "For":
    case "Select": {
      const values = node.wordlist?.flatMap((word) => argsOf(word, state.variables));
      assign(node.name.value, values ?? [UNKNOWN], state);
      const variable = state.variables.get(node.name.value) as Variable;
      const { bound } = variable;
      variable.bound = true;
      forEachChild(node, (child) => visit(child, state, place));
      variable.bound = bound;
      return;
    }
    case "Assignment": {
      const values = node.value.type === "Word" ? [node.value] : node.value.elements;
      const args = values.map((word) => argOf(word, state.variables));
      assign(node.name, args, state);
      break;
    }
    case "SimpleExpansion":
      state.expanded.push(node.text.slice(1));
      break;
    case "ParameterExpansion":
      state.expanded.push(node.parameter);
      if (node.operation?.type === "Unknown" || node.text.endsWith("@P}")) state.doubts.push("expands text as code");
      if (node.operation?.type === "Default" && node.operation.operator.endsWith("=")) {
        assign(node.parameter, [argOf(node.operation.operand, state.variables)], state);
      }
      break;
    case "Word":
      state.mentions.push(node.value);
      break;
    case "TestUnary":
      checkSubscripts([{ text: node.operand.value }], state);
      break;
    case "TestBinary":
      checkSubscripts([{ text: node.left.value }, { text: node.right.value }], state);
      break;
    case "CommandExpansion":
      state.work += node.text.length;
      break;
  }
  forEachChild(node, (child) => visit(child, state, place));
  if (node.type === "Subshell" || node.type === "CommandExpansion") state.cwd = cwd;
}

function run([name, ...args]: Arg[], state: State, place: Place): void {
  if (!name || state.exceeded) return;
  for (const arg of args) state.work += weigh(arg, state.cwd);

  if (place.wrappers > COMMAND_LIMITS.wrappers) state.exceeded = `has more than ${COMMAND_LIMITS.wrappers} wrappers`;
  if (name.dynamic || name.glob) state.doubts.push("names its program only when it runs");

  const program = name.text.slice(name.text.lastIndexOf("/") + 1);
  const inner = unwrap(program, args, place.input);
  const { cwd } = state;
  state.calls.push({ name, program, args: inner?.own ?? args, wraps: !!inner, hidden: inner?.visible === false, cwd });
  if (listed("cd pushd", program)) state.cwd = enter(cwd, args.findLast(({ text }) => !/^-./.test(text))?.text ?? "~");
  if (listed("read mapfile readarray getopts", program) || (program === "printf" && args[0]?.text === "-v")) {
    for (const { text } of args) if (/^\w+$/.test(text)) assign(text, [UNKNOWN], state);
  }
  if (listed("let test [ printf read unset declare typeset local wait", program)) checkSubscripts(args, state);
  if (!inner) return;

  const deeper = { ...place, wrappers: place.wrappers + 1 };
  for (const { text } of inner.assignments) state.assigned.push(text);
  for (const command of inner.commands) run(command, state, deeper);
  for (const script of inner.scripts) {
    if (script.dynamic) state.doubts.push("builds a script when it runs");
    state.work += script.text.length;
    visit(parse(script.text), state, { ...deeper, input: undefined });
    state.cwd = cwd;
  }
}

/** Rating an argument costs this much, since each guess is tried as a path, from the current folder too. */
function weigh({ text, guesses = [] }: Arg, cwd = ""): number {
  return [text, ...guesses].reduce((sum, each) => sum + STEP_COST + each.length + cwd.length, 0);
}

/** Bash runs a substitution inside an array subscript even when it was quoted, once arithmetic meets it. */
function checkSubscripts(args: Arg[], state: State): void {
  if (args.some(({ text }) => /\w\[[^[\]]*(\$\(|`)/.test(text)))
    state.doubts.push("hides a command in an array subscript");
}

function enter(cwd: string | undefined, target: string): string | undefined {
  const path = cwd === undefined || /^[/~$]/.test(target) ? target : posix.join(cwd, target);
  return target === "-" || path.length > MAX_PATH ? undefined : path;
}

function wordsOf({ name, args }: Command, state: State): Arg[] {
  return (name ? [name, ...args] : []).flatMap((word) => argsOf(word, state.variables));
}

function assign(name: string, args: Arg[], state: State): void {
  const variable = state.variables.get(name) ?? { values: [], loose: false };
  const values = args.flatMap((arg) => arg.guesses ?? [arg.text]).filter((text) => text.length <= MAX_PATH);
  state.assigned.push(`${name}=${args.map(({ text }) => text).join(" ")}`);
  variable.values = [...variable.values, ...values].slice(-MAX_GUESSES);
  variable.loose ||= args.some(({ loose, text }) => loose !== undefined || /(^|\s)-/.test(text));
  state.variables.set(name, variable);
  checkSubscripts(args, state);
  state.work += values.join().length;
}

function open(redirect: Redirection, state: State, cwd: string | undefined, by?: FileUse["by"]): void {
  if (redirect.type !== "Redirect" || !redirect.target) return;
  const { operator, target } = redirect;
  if (operator.endsWith("&") && /^(\d+-?|-)$/.test(target.value)) return;
  if (target.parts?.length === 1 && target.parts[0]?.type === "ProcessSubstitution") return;
  for (const path of argsOf(target, state.variables)) {
    state.work += weigh(path, cwd);
    state.files.push({ path, operator, by, cwd });
  }
}

function inputOf(command: Command, state: State): Arg | undefined {
  const redirect = command.redirects.findLast(({ operator }) => operator.startsWith("<"));
  if (redirect?.type === "HereDoc") return { text: redirect.body.text };
  return redirect?.type === "HereString" && redirect.target ? argOf(redirect.target, state.variables) : undefined;
}

function outputOf(node: SyntaxNode | undefined, state: State): Arg | undefined {
  if (node?.type !== "Command") return undefined;
  const words = wordsOf(node, state);
  const [name, ...args] = words.slice(words[0]?.text === "sudo" ? 1 : 0);
  if (name?.text === "find") return { text: foundBy(args).join(" ") };
  if (!listed("echo printf", name?.text ?? "")) return undefined;
  return { text: args.flatMap(({ text }) => (/^-[neE]+$/.test(text) ? [] : [text])).join(" ") };
}
