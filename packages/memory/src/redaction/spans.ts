import { REDACTED } from "@evolver/core";
import type { Family, Rule } from "./rule.ts";

export type Span = [start: number, end: number];

const QUOTES = /^(?:\\"[\s\S]*\\"|"[\s\S]*"|'[\s\S]*'|`[\s\S]*`|[“「‘][\s\S]*[”」’])$/;
const CLOSING = `.,;)]}"'\\`;

/** Where the secrets stand: in order, apart, and none of them a marker. */
export function findSpans(text: string, families: Family[]): Span[] {
  const spans: Span[] = [];
  for (const { cue, rules } of families) {
    if (!cue.test(text)) continue;
    for (const rule of rules) {
      if (!rule.within) collect(text, 0, rule, spans);
      else for (const part of matches(text, rule.within)) collect(part[0], part.index, rule, spans);
    }
  }
  if (spans.length === 0) return spans;
  // A secret that overlaps a marker takes all of it, so that no marker is ever broken up.
  for (let at = text.indexOf(REDACTED); at >= 0; at = text.indexOf(REDACTED, at + 1)) {
    spans.push([at, at + REDACTED.length]);
  }
  return merge(spans).filter(([start, end]) => text.slice(start, end) !== REDACTED);
}

function collect(text: string, offset: number, rule: Rule, spans: Span[]): void {
  for (const match of matches(text, rule.pattern)) {
    const found = match.indices?.groups?.secret;
    const [start, end] = found ? narrow(text, found) : [match.index, match.index + match[0].length];
    if (start < end && (rule.accept?.(text.slice(start, end), match.groups ?? {}) ?? true)) {
      spans.push([offset + start, offset + end]);
    }
  }
}

/** Leaves out a value's quotes, or else the punctuation of the text around it. */
function narrow(text: string, [start, end]: Span): Span {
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
function matches(text: string, pattern: RegExp): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[0] === "") pattern.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
    else found.push(match);
  }
  return found;
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
