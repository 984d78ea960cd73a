import { canonicalWords } from "../canonical/call.ts";
import { matchesWildcard } from "../risk/wildcard.ts";
import type { Call } from "../syntax/state.ts";
import type { Rule } from "./rules.ts";
import { type Wording, wordingOf } from "./wording.ts";

export function allows({ call: rule }: Rule, call: Call): boolean {
  if (call.name.dynamic || call.args.some(({ dynamic }) => dynamic)) return false;
  return spellings(rule.name.text, rule).some((pattern) => {
    const open = pattern.at(-1) === "*";
    const fixed = open ? pattern.slice(0, -1) : pattern;
    return spellings(call.name.text, call).some(
      (given) =>
        (open ? given.length >= fixed.length : given.length === fixed.length) &&
        fixed.every((word, at) => word === given[at] || fillsSafely(word, given[at] ?? "")),
    );
  });
}

/** A star does not climb out of a folder, and does not turn an operand into an option. */
function fillsSafely(pattern: string, word: string): boolean {
  if (word.split("/").includes("..") || (word.startsWith("-") && !pattern.startsWith("-"))) return false;
  return matchesWildcard(pattern, word);
}

/** "maybe" when it depends on an argument that is known only at run time. */
export function catches({ call: rule }: Rule, call: Call): "yes" | "maybe" | "no" {
  let answer: "maybe" | "no" = call.name.dynamic || call.name.glob ? "maybe" : "no";
  for (const wanted of wordings(rule)) {
    for (const given of wordings(call)) {
      if (!matchesWildcard(wanted.program, given.program)) continue;
      const present = (pattern: string): boolean =>
        pattern === "*" || given.words.some((word) => word.some((each) => matchesWildcard(pattern, each)));
      if (wanted.words.every((word) => word.some(present))) return "yes";
      if (call.args.some(({ dynamic, glob }) => dynamic || glob)) answer = "maybe";
    }
  }
  return answer;
}

/** As written, and in canonical form. */
function spellings(program: string, { args }: Call): string[][] {
  const written = [program, ...args.map(({ text }) => text)];
  return [written, canonicalWords(written)];
}

/** Every rule is tried on every call, so each is taken apart once. */
const takenApart = new WeakMap<Call, Wording[]>();

function wordings(call: Call): Wording[] {
  const known = takenApart.get(call);
  if (known) return known;
  const whole = spellings(call.program, call).map(([program = "", ...args]) => ({
    program,
    words: args.map((arg) => [arg]),
  }));
  const all = [...whole, wordingOf(call)];
  takenApart.set(call, all);
  return all;
}
