import type { Span } from "../replace.ts";
import { pattern } from "./rule.ts";
import { matches } from "./spans.ts";
import { isValue } from "./values.ts";

const EDITOR = /\b(?:sed|perl|[gm]?awk) [^\n]*/g;
const PART = String.raw`(?:\\.|(?!\k<mark>)[^\\\n]){0,512}`;
const SUBSTITUTION = pattern`(?<=[\s'";{/\d$])s(?<mark>[/|#@,!~:])(?<find>${PART})\k<mark>(?<put>${PART})\k<mark>
  (?=[a-zA-Z\d]{0,4}(?:[\s'";}]|$))`;
const ADDRESS = pattern`(?<=['",;!~][ ]?)(?<mark>/)(?<find>${PART})/(?=[ ]?(?:[{,!'"]|[acdips]\b))`;
/** The name may be in the pattern, and the value in the replacement, after a `\1`. */
const SECRET_NAME = /(?:pass(?:word|wd)?|secret|token|api_?key)(?![a-z_])/i;
const AFTER_GROUP = /^(?<group>\\1 ?["']?)(?<value>[^\s"'\\]+)["']?$/;

export interface SplitText {
  /** Of the same length as the original, with line breaks for the delimiters. */
  text: string;
  secrets: Span[];
}

/** Takes sed's expressions apart, so that no value runs on through a delimiter, as in `s/TOKEN=a/TOKEN=b/`. */
export function splitSedExpressions(text: string): SplitText {
  const delimiters = new Set<number>();
  const secrets: Span[] = [];
  for (const line of matches(text, EDITOR)) {
    for (const { indices, groups } of [...matches(line[0], SUBSTITUTION), ...matches(line[0], ADDRESS)]) {
      const { mark, find, put } = indices?.groups ?? {};
      for (const at of [mark?.[0], find?.[1], put?.[1]]) if (at !== undefined) delimiters.add(line.index + at);
      const { group = "", value = "" } = AFTER_GROUP.exec(groups?.put ?? "")?.groups ?? {};
      if (put && value && isValue(value) && SECRET_NAME.test(groups?.find ?? "")) {
        const start = line.index + put[0] + group.length;
        secrets.push([start, start + value.length]);
      }
    }
  }
  if (delimiters.size === 0) return { text, secrets };
  return { text: text.replace(/[/|#@,!~:]/g, (char, at: number) => (delimiters.has(at) ? "\n" : char)), secrets };
}
