import { posix } from "node:path";
import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";
import { listed } from "../table.ts";
import { COMMAND_LIMITS } from "./limits.ts";
import { type Input, unwrap } from "./unwrap.ts";
import { type Arg, argOf, argsOf, MAX_GUESSES, MAX_PATH, NAME_SOURCES, type Variables } from "./word.ts";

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
  by?: Command;
  cwd?: string;
}

/** All that a command would do, in source order, whichever branches run. */
export interface Scan {
  calls: Call[];
  files: FileUse[];
  /** The names of the variables that it sets. */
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
  input: Input;
  /** The function being defined, and whether this part of it runs in a new process. */
  inside?: { name: string; forked: boolean };
}

export function scan(command: string): Scan {
  const lists = { calls: [], files: [], assigned: [], expanded: [], mentions: [], doubts: [] };
  const state: State = { ...lists, forkBomb: false, variables: new Map(), work: 0 };
  if (command.length > COMMAND_LIMITS.length) {
    return { ...state, exceeded: `is longer than ${COMMAND_LIMITS.length} characters` };
  }
  if (/[\0\r]/.test(command.replaceAll("\r\n", ""))) state.doubts.push("holds a control character");
  try {
    visit(parse(command), state, { depth: 0, wrappers: 0, input: {} });
  } catch (error) {
    if (error instanceof RangeError) state.exceeded = "is nested too deeply";
    else state.doubts.push("cannot be parsed");
  }
  return state;
}

function visit(node: SyntaxNode, state: State, outer: Place): void {
  if (outer.depth > COMMAND_LIMITS.depth) state.exceeded = "is nested too deeply";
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
    case "Command":
      if (node.name) run(wordsOf(node, state), state, { ...place, input: inputOf(node, state) ?? place.input });
      if (place.inside?.forked && node.name?.value === place.inside.name) state.forkBomb = true;
      for (const redirect of node.redirects) open(redirect, state, cwd, node);
      break;
    case "Redirected":
      for (const redirect of node.redirects) open(redirect, state, cwd);
      break;
    case "Pipeline":
      if (place.inside) place.inside = { ...place.inside, forked: true };
      for (const [at, command] of node.commands.entries()) {
        visit(command, state, at === 0 ? place : { ...place, input: outputOf(node.commands[0], at, state) });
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
      assign(node.name.value, values ?? [{ text: "", loose: "words" }], state, true);
      break;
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
    case "SingleQuoted":
    case "AnsiCQuoted":
      // Bash runs a substitution inside an array subscript even when it was quoted, once arithmetic meets it.
      if (/^\w+\[(\$\(|`)/.test(node.value)) state.doubts.push("hides a command in an array subscript");
      break;
  }
  forEachChild(node, (child) => visit(child, state, place));
  if (node.type === "Subshell" || node.type === "CommandExpansion") state.cwd = cwd;
}

function run([name, ...args]: Arg[], state: State, place: Place): void {
  if (!name || state.exceeded) return;
  for (const { text, guesses } of args) state.work += 1 + text.length + (guesses?.join().length ?? 0);
  state.work += (state.cwd?.length ?? 0) * args.length;
  if (state.work > COMMAND_LIMITS.work) state.exceeded = "expands to too much text";
  if (place.wrappers > COMMAND_LIMITS.wrappers) state.exceeded = `has more than ${COMMAND_LIMITS.wrappers} wrappers`;
  if (name.dynamic || name.glob) state.doubts.push("names its program only when it runs");

  const program = name.text.slice(name.text.lastIndexOf("/") + 1);
  const inner = unwrap(program, args, place.input);
  const { cwd } = state;
  state.calls.push({ name, program, args: inner?.own ?? args, wraps: !!inner, hidden: inner?.visible === false, cwd });
  if (listed("cd pushd", program)) state.cwd = enter(cwd, args.findLast(({ text }) => !/^-./.test(text))?.text ?? "~");
  if (listed("read mapfile readarray getopts", program) || (program === "printf" && args[0]?.text === "-v")) {
    for (const { text } of args) if (/^\w+$/.test(text)) assign(text, [{ text: "", loose: "words" }], state);
  }
  if (!inner) return;

  const deeper = { ...place, wrappers: place.wrappers + 1 };
  for (const { text } of inner.assignments) state.assigned.push(text.split("=", 1)[0] ?? "");
  for (const command of inner.commands) run(command, state, deeper);
  for (const script of inner.scripts) {
    if (script.dynamic) state.doubts.push("builds a script when it runs");
    state.work += script.text.length * 4;
    visit(parse(script.text), state, { ...deeper, input: {} });
    state.cwd = cwd;
  }
}

function enter(cwd: string | undefined, target: string): string | undefined {
  const path = cwd === undefined || /^[/~$]/.test(target) ? target : posix.join(cwd, target);
  return target === "-" || path.length > MAX_PATH ? undefined : path;
}

function wordsOf({ name, args }: Command, state: State): Arg[] {
  return (name ? [name, ...args] : []).flatMap((word) => argsOf(word, state.variables));
}

function assign(name: string, args: Arg[], state: State, bound = false): void {
  const known = state.variables.get(name);
  const values = args.flatMap((arg) => arg.guesses ?? [arg.text]).filter((text) => text.length <= MAX_PATH);
  state.assigned.push(name);
  state.variables.set(name, {
    values: [...(known?.values ?? []), ...values].slice(-MAX_GUESSES),
    loose: known?.loose === true || args.some(({ loose, text }) => loose !== undefined || /(^|\s)-/.test(text)),
    bound: bound || known?.bound,
  });
}

function open(redirect: Redirection, state: State, cwd: string | undefined, by?: Command): void {
  if (redirect.type !== "Redirect" || !redirect.target) return;
  const { operator, target } = redirect;
  if (operator.endsWith("&") && /^(\d+-?|-)$/.test(target.value)) return;
  if (target.parts?.length === 1 && target.parts[0]?.type === "ProcessSubstitution") return;
  for (const path of argsOf(target, state.variables)) state.files.push({ path, operator, by, cwd });
}

function inputOf(command: Command, state: State): Input | undefined {
  const redirect = command.redirects.findLast(({ operator }) => operator.startsWith("<"));
  if (redirect?.type === "HereDoc") return { text: { text: redirect.body.text } };
  if (redirect?.type === "HereString" && redirect.target) return { text: argOf(redirect.target, state.variables) };
  return redirect && {};
}

/** What the command at `position` of a pipeline gets from the one at its head. */
function outputOf(head: SyntaxNode | undefined, position: number, state: State): Input {
  if (head?.type !== "Command") return {};
  const program = head.name?.value ?? "";
  if (position > 1 || !listed("echo printf", program)) return { names: listed(`${NAME_SOURCES} grep`, program) };
  const printed = wordsOf(head, state).filter(({ text }, at) => at > 0 && !/^-[neE]+$/.test(text));
  return { text: { text: printed.map(({ text }) => text).join(" ") } };
}
