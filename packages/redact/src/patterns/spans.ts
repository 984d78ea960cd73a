import { REDACTED } from "@evolver/core";
import type { Span } from "../replace.ts";
import type { Rule, RuleGroup } from "./rule.ts";

const QUOTES = /^(?:\\"[\s\S]*\\"|"[\s\S]*"|'[\s\S]*'|`[\s\S]*`|[“「‘][\s\S]*[”」’])$/;
const CLOSING = `.,;)]}"'\\`;

/** Where the rules find secrets, in no order. */
export function findSpans(text: string, groups: RuleGroup[]): Span[] {
  const spans: Span[] = [];
  for (const { trigger, rules } of groups) {
    if (!trigger.test(text)) continue;
    for (const rule of rules) {
      if (!rule.within) collect(text, 0, rule, spans);
      else for (const part of matches(text, rule.within)) collect(part[0], part.index, rule, spans);
    }
  }
  return spans;
}

function collect(text: string, offset: number, rule: Rule, spans: Span[]): void {
  for (const match of matches(text, rule.pattern)) {
    const found = match.indices?.groups?.secret;
    const [start, end] = found ? trimQuotesAndPunctuation(text, found) : [match.index, match.index + match[0].length];
    if (start < end && (rule.accept?.(text.slice(start, end), match.groups ?? {}) ?? true)) {
      spans.push([offset + start, offset + end]);
    }
  }
}

/** Leaves out a value's quotes, or else the punctuation of the text around it. */
function trimQuotesAndPunctuation(text: string, [start, end]: Span): Span {
  const value = text.slice(start, end);
  if (QUOTES.test(value)) {
    const width = value.startsWith("\\") ? 2 : 1;
    return [start + width, end - width];
  }
  let last = end;
  while (last > start && CLOSING.includes(text.charAt(last - 1)) && !text.endsWith(REDACTED, last)) last--;
  return [/^["']/.test(value) ? start + 1 : start, last];
}

/** Unlike `matchAll`, this does not copy the pattern, which costs more than searching a short text. */
export function matches(text: string, pattern: RegExp): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[0] === "") pattern.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
    else found.push(match);
  }
  return found;
}
