import type { SearchResult } from "@evolver/core";
import type { Phrases } from "../storage/content.ts";
import { isWeakTerm } from "../text/terms.ts";
import type { Match } from "./rank.ts";

/**
 * Term weights are computed as if the memory also held this many ordinary texts. Without them, three memories
 * would make every word that they hold look common, and every other word rare.
 */
const PRIOR_TEXTS = 200;
/** The share of those texts that holds a weak word. */
const WEAK_SHARE = 0.15;
const K1 = 1.2;
const B = 1;
/** What a term counts for when it is in a record's commands, and not in its wording. */
const DETAIL = 0.5;

type KeywordMatch = Pick<Match, "terms" | "keywords" | "coverage" | "contained">;

/** Scores records against a query's terms, by the best of each record's wordings. */
export function keywordScorer(query: string[], corpus: Omit<SearchResult, "docs">): (phrases: Phrases) => KeywordMatch {
  const weights = query.map((term, i) => {
    const frequency = (corpus.frequencies[i] ?? 0) + (isWeakTerm(term) ? WEAK_SHARE * PRIOR_TEXTS : 1);
    return Math.log((corpus.total + PRIOR_TEXTS) / frequency);
  });
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  const typical = Math.max(query.length, 4);
  const norm = (length: number): number => 1 + K1 * (1 - B + (B * length) / typical);

  return (phrases) => {
    const details = new Set(phrases.details.split(" "));
    let best: KeywordMatch = { terms: [], keywords: 0, coverage: 0, contained: 0 };
    for (const wording of phrases.wordings) {
      const own = new Set(wording.split(" "));
      const terms: string[] = [];
      let held = 0;
      let inWording = 0;
      query.forEach((term, i) => {
        const share = own.has(term) ? 1 : details.has(term) ? DETAIL : 0;
        if (share === 0) return;
        terms.push(term);
        held += share * (weights[i] ?? 0);
        if (share === 1 && !isWeakTerm(term)) inWording++;
      });
      if (held === 0) continue;
      const keywords = ((held / whole) * norm(query.length)) / norm(own.size);
      if (keywords <= best.keywords) continue;
      const strong = [...own].filter((term) => !isWeakTerm(term)).length;
      best = { terms, keywords, coverage: held / whole, contained: strong > 1 ? inWording / strong : 0 };
    }
    return best;
  };
}
