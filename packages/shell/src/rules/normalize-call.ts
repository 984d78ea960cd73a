import { SPELLINGS } from "../canonical/spellings.ts";
import { programNamed } from "../programs/index.ts";
import { canonicalPath } from "../risk/paths.ts";
import { type OptionSyntax, readOptions } from "../syntax/options.ts";
import type { Call } from "../syntax/state.ts";
import { wrapperNamed } from "../syntax/unwrap.ts";
import { argTexts } from "../syntax/word.ts";
import { indexTables, inList, lookUp, words } from "../table.ts";
import { DIALECTS, type Dialect } from "./dialects.ts";
import { usualProgram } from "./equivalent-programs.ts";

/** A call as a set of words, so that two spellings of one command can be compared whatever their order. */
export interface NormalizedCall {
  program: string;
  /** Each word in all the ways that it can be written. */
  words: string[][];
}

/** The option syntax that applies at one level of subcommands, such as after `docker` or after `docker run`. */
interface Level extends Dialect, Pick<OptionSyntax, "attached"> {
  /** The spellings of each option, those of the innermost subcommand first. */
  groups: string[][];
}

const dialectOf = indexTables(DIALECTS);
const spellingOf = indexTables(SPELLINGS);

/**
 * When in doubt, this treats two commands as the same, where `canonicalCommand` keeps them apart. So use it only for
 * ask and deny rules, and never for allow rules.
 */
export function normalizeCall({ name, args, cwd }: Call): NormalizedCall {
  const [program = "", ...given] = usualProgram(name.text, argTexts(args));
  const entry = wrapperNamed(program) ?? programNamed(program);
  const { values, attached, unbundled } = typeof entry === "object" ? entry : ({} as OptionSyntax);
  const { switches, values: respelt } = spellingOf(program) ?? {};
  const base = subcommandLevel({ groups: [], values, attached, unbundled }, { switches, values: respelt });
  const found = read(given, subcommandLevel(base, dialectOf(program) ?? {}));
  return { program, words: found.map((spellings) => spellings.flatMap((word) => asPaths(word, cwd))) };
}

function subcommandLevel(outer: Level, dialect: Dialect): Level {
  const switches = dialect.switches?.replaceAll("=", " ");
  const inherited = words(outer.values ?? "").filter((name) => !inList(switches, name));
  const groups = words(`${dialect.switches ?? ""} ${dialect.values ?? ""}`).map((group) => group.split("="));
  return {
    ...outer,
    sub: undefined,
    means: undefined,
    ...dialect,
    values: [...inherited, dialect.values?.replaceAll("=", " ")].join(" "),
    groups: [...groups, ...outer.groups],
  };
}

function read(args: string[], level: Level): string[][] {
  const verbAt = level.sub ? findVerb(args, level) : -1;
  if (verbAt < 0) return readPlain(args, level);
  const given = args[verbAt] ?? "";
  const [verb = "", ...implied] = words(lookUp(level.means, given) ?? given);
  const inner = subcommandLevel(level, lookUp(level.sub, verb) ?? {});
  // An option before the subcommand may be one of the subcommand's own.
  const before = readPlain(args.slice(0, verbAt), { ...level, means: inner.means });
  return [...before, [verb], ...read([...implied, ...args.slice(verbAt + 1)], inner)];
}

/** The first subcommand that the table knows. A word before it may be the value of an option that the table lacks. */
function findVerb(args: string[], { sub, means, values }: Level): number {
  for (const [at, word] of args.entries()) {
    const previous = args[at - 1] ?? "";
    if (word.startsWith("-") || inList(values, previous)) continue;
    if (lookUp(sub, word) !== undefined || lookUp(means, word) !== undefined) return at;
    if (!/^-[^=]+$/.test(previous)) break;
  }
  return -1;
}

function readPlain(args: string[], level: Level): string[][] {
  const parsed = readOptions(
    args.flatMap((arg) => withValueApart(arg, level)).map((text) => ({ text })),
    level,
  );
  const spellingsOf = (word: string): string[] => level.groups.find((group) => group.includes(word)) ?? [word];
  const options = parsed.options.flatMap(({ name: given, value }) => {
    const name = expandAbbreviation(given, level);
    const names = words(lookUp(level.means, name) ?? name).map(spellingsOf);
    // `--force=true` is `--force`, and `-n=prod` is `-n prod`.
    if (!value || value.text === "true") return names;
    const text = value.text.replace(/^=/, "");
    return [...names, [text, level.value?.(text, name) ?? text]];
  });
  const operands = parsed.operands.flatMap(({ text }) => level.operand?.(text) ?? [text]);
  return [...options, ...operands.map(spellingsOf)];
}

/** getopt takes any start of a long option for the whole, if no other starts so. */
function expandAbbreviation(name: string, { groups }: Level): string {
  if (!name.startsWith("--")) return name;
  const candidates = [...new Set(groups.flat().filter((each) => each.startsWith(name)))];
  return candidates.length === 1 && !/^-/.test(candidates[0]?.slice(name.length) ?? "") ? (candidates[0] ?? "") : name;
}

/** Splits `-p8080` or `-o/tmp/a` into an option and its value, even when the option is not in the tables. */
function withValueApart(arg: string, { values, attached, unbundled }: Level): string[] {
  const [, option = "", value = ""] = /^(-[a-zA-Z]+)([\d/].*)$/s.exec(arg) ?? [];
  const known = [...option].some((letter) => inList(values, `-${letter}`) || inList(attached, `-${letter}`));
  return option === "" || known || unbundled ? [arg] : [option, value];
}

/** A word as it is, and as the path that it may be. `of=/dev/sda` holds one too. */
function asPaths(word: string, cwd: string | undefined): string[] {
  if (word === "" || word.startsWith("-") || word.includes("://")) return [word];
  const key = /^\w+=/.exec(word)?.[0] ?? "";
  const path = word.slice(key.length);
  const paths = cwd === undefined || /^[/~$]/.test(path) || path === "*" ? [path] : [path, `${cwd}/${path}`];
  return [word, ...paths.map((each) => key + canonicalPath(each))];
}
