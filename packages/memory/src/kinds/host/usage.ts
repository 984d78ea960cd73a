// How a site's own tool is called: `appctl start|status NAME`. NAME stands for whatever it was called on.

import { unplaced } from "../../commands/place.ts";

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);
const MAX_VERBS = 6;

/** A tool with its verbs and no values. A call such as `dpkg-deb -c $d` says nothing about the site. */
export function isUsage(usage: string): boolean {
  return /^[\w./+-]+(?: (?:NAME|[a-z][a-z|-]*)){1,3}(?: --[a-z-]+)*$/.test(usage);
}

/** One usage for both, if they differ in one word. Otherwise the newer. */
export function joinedUsage(old: string | undefined, next: string | undefined): string | undefined {
  if (old === undefined || next === undefined) return next ?? old;
  const [was, now] = [wordsOf(old), wordsOf(next)];
  const at = now.findIndex((word, i) => word !== was[i]);
  const verbs = [was[at], now[at]].flatMap((word) => word?.split("|") ?? []);
  const rest = (words: string[]): string => words.toSpliced(at, 1).join(" ");
  if (at < 1 || rest(was) !== rest(now) || !verbs.every((verb) => /^[a-z][a-z-]*$/.test(verb))) return next;
  return now.with(at, [...new Set(verbs)].slice(-MAX_VERBS).sort().join("|")).join(" ");
}

/** Whether a step of a lesson is a call of this usage. */
export function covers(usage: string, step: string): boolean {
  const [pattern, words] = [wordsOf(usage), wordsOf(unplaced(step).replace(/^sudo /, ""))];
  const own = pattern[0] === "sudo" ? pattern.slice(1) : pattern;
  return (
    own.length === words.length && own.every((word, i) => word === "NAME" || word.split("|").includes(words[i] ?? ""))
  );
}
