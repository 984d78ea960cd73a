import { matchesWildcard } from "@evolver/core";
import { canonicalWords } from "../canonical/call.ts";
import type { Call } from "../syntax/state.ts";
import { type NormalizedCall, normalizeCall } from "./normalize-call.ts";
import type { Rule } from "./rules.ts";

export function matchesAllow({ call: rule }: Rule, call: Call): boolean {
  if (call.name.dynamic || call.args.some(({ dynamic }) => dynamic)) return false;
  return spellings(rule.name.text, rule).some((pattern) => {
    const open = pattern.at(-1) === "*";
    const fixed = open ? pattern.slice(0, -1) : pattern;
    return spellings(call.name.text, call).some(
      (given) =>
        (open ? given.length >= fixed.length : given.length === fixed.length) &&
        fixed.every((word, at) => word === given[at] || wildcardMatchesSafely(word, given[at] ?? "")),
    );
  });
}

/** In an allow rule, `*` must not match a path with "..", or an option where the rule has an operand. */
function wildcardMatchesSafely(pattern: string, word: string): boolean {
  if (word.split("/").includes("..") || (word.startsWith("-") && !pattern.startsWith("-"))) return false;
  return matchesWildcard(pattern, word);
}

/** "maybe" when it depends on an argument that is known only at run time. */
export function matchesAskOrDeny({ call: rule }: Rule, call: Call): "yes" | "maybe" | "no" {
  let answer: "maybe" | "no" = call.name.dynamic || call.name.glob ? "maybe" : "no";
  for (const wanted of normalizedForms(rule)) {
    for (const given of normalizedForms(call)) {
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

/** Every rule is compared with every call, so the normalized forms of each are cached. */
const formsCache = new WeakMap<Call, NormalizedCall[]>();

function normalizedForms(call: Call): NormalizedCall[] {
  const known = formsCache.get(call);
  if (known) return known;
  const whole = spellings(call.program, call).map(([program = "", ...args]) => ({
    program,
    words: args.map((arg) => [arg]),
  }));
  const all = [...whole, normalizeCall(call)];
  formsCache.set(call, all);
  return all;
}
