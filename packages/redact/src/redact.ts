import escapeStringRegexp from "escape-string-regexp";
import { COMMANDS } from "./patterns/commands.ts";
import { NEARBY } from "./patterns/nearby.ts";
import { CHINESE, ENGLISH } from "./patterns/prose.ts";
import type { RuleGroup } from "./patterns/rule.ts";
import { splitSedExpressions } from "./patterns/sed.ts";
import { SETTINGS } from "./patterns/settings.ts";
import { findSpans } from "./patterns/spans.ts";
import { TOKENS } from "./patterns/tokens.ts";
import { mergeSpans, replaceSpans, type Span } from "./replace.ts";

export type Redact = (text: string) => string;

export interface RedactorOptions {
  /** Values to remove wherever they stand, also URL-encoded or escaped for JSON. */
  secrets?: string[];
  /** Further shapes. A group named `secret` is what is removed; without one, the whole match is. */
  patterns?: RegExp[];
}

const BUILT_IN: RuleGroup[] = [SETTINGS, ENGLISH, CHINESE, NEARBY, ...COMMANDS, ...TOKENS];

/** Removing one secret can bring another's name and value together. The cap keeps the time linear. */
const PASSES = 8;

/** Replaces passwords, tokens and keys with `[REDACTED]`, in linear time. Redacting again changes nothing. */
export function redact(text: string): string {
  return redactWith(text, []);
}

/** A `redact` that also removes your own secrets and patterns. */
export function createRedactor({ secrets = [], patterns = [] }: RedactorOptions = {}): Redact {
  const literals = [...new Set(secrets.filter((secret) => secret.trim() !== "").flatMap(encodedForms))];
  const rules = [
    ...literals.map((literal) => new RegExp(escapeStringRegexp(literal), "g")),
    ...patterns.map(({ source, flags }) => new RegExp(source, `${flags.replace(/[dgy]/g, "")}dg`)),
  ].map((pattern) => ({ pattern }));
  return (text) => redactWith(text, [{ trigger: /^/, rules }]);
}

/** The distinct values that `redact` finds, in order. */
export function findSecrets(text: string): string[] {
  return [...new Set(mergeSpans(text, builtInSpans(text)).map(([start, end]) => text.slice(start, end)))];
}

/** A value as it is, in a URL, and in JSON. */
export function encodedForms(secret: string): string[] {
  return [secret, encodeURIComponent(secret.toWellFormed()), JSON.stringify(secret).slice(1, -1)];
}

function builtInSpans(original: string): Span[] {
  const { text, secrets } = splitSedExpressions(original);
  return findSpans(text, BUILT_IN).concat(secrets);
}

function redactWith(original: string, own: RuleGroup[]): string {
  let text = original;
  for (let pass = 0; pass < PASSES; pass++) {
    const next = replaceSpans(text, builtInSpans(text).concat(findSpans(text, own)));
    if (next === text) break;
    text = next;
  }
  return text;
}
