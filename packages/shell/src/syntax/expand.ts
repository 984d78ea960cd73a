import { inList } from "../table.ts";
import type { Scan } from "./state.ts";
import type { Arg, Expansion } from "./word.ts";

/** A placeholder for text that is known only at run time, such as a substitution's output or a line of input. */
export const COMPUTED = "\0";
/** Stands for a variable that the command takes from its environment and never sets. */
export const INHERITED = "\uffff";

/** Stands between two words. */
const BREAK = "\ufffe";

const MAX_CHOICES = 64;
const MAX_DEPTH = 8;
/** Characters made for one command. Past this, an argument counts as computed. */
const MAX_WORK = 1_000_000;
/** The shell sets these by itself, whatever the command gave them. */
const SET_BY_SHELL = /^(\d+|[_@*]|REPLY|MAPFILE|OPTARG|PWD|OLDPWD|DIRSTACK|BASH\w*)$/;
/** Substitutions whose output is always one word. */
const ONE_WORD = /^(\$\(|`)(date( -u)? \+(%[sFTNYmdHMS]|[-_:T])+|hostname( -[fs])?|whoami|nproc)[)`]$/;
/** A `?` or `[` in a URL is a glob to the shell, but one that matches no file. */
const URL_LIKE = /:\/\/|[\w/]\?\w+(=|&|$)|^@?\[[\da-f]*:/;

export function isUnknown(text: string): boolean {
  return text.includes(COMPUTED) || text.includes(INHERITED);
}

/**
 * Returns a function that gives every list of words that an argument can become. A variable takes each value that
 * any part of the command gives it, since a loop or a function may run a later assignment first.
 */
export function expander({ values }: Scan): (arg: Arg) => string[][] {
  const resolved = new Map<string, string[]>();
  let work = 0;

  function valuesOf(name: string, depth: number): string[] {
    const known = resolved.get(name);
    if (known) return known;
    // For a variable whose value is made from itself.
    resolved.set(name, [COMPUTED]);
    const found = new Set((values.get(name) ?? []).flatMap((arg) => textsOf(arg, depth + 1)));
    if (found.size <= MAX_CHOICES) resolved.set(name, [...found]);
    return resolved.get(name) ?? [];
  }

  function choicesFor({ text, variable, set, quoted }: Expansion, depth: number): string[] {
    if (inList("$RANDOM $$ $?", text)) return ["0"];
    if (variable === undefined || SET_BY_SHELL.test(variable) || depth > MAX_DEPTH) return [COMPUTED];
    if (!values.has(variable)) return [INHERITED];
    if (!quoted && values.has("IFS")) return [COMPUTED];
    return set ? valuesOf(variable, depth) : [INHERITED, ...valuesOf(variable, depth)];
  }

  /** `split` marks where the shell would split the result into words. */
  function textsOf(arg: Arg, depth: number, split?: (text: string, by: Expansion) => string): string[] {
    if (arg.text.includes(BREAK) || arg.text.includes(INHERITED)) return [COMPUTED];
    if (arg.glob && !URL_LIKE.test(arg.text)) return [COMPUTED];
    if (!arg.dynamic) return [arg.text];
    let texts = [""];
    for (const piece of arg.pieces ?? [{ text: "" }]) {
      const endings =
        typeof piece === "string"
          ? [piece]
          : choicesFor(piece, depth).map((text) => (split && !piece.quoted ? split(text, piece) : text));
      if (texts.length * endings.length > MAX_CHOICES) return [COMPUTED];
      texts = texts.flatMap((start) => endings.map((ending) => start + ending));
      for (const text of texts) work += text.length;
      if (work > MAX_WORK) return [COMPUTED];
    }
    return texts;
  }

  return (arg) => textsOf(arg, 0, markSplits).map((text) => text.split(BREAK));
}

/** Outside quotes, computed text may be several words, and a known value may be a glob. */
function markSplits(text: string, by: Expansion): string {
  if (ONE_WORD.test(by.text)) return text;
  const known = /[*?[]/.test(text) && !URL_LIKE.test(text) ? COMPUTED : text;
  return known.replace(/\s+/g, BREAK).replaceAll(COMPUTED, COMPUTED + BREAK + COMPUTED);
}
