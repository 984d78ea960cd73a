import { EvolverError } from "@evolver/core";
import { scan } from "../syntax/scan.ts";
import type { Call } from "../syntax/state.ts";

/**
 * Each rule is one plain command, such as "systemctl restart nginx", in which `*` stands for any characters
 * of a word. Deny wins over ask, and ask over allow.
 */
export interface RiskRules {
  /** Matches that command word for word. A last `*` on its own stands for any further arguments. */
  allow?: string[];
  /** Matches any use of the program that has these arguments, in any order or spelling and among any others. */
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
const INVISIBLE_CHARACTER = /(?![ \t\n])[\p{Z}\p{Cc}\p{Cf}]/u;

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
  const invisible = INVISIBLE_CHARACTER.exec(source.trim())?.[0]
    .codePointAt(0)
    ?.toString(16)
    .toUpperCase()
    .padStart(4, "0");
  if (invisible) throw invalid(`${where} holds the invisible character U+${invisible}. Type the rule again: ${source}`);
  const { calls: found, files, assigned, uncertainties, exceeded } = scan(source.trim());
  const calls = [...found];
  // In "sudo *" and "ssh web-1 *" the star is the wrapper's argument, not a program.
  const outer = calls.at(-1)?.program === "*" ? calls.at(-2) : undefined;
  if (outer) calls.splice(-2, 2, { ...outer, transparent: false, args: [...outer.args, { text: "*" }] });
  const [call, ...others] = calls.filter(({ transparent }) => !transparent);
  const broken = exceeded || uncertainties.some((uncertainty) => !uncertainty.startsWith("names its program"));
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
