/**
 * One shape that a secret takes. Every pattern must run in linear time: it starts at a literal, looks behind a bounded
 * distance, and bounds each repeated group.
 */
export interface Rule {
  /** Global. With the `d` flag, its group `secret`, less the quotes around it, is the secret. Else the whole match. */
  pattern: RegExp;
  /** Global. Limits the search to this pattern's matches, such as one program's arguments. */
  within?: RegExp;
  /** Returns false for a match that only looks like a secret. */
  accept?(value: string, groups: Record<string, string | undefined>): boolean;
}

/** Rules that are tried only if `trigger` matches the text, so that most text needs one scan for the group. */
export interface RuleGroup {
  trigger: RegExp;
  rules: Rule[];
}

/** Builds a global pattern from raw text. Line breaks and the indentation after them are left out. */
export function pattern(text: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(text, ...parts).replace(/\n\s*/g, ""), "dg");
}

/** A `pattern` that ignores case. */
export function anyCase(text: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(pattern(text, ...parts), "dgi");
}

/** A quote followed by one of these closes a string, as in `grep 'PASSWORD=' .env`, and opens no value. */
export const NO_CLOSING_QUOTE = String.raw`(?!\\?["'](?:\s|$|[),;|]+(?:\s|$)))`;

/** Text in quotes, which may themselves be escaped, as inside a JSON string. A shell writes a quote as `'\''`. */
export const QUOTED = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*){0,256}"|'[^'\n]*(?:'(?:\\'|"'")'[^'\n]*){0,16}'|\\"[^"\n]*\\"`;

/** One argument of a shell command. */
export const ARGUMENT = String.raw`(?:(?:${QUOTED}|\\[^"\n]|[^\s'"\x60;&|<>()\\]){1,4096}|['"][^\s'"]+)`;

/**
 * A value without quotes. It ends before the next `name=` of a query string, an option list or a connection string, and
 * before the next command or a redirection.
 */
export const BARE = String.raw`(?:(?![,;&?][\w.-]{1,40}=|;\w{1,20} \w{1,20}=|/\w{0,40}(?:password|PASSWORD)=|&&|\|\||\\[nr"]
  |[;|][a-z]{2,20}[ ]|>>|>[/.~&])
  (?:[^\s'"\x60\u3000-\u303f\uff00-\uffef]|['"](?=\w))){1,4096}(?:(?!/)[\w+/=-]+)?`;

/** A value inside a sentence, in English or Chinese. */
export const VALUE_IN_PROSE = String.raw`(?:${QUOTED}|\x60[^\x60\n]{1,256}\x60|[“「‘][^”」’\n]{1,256}[”」’]|[!-~]+)`;
