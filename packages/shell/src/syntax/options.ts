import { listed } from "../table.ts";
import type { Arg } from "./word.ts";

export interface OptionSyntax {
  /** Options that take a value, attached or as the next argument. */
  values?: string;
  /** Short options whose value is optional, and so is always attached: `sed -i.bak`. */
  attached?: string;
  /** `-abc` is one option, not three. */
  unbundled?: boolean;
}

export interface Option {
  name: string;
  value?: Arg;
}

export interface Options {
  options: Option[];
  operands: Arg[];
}

/** Reads arguments as getopt does. All that follows the first `stopAfter` operands is an operand, too. */
export function readOptions(args: Arg[], syntax: OptionSyntax, stopAfter = Number.POSITIVE_INFINITY): Options {
  const options: Option[] = [];
  const operands: Arg[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] as Arg;
    const { text } = arg;
    if (text === "--") return { options, operands: operands.concat(args.slice(at + 1)) };
    if (!text.startsWith("-") || text === "-") {
      if (operands.length >= stopAfter) return { options, operands: operands.concat(args.slice(at)) };
      operands.push(arg);
    } else if (text.startsWith("--") || syntax.unbundled) {
      const equals = text.indexOf("=");
      if (equals > 0) options.push({ name: text.slice(0, equals), value: rest(arg, equals + 1) });
      else options.push({ name: text, value: listed(syntax.values, text) ? args[++at] : undefined });
    } else {
      for (let letter = 1; letter < text.length; letter++) {
        const name = `-${text[letter]}`;
        const required = listed(syntax.values, name);
        const attached = letter + 1 < text.length && (required || listed(syntax.attached, name));
        options.push({ name, value: attached ? rest(arg, letter + 1) : required ? args[++at] : undefined });
        if (attached) break;
      }
    }
  }
  return { options, operands };
}

export function rest(arg: Arg, from: number): Arg {
  return { ...arg, text: arg.text.slice(from), guesses: arg.guesses?.map((guess) => guess.slice(from)) };
}

export function has({ options }: Options, names: string): boolean {
  return options.some(({ name }) => listed(names, name));
}

/** getopt takes any start of a long option for the whole, so `--in-pl` is `--in-place`. */
export function abbreviates(name: string, names: string | undefined, { values }: OptionSyntax = {}): boolean {
  return listed(names, name) || (/^--./.test(name) && !listed(values, name) && names?.includes(name) === true);
}

export function valuesOf({ options }: Options, names: string | undefined): Arg[] {
  return options.flatMap(({ name, value }) => (value && listed(names, name) ? [value] : []));
}
