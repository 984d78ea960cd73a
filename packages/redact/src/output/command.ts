import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";
import { guessOutputKind, isSecret, namesSecret, type OutputKind, outputKindsOfProgram } from "./program.ts";
import { WRAPPERS } from "./program-tables.ts";

/** Linux passes no longer argument to a shell. */
const MAX_LENGTH = 131_072;
/** Here-documents and substitutions. The parser's time can grow with the square of their number. */
const MAX_OPENINGS = 1_000;
/** How deep scripts may nest, and how many of a wrapper's words are searched for the command that it runs. */
const MAX_SCRIPTS = 4;
const MAX_WRAPPER_WORDS = 24;

interface Scope {
  /** Variables that were given a secret. */
  secrets: Set<string>;
  /** The values of the other variables. For a loop's variable, its first value. */
  values: Map<string, string>;
  folder: string;
  scripts: number;
}

/** What reaches a command's output, one entry for each source. What is captured, redirected or consumed does not. */
export function outputKindsOfCommand(command: string): OutputKind[] {
  return kindsOfScript(command, { secrets: new Set(), values: new Map(), folder: "", scripts: 0 });
}

function kindsOfScript(script: string, scope: Scope): OutputKind[] {
  if (scope.scripts > MAX_SCRIPTS || script.split(/<<|[$<][({]/).length > MAX_OPENINGS) return ["suspect"];
  try {
    return kindsOfNode(parse(script.slice(0, MAX_LENGTH)), { ...scope, scripts: scope.scripts + 1 }, []);
  } catch {
    // Nested too deeply to read. It may print anything.
    return ["suspect"];
  }
}

function kindsOfNode(node: SyntaxNode, scope: Scope, input: OutputKind[]): OutputKind[] {
  switch (node.type) {
    case "Pipeline":
      return node.commands.reduce((piped, command) => [...new Set(kindsOfNode(command, scope, piped))], input);
    case "Redirected":
      return node.redirects.some(divertsOutput) ? [] : kindsOfNode(node.command, scope, input);
    case "Command":
      return kindsOfSimpleCommand(node, scope, input);
    case "For":
      scope.values.set(node.name.value, node.wordlist?.[0]?.value ?? "");
      return kindsOfNode(node.body, scope, input);
    case "Word":
      return [];
    default: {
      const kinds: OutputKind[][] = [];
      forEachChild(node, (child) => void kinds.push(kindsOfNode(child, scope, input)));
      return kinds.flat();
    }
  }
}

function kindsOfSimpleCommand(command: Command, scope: Scope, input: OutputKind[]): OutputKind[] {
  const { name, prefix, args, redirects } = command;
  for (const part of [...prefix, ...args]) {
    if (part.type !== "Assignment" || part.value.type !== "Word") continue;
    if (expandsSecret(part.value, scope)) scope.secrets.add(part.name);
    else scope.values.set(part.name, part.value.value);
  }
  if (!name || redirects.some(divertsOutput)) return [];
  const words = [name, ...args].map((word) =>
    word.type === "Word" ? expandLeadingVariable(word.value, scope) : word.text,
  );
  if (name.value === "cd") scope.folder = words[1] ?? "";
  if (name.value === "read" && input.some(isSecret)) for (const word of words.slice(1)) scope.secrets.add(word);

  const given = redirects.flatMap((redirect) => {
    if (redirect.type === "HereDoc" || !redirect.target) return [];
    if (redirect.type === "HereString") return expandsSecret(redirect.target, scope) ? ["bare" as const] : [];
    return redirect.operator === "<" ? outputKindsOfProgram(["cat", redirect.target.value], [], scope.folder) : [];
  });
  const echoes = words.slice(0, MAX_WRAPPER_WORDS).findIndex((word) => word === "echo" || word === "printf");
  if (echoes === 0 || (echoes > 0 && WRAPPERS.has(name.value))) {
    if (args.slice(echoes).some((arg) => expandsSecret(arg, scope))) return ["bare"];
    if (echoes === 0) return words.length > 1 ? [guessOutputKind(words.filter((word) => word.includes("$")))] : [];
  }
  return kindsOfWords(words, scope, given.length > 0 ? given : input);
}

/** Wrappers' options are not read: each later word is tried as the wrapped program, or as a script. */
function kindsOfWords(words: string[], scope: Scope, input: OutputKind[]): OutputKind[] {
  const own = outputKindsOfProgram(words, input, scope.folder);
  if (own.some(isSecret) || !WRAPPERS.has(words[0]?.replace(/^.*\//s, "") ?? "")) return own;
  let remote = false;
  for (let at = 1; at < Math.min(words.length, MAX_WRAPPER_WORDS); at++) {
    const [before = "", word = ""] = [words[at - 1], words[at]];
    remote ||= /^(?:ssh|eval|watch)$/.test(before);
    const isScript = /\s/.test(word) && (remote || /^(?:-[a-z]*c|--command)$/.test(before));
    // `pass` prints a secret with any argument, so a user or a container of that name must not be taken for it.
    if (word === "pass" && words[at + 1] !== "show" && before !== "sudo") continue;
    const inner = isScript ? kindsOfScript(word, scope) : outputKindsOfProgram(words.slice(at), input, scope.folder);
    if (inner.some(isSecret)) return inner;
  }
  return own;
}

function expandsSecret(node: SyntaxNode, scope: Scope): boolean {
  const holdsSecret = (name: string): boolean => scope.secrets.has(name) || namesSecret(name);
  if (node.type === "SimpleExpansion") return holdsSecret(node.text.slice(1));
  if (node.type === "ParameterExpansion") {
    const onlyTests = node.operation?.type === "Default" && node.operation.operator.endsWith("+");
    return !node.prefix && !onlyTests && holdsSecret(node.parameter);
  }
  if (node.type === "CommandExpansion") {
    const file = /^\$\(< ?(\S+)\)$/.exec(node.text)?.[1];
    const kinds = file
      ? outputKindsOfProgram(["cat", file], [], scope.folder)
      : node.script && kindsOfNode(node.script, scope, []);
    return kinds?.some((stream) => isSecret(stream) && stream !== "labelled") ?? false;
  }
  let found = false;
  forEachChild(node, (child) => {
    found ||= expandsSecret(child, scope);
  });
  return found;
}

/** A path may start with a variable that the command itself has set. */
function expandLeadingVariable(word: string, { values }: Scope): string {
  return word.replace(/^\$\{?(\w+)\}?/, (text, name: string) => values.get(name)?.slice(0, 256) ?? text);
}

function divertsOutput(redirect: Redirection): boolean {
  if (redirect.type !== "Redirect" || !/^(?:&?>>?|>\|)$/.test(redirect.operator)) return false;
  const { descriptor, target } = redirect;
  const isOutput = !descriptor || (descriptor.type === "FileDescriptor" && descriptor.value === 1);
  return isOutput && !/^\/dev\/(?:std|tty|fd)/.test(target?.value ?? "");
}
