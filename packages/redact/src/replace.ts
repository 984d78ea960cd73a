import { REDACTED } from "@evolver/core";

export type Span = [start: number, end: number];

/** The quote that is open, as a shell reads the text, and whether a backslash waits for its character. */
interface Quoting {
  open: string;
  escaped: boolean;
}

const UNQUOTED: Quoting = { open: "", escaped: false };

/** Sorts and merges the spans. An existing `[REDACTED]` joins a span that overlaps it, and is otherwise left out. */
export function mergeSpans(text: string, spans: Span[]): Span[] {
  if (spans.length === 0) return spans;
  const all = [...spans];
  for (let at = text.indexOf(REDACTED); at >= 0; at = text.indexOf(REDACTED, at + 1)) {
    all.push([at, at + REDACTED.length]);
  }
  const merged: Span[] = [];
  for (const [start, end] of all.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged.filter(([start, end]) => text.slice(start, end) !== REDACTED);
}

/**
 * Replaces each span with `[REDACTED]`. If the text's quotes were balanced, as in a shell command, they stay so: a
 * quote that was opened or closed inside the span is written again after the marker.
 */
export function replaceSpans(text: string, spans: Span[]): string {
  if (spans.length === 0) return text;
  const paired = quotingAfter(text, UNQUOTED).open === "";
  let result = "";
  let done = 0;
  let quoting = UNQUOTED;
  for (const [start, end] of mergeSpans(text, spans)) {
    const before = quotingAfter(text.slice(done, start), quoting);
    quoting = quotingAfter(text.slice(start, end), before);
    const quotes = before.open === quoting.open ? "" : before.open + quoting.open;
    result += text.slice(done, start) + REDACTED + (paired ? quotes + (quoting.escaped ? "\\" : "") : "");
    done = end;
  }
  return result + text.slice(done);
}

function quotingAfter(text: string, { open, escaped }: Quoting): Quoting {
  for (const char of text) {
    if (escaped) escaped = false;
    else if (char === "\\") escaped = open !== "'";
    else if (char === open) open = "";
    else if (open === "" && (char === "'" || char === '"' || char === "`")) open = char;
  }
  return { open, escaped };
}
