import { SPELLINGS } from "../canonical/spellings.ts";
import { programNamed } from "../programs/index.ts";
import { normalise } from "../risk/paths.ts";
import { type OptionSyntax, readOptions } from "../syntax/options.ts";
import type { Call } from "../syntax/state.ts";
import { wrapperNamed } from "../syntax/unwrap.ts";
import { indexed, listed, lookUp, words } from "../table.ts";
import { DIALECTS, type Dialect } from "./dialects.ts";
import { usualProgram } from "./programs.ts";

/** A call taken apart, so that two spellings of one command have the same words. Their order is lost. */
export interface Wording {
  program: string;
  /** Each word in all the ways that it can be written. */
  words: string[][];
}

/** What holds at one level of subcommands. */
interface Level extends Dialect, Pick<OptionSyntax, "attached"> {
  /** The spellings of each option, those of the innermost subcommand first. */
  groups: string[][];
}

const dialectOf = indexed(DIALECTS);
const spellingOf = indexed(SPELLINGS);

/**
 * Unlike the canonical form, this errs toward taking two commands for one. It is for rules that stop a command, and
 * never for those that let one run.
 */
export function wordingOf({ name, args, cwd }: Call): Wording {
  const [program = "", ...given] = usualProgram(
    name.text,
    args.map(({ text }) => text),
  );
  const entry = wrapperNamed(program) ?? programNamed(program);
  const { values, attached, unbundled } = typeof entry === "object" ? entry : ({} as OptionSyntax);
  const { switches, values: respelt } = spellingOf(program) ?? {};
  const base = enter({ groups: [], values, attached, unbundled }, { switches, values: respelt });
  const found = read(given, enter(base, dialectOf(program) ?? {}));
  return { program, words: found.map((spellings) => spellings.flatMap((word) => asPaths(word, cwd))) };
}

function enter(outer: Level, dialect: Dialect): Level {
  const switches = dialect.switches?.replaceAll("=", " ");
  const inherited = words(outer.values ?? "").filter((name) => !listed(switches, name));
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
  const inner = enter(level, lookUp(level.sub, verb) ?? {});
  // An option before the subcommand may be one of the subcommand's own.
  const before = readPlain(args.slice(0, verbAt), { ...level, means: inner.means });
  return [...before, [verb], ...read([...implied, ...args.slice(verbAt + 1)], inner)];
}

/** The first subcommand that the table knows. A word before it may be the value of an option that the table lacks. */
function findVerb(args: string[], { sub, means, values }: Level): number {
  for (const [at, word] of args.entries()) {
    const previous = args[at - 1] ?? "";
    if (word.startsWith("-") || listed(values, previous)) continue;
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
    const name = inFull(given, level);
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
function inFull(name: string, { groups }: Level): string {
  if (!name.startsWith("--")) return name;
  const candidates = [...new Set(groups.flat().filter((each) => each.startsWith(name)))];
  return candidates.length === 1 && !/^-/.test(candidates[0]?.slice(name.length) ?? "") ? (candidates[0] ?? "") : name;
}

/** In `-p8080` and `-o/tmp/a` the value shows, even when the option is not in the tables. */
function withValueApart(arg: string, { values, attached, unbundled }: Level): string[] {
  const [, option = "", value = ""] = /^(-[a-zA-Z]+)([\d/].*)$/s.exec(arg) ?? [];
  const known = [...option].some((letter) => listed(values, `-${letter}`) || listed(attached, `-${letter}`));
  return option === "" || known || unbundled ? [arg] : [option, value];
}

/** A word as it is, and as the path that it may be. `of=/dev/sda` holds one too. */
function asPaths(word: string, cwd: string | undefined): string[] {
  if (word === "" || word.startsWith("-") || word.includes("://")) return [word];
  const key = /^\w+=/.exec(word)?.[0] ?? "";
  const path = word.slice(key.length);
  const paths = cwd === undefined || /^[/~$]/.test(path) || path === "*" ? [path] : [path, `${cwd}/${path}`];
  return [word, ...paths.map((each) => key + normalise(each))];
}
