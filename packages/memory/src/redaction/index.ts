import { REDACTED } from "@evolver/core";
import { COMMANDS } from "./commands.ts";
import type { Family } from "./rule.ts";
import { CHINESE, SETTINGS } from "./settings.ts";
import { findSpans } from "./spans.ts";
import { TOKENS } from "./tokens.ts";

export interface RedactorOptions {
  /** Values to remove wherever they stand, also URL-encoded or escaped for JSON. */
  secrets?: string[];
  /** Further shapes. A group named `secret` is what is removed; without one, the whole match is. */
  patterns?: RegExp[];
}

const BUILT_IN: Family[] = [SETTINGS, CHINESE, ...COMMANDS, ...TOKENS];

/** Removing one secret can bring another's name and value together. The cap keeps the time linear. */
const PASSES = 8;

/** Replaces passwords, tokens and keys with `[REDACTED]`, in linear time. Redacting again changes nothing. */
export function redact(text: string): string {
  return redactWith(text, BUILT_IN);
}

/** A `redact` that also removes your own secrets and patterns. */
export function createRedactor({ secrets = [], patterns = [] }: RedactorOptions = {}): (text: string) => string {
  const literals = [...new Set(secrets.filter((secret) => secret.trim() !== "").flatMap(spellings))];
  const rules = [
    ...literals.map((literal) => new RegExp(literal.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "g")),
    ...patterns.map(({ source, flags }) => new RegExp(source, `${flags.replace(/[dgy]/g, "")}dg`)),
  ].map((pattern) => ({ pattern }));
  const families = [...BUILT_IN, { cue: /^/, rules }];
  return (text) => redactWith(text, families);
}

/** The distinct values that `redact` finds, in order. */
export function findSecrets(text: string): string[] {
  return [...new Set(findSpans(text, BUILT_IN).map(([start, end]) => text.slice(start, end)))];
}

function spellings(secret: string): string[] {
  return [secret, encodeURIComponent(secret.toWellFormed()), JSON.stringify(secret).slice(1, -1)];
}

function redactWith(original: string, families: Family[]): string {
  let text = original;
  for (let pass = 0; pass < PASSES; pass++) {
    const spans = findSpans(text, families);
    if (spans.length === 0) break;
    const kept = spans.map(([start], i) => text.slice(spans[i - 1]?.[1] ?? 0, start));
    text = [...kept, text.slice(spans.at(-1)?.[1])].join(REDACTED);
  }
  return text;
}
