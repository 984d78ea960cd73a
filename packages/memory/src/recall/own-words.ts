import { isWeakTerm, termsOf } from "../text/terms.ts";

const SHOWN = 8;
/** The most words, or Chinese characters, that give one term together. */
const LONGEST_PHRASE = 4;
/** A Chinese character, or a word with any path or number that it is a part of. */
const UNIT = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}_./~*$+'’-])+/gu;
const HAN = /\p{sc=Han}/u;

interface Span {
  start: number;
  end: number;
}

/**
 * Pure. The words of a request, as they were typed and in their order, that gave these search terms. Filler such as
 * "not" is left out, and so are words that any task has, if there are better ones.
 */
export function ownWords(request: string, terms: string[]): string[] {
  const telling = terms.filter((term) => term !== "not" && !/^\d{1,2}$/.test(term));
  const strong = telling.filter((term) => !isWeakTerm(term));
  const wanted = new Set(strong.length > 0 ? strong : telling);
  const units = Array.from(request.matchAll(UNIT), ({ 0: unit, index }) => ({
    start: index,
    end: index + unit.length,
  }));
  const chosen: Span[] = [];
  for (let length = 1; length <= LONGEST_PHRASE; length++) {
    for (let at = 0; at + length <= units.length && wanted.size > 0; at++) {
      const span = { start: units[at]?.start ?? 0, end: units[at + length - 1]?.end ?? 0 };
      const given = termsOf(request.slice(span.start, span.end)).filter((term) => wanted.delete(term));
      if (given.length > 0) chosen.push(wholeWord(request, span));
    }
  }
  return joined(chosen)
    .slice(0, SHOWN)
    .map(({ start, end }) => request.slice(start, end).replace(/^['’]+|['’.]+$/g, ""));
}

/** 盘 alone gives the term of 磁盘. A neighbour is of the same word if it has a term of its own, and adds none here. */
function wholeWord(request: string, { start, end }: Span): Span {
  const termsIn = (from: number, to: number): string => termsOf(request.slice(from, to)).join(" ");
  const belongs = (at: number): boolean =>
    HAN.test(request.charAt(at)) &&
    termsIn(at, at + 1) !== "" &&
    termsIn(Math.min(at, start), Math.max(at + 1, end)) === termsIn(start, end);
  return { start: belongs(start - 1) ? start - 1 : start, end: belongs(end) ? end + 1 : end };
}

/** Chinese is matched by pairs of characters, which overlap within a word. */
function joined(spans: Span[]): Span[] {
  const whole: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = whole.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else whole.push({ ...span });
  }
  return whole;
}
