import { type Command, forEachChild, parse, type SyntaxNode } from "unbash";
import { memoised } from "../memo.ts";
import { listed } from "../table.ts";
import { markSet, noteBuiltin, noteSettings, noteValues, surelySet } from "./assignments.ts";
import { COMMAND_LIMITS, oversize } from "./limits.ts";
import { assign, checkSubscripts, enter, open, type Scan, STEP_COST, type State, weigh } from "./state.ts";
import { pipedOutput, redirectedInput } from "./streams.ts";
import { foundBy, unwrap } from "./unwrap.ts";
import { type Arg, argOf, argsOf, UNKNOWN, type Variable } from "./word.ts";

interface Place {
  depth: number;
  wrappers: number;
  /** Standard input as a script or a list of names, where the command itself gives it. */
  input?: Arg;
  /** Standard input as data: `UNKNOWN` unless it is written out. Undefined when there is none. */
  data?: Arg;
  /** The function being defined, and whether this part of it runs in a new process. */
  inside?: { name: string; forked: boolean };
}

export const scan = memoised(scanAfresh);

function scanAfresh(command: string): Scan {
  const lists = { calls: [], files: [], assigned: [], expanded: [], mentions: [], doubts: [] };
  const state: State = { ...lists, forkBomb: false, variables: new Map(), values: new Map(), work: 0 };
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
      visitList(node.commands, state, place);
      return;
    case "CompoundList":
      visitList(node.commands, state, place);
      return;
    case "AndOr":
      visitList(node.commands, state, place, node.operators.includes("||"));
      return;
    case "Command": {
      const first = state.calls.length;
      const data = redirectedInput(node.redirects, state.variables) ?? place.data;
      if (node.name) run(wordsOf(node, state), state, { ...place, input: inputOf(node, state) ?? place.input, data });
      if (place.inside?.forked && node.name?.value === place.inside.name) state.forkBomb = true;
      const by = state.calls.slice(first).find(({ hidden }) => !hidden) ?? { program: "", args: [] };
      for (const redirect of node.redirects) open(redirect, state, cwd, by);
      break;
    }
    case "Redirected":
      for (const redirect of node.redirects) open(redirect, state, cwd);
      place.data = redirectedInput(node.redirects, state.variables) ?? place.data;
      break;
    case "Pipeline":
      if (place.inside) place.inside = { ...place.inside, forked: true };
      for (const [at, command] of node.commands.entries()) {
        const source = node.commands[at - 1];
        const piped = source && { input: outputOf(source, state), data: pipedOutput(source, state.variables) };
        visit(command, state, { ...place, ...piped });
      }
      return;
    case "Statement":
      if (node.background && place.inside) place.inside = { ...place.inside, forked: true };
      break;
    case "Function":
      place.inside = { name: node.name.value, forked: false };
      place.data = UNKNOWN;
      break;
    case "Coproc":
    case "ProcessSubstitution":
      if (node.type === "Coproc" || node.operator === ">") place.data = UNKNOWN;
      break;
    case "For":
    case "Select": {
      const values = node.wordlist?.flatMap((word) => argsOf(word, state.variables));
      assign(node.name.value, values ?? [UNKNOWN], state);
      const variable = state.variables.get(node.name.value) as Variable;
      const { bound } = variable;
      variable.bound = true;
      const unmark = markSet([node.name.value], state);
      forEachChild(node, (child) => visit(child, state, place));
      unmark();
      variable.bound = bound;
      return;
    }
    case "Assignment": {
      const values = node.value.type === "Word" ? [node.value] : node.value.elements;
      const args = values.map((word) => argOf(word, state.variables));
      assign(node.name, args, state);
      if (node.append) noteValues(node.name, [UNKNOWN], state);
      break;
    }
    case "ArithmeticBinary":
      if (node.left.type === "ArithmeticWord" && /^([^=!<>]|<<|>>)?=$/.test(node.operator))
        noteValues(node.left.value, [UNKNOWN], state);
      break;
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

/** What one part of a list is sure to set holds for the parts after it, unless that part may be skipped. */
function visitList(parts: readonly SyntaxNode[], state: State, place: Place, maySkip = false): void {
  const unmarks = parts.map((part, at) => {
    visit(part, state, place);
    return markSet(maySkip && at > 0 ? [] : surelySet(part), state);
  });
  for (const unmark of unmarks) unmark();
}

function run([name, ...args]: Arg[], state: State, place: Place): void {
  if (!name || state.exceeded) return;
  for (const arg of args) state.work += weigh(arg, state.cwd);

  if (place.wrappers > COMMAND_LIMITS.wrappers) state.exceeded = `has more than ${COMMAND_LIMITS.wrappers} wrappers`;
  if (name.dynamic || name.glob) state.doubts.push("names its program only when it runs");

  const program = name.text.slice(name.text.lastIndexOf("/") + 1);
  const inner = unwrap(program, args, place.input);
  const { cwd } = state;
  const hidden = inner?.visible === false;
  state.calls.push({ name, program, args: inner?.own ?? args, wraps: !!inner, hidden, cwd, input: place.data });
  noteBuiltin(program, args, state);
  if (listed("cd pushd", program)) state.cwd = enter(cwd, args.findLast(({ text }) => !/^-./.test(text))?.text ?? "~");
  if (listed("read mapfile readarray getopts", program) || (program === "printf" && args[0]?.text === "-v")) {
    for (const { text } of args) if (/^\w+$/.test(text)) assign(text, [UNKNOWN], state);
  }
  if (listed("let test [ printf read unset declare typeset local wait", program)) checkSubscripts(args, state);
  if (!inner) return;

  const deeper = { ...place, wrappers: place.wrappers + 1 };
  for (const { text } of inner.assignments) state.assigned.push(text);
  noteSettings(inner.assignments, state);
  for (const command of inner.commands) run(command, state, deeper);
  for (const script of inner.scripts) {
    if (script.dynamic) state.doubts.push("builds a script when it runs");
    state.work += script.text.length;
    visit(parse(script.text), state, { ...deeper, input: undefined });
    state.cwd = cwd;
  }
}

function wordsOf({ name, args }: Command, state: State): Arg[] {
  return (name ? [name, ...args] : []).flatMap((word) => argsOf(word, state.variables));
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
