import type { AndOr, Command, CommandArgument, PipelineNode, Redirection } from "unbash";
import { QUIET_SETTINGS } from "../risk/places.ts";
import { parseIfSplittable } from "../syntax/read.ts";
import { inList } from "../table.ts";
import { canonicalWords } from "./call.ts";
import { PER_USER } from "./spellings.ts";

/** Marks a word that the shell will expand, which therefore keeps its quoting. */
const VERBATIM = "\0";

/**
 * A key that is equal for rewordings of one command. When in doubt it keeps two commands apart.
 * It drops `sudo` and `-y`, so it is for comparing, not for running.
 */
export function canonicalCommand(command: string): string {
  const script = command.includes(VERBATIM) ? undefined : parseIfSplittable(command);
  if (!script) return command.trim();
  return script.commands
    .map((statement, at) => {
      const end = statement.background ? " &" : at < script.commands.length - 1 ? ";" : "";
      return print(statement.command, command) + end;
    })
    .join(" ");
}

function print(node: PipelineNode | AndOr, source: string, piped = false): string {
  if (node.type === "Command") return printCommand(node, source, piped);
  if (node.type === "AndOr" || (node.type === "Pipeline" && node.prefixes.length === 0)) {
    return node.commands
      .map((command, at) => {
        const operator = node.operators[at];
        return print(command, source, operator?.replace("&", "") === "|") + (operator ? ` ${operator} ` : "");
      })
      .join("");
  }
  return source.slice(node.pos, node.end);
}

function printCommand(command: Command, source: string, piped: boolean): string {
  const settings = command.prefix.flatMap((part) => (part.type === "Assignment" ? [part.text] : []));
  const given = withoutSudo(command.name ? [command.name, ...command.args].map(spell) : []);
  const start = given.findIndex((word) => !QUIET_SETTINGS.test(word));
  const words = given.slice(Math.max(start, 0));
  // An expansion may hold options, or be the value of one, so a command that has one is not reordered.
  const fixed = words.length === 0 || words.some((word) => word.startsWith(VERBATIM) && /[$`{]/.test(word));
  const redirects = command.redirects.map((redirect) => printRedirect(redirect, source));
  const noise = redirects.length === 1 && (redirects[0] === "2> /dev/null" || (!piped && redirects[0] === "2>& 1"));
  return [
    ...settings.filter((setting) => !command.name || !QUIET_SETTINGS.test(setting)),
    ...(fixed ? words : canonicalWords(words)).map(quote),
    ...(noise ? [] : redirects),
  ].join(" ");
}

function withoutSudo(words: string[]): string[] {
  if (words[0] !== "sudo") return words;
  const command = words.slice(inList("-n --non-interactive", words[1] ?? "") ? 2 : 1);
  const [program = "-"] = command;
  const personal = inList(PER_USER, program.slice(program.lastIndexOf("/") + 1)) || command.includes("--user");
  return program.startsWith("-") || personal ? words : command;
}

function spell(word: CommandArgument): string {
  if (word.type === "Assignment" || /^~|[=:]~/.test(word.text)) return VERBATIM + word.text;
  const fixed = (word.parts ?? [])
    .flatMap((part) => (part.type === "DoubleQuoted" ? [...part.parts] : [part]))
    .every(({ type }) => inList("Literal SingleQuoted AnsiCQuoted", type));
  return fixed && !word.value.includes(VERBATIM) ? word.value : VERBATIM + word.text;
}

function quote(word: string, position = 1): string {
  if (word.startsWith(VERBATIM)) return word.slice(1);
  const plain = /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) && !(position === 0 && word.includes("="));
  return plain ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function printRedirect(redirect: Redirection, source: string): string {
  if (redirect.type === "HereDoc" || !redirect.target) return source.slice(redirect.pos, redirect.end);
  const descriptor = redirect.descriptor ? source.slice(redirect.descriptor.pos, redirect.descriptor.end) : "";
  const implied = descriptor === "1" && redirect.operator.startsWith(">");
  return `${implied ? "" : descriptor}${redirect.operator} ${quote(spell(redirect.target))}`;
}
