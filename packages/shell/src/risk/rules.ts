import { posix } from "node:path";
import { EvolverError } from "@evolver/core";
import { canonicalWords } from "../canonical/call.ts";
import { scan } from "../syntax/scan.ts";
import type { Call } from "../syntax/state.ts";
import { matchesWildcard } from "./wildcard.ts";

/**
 * Each rule is one plain command, such as "systemctl restart nginx", in which `*` stands for any characters
 * of a word. Deny wins over ask, and ask over allow.
 */
export interface RiskRules {
  /** Matches that command word for word. A last `*` on its own stands for any further arguments. */
  allow?: string[];
  /** Matches any use of the program that has these arguments, in any order and among any others. */
  ask?: string[];
  /** Matches as `ask` does. */
  deny?: string[];
}

export type RuleKind = keyof RiskRules;

export interface Rule {
  kind: RuleKind;
  source: string;
  call: Call;
}

const KINDS = ["deny", "ask", "allow"] as const;
/** Text copied from a web page holds these. A shell reads them as part of a word, so the rule would never match. */
const UNSEEN = /(?![ \t\n])[\p{Z}\p{Cc}\p{Cf}]/u;

/** Checks rules that come from configuration. Throws `invalid_config`, naming the rule at fault. */
export function parseRiskRules(input: unknown): RiskRules {
  const rules: RiskRules = {};
  for (const { kind, source } of compileRules(input)) rules[kind] = [...(rules[kind] ?? []), source];
  return rules;
}

export function compileRules(input: unknown): Rule[] {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    throw invalid('give an object such as { "deny": ["reboot"] }');
  }
  return Object.entries(input).flatMap(([key, list]: [string, unknown]) => {
    const kind = KINDS.find((each) => each === key);
    if (!kind) throw invalid(`"${key}" is not one of allow, ask and deny`);
    if (list === undefined) return [];
    if (!Array.isArray(list)) throw invalid(`${kind} must be a list of commands`);
    return list.map((source: unknown, at) => compileRule(kind, source, `${kind}[${at}]`));
  });
}

function compileRule(kind: RuleKind, source: unknown, where: string): Rule {
  if (typeof source !== "string") throw invalid(`${where} must be a string`);
  const unseen = UNSEEN.exec(source.trim())?.[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  if (unseen) throw invalid(`${where} holds the invisible character U+${unseen}. Type the rule again: ${source}`);
  const { calls: found, files, assigned, doubts, exceeded } = scan(source.trim());
  const calls = [...found];
  // In "sudo *" and "ssh web-1 *" the star is the wrapper's argument, not a program.
  const outer = calls.at(-1)?.program === "*" ? calls.at(-2) : undefined;
  if (outer) calls.splice(-2, 2, { ...outer, hidden: false, args: [...outer.args, { text: "*" }] });
  const [call, ...others] = calls.filter(({ hidden }) => !hidden);
  const broken = exceeded || doubts.some((doubt) => !doubt.startsWith("names its program"));
  const dynamic = call && [call.name, ...call.args].some((arg) => arg.dynamic);
  if (!call || others.length + files.length + assigned.length > 0 || broken || dynamic) {
    throw invalid(`${where} must be one plain command, with no list, pipe, redirection or variable: ${source}`);
  }
  if (kind === "allow" && call.name.glob) throw invalid(`${where} must name its program in full: ${source}`);

  return { kind, source, call };
}

function invalid(message: string): EvolverError {
  return new EvolverError("invalid_config", `Invalid risk rules: ${message}`);
}

export function allows({ call: rule }: Rule, call: Call): boolean {
  if (call.name.dynamic || call.args.some(({ dynamic }) => dynamic)) return false;
  return spellings(rule).some((pattern) => {
    const open = pattern.at(-1) === "*";
    const fixed = open ? pattern.slice(0, -1) : pattern;
    return spellings(call).some(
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
  for (const [name = "", ...wanted] of spellings(rule, true)) {
    for (const [program = "", ...given] of spellings(call, true)) {
      if (!matchesWildcard(name, program)) continue;
      const present = (word: string): boolean => word === "*" || given.some((each) => matchesWildcard(word, each));
      if (wanted.every(present)) return "yes";
      if (call.args.some(({ dynamic, glob }) => dynamic || glob)) answer = "maybe";
    }
  }
  return answer;
}

/** As written and in canonical form. `loosely` also drops the program's folder and takes bundled options apart. */
function spellings(call: Call, loosely = false): string[][] {
  const written = [loosely ? call.program : call.name.text, ...call.args.map(({ text }) => text)];
  const forms = [written, canonicalWords(written)];
  return loosely ? [...forms, written.flatMap(loosen)] : forms;
}

function loosen(word: string): string[] {
  if (/^-[a-zA-Z]{2,}$/.test(word)) return [...word.slice(1)].map((letter) => `-${letter}`);
  if (/^--[\w-]+=/.test(word)) return [word.slice(0, word.indexOf("=")), word.slice(word.indexOf("=") + 1)];
  return [(word.startsWith("/") ? posix.normalize(word) : word).replace(/(?<=.)(\/|\.service)$/, "")];
}
