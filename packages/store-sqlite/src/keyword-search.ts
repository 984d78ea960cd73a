import type { SearchQuery, SearchResult } from "@evolver/core";
import type { BestMatches, Matched, TermPostings } from "./best-matches.ts";
import type { Sql } from "./client.ts";
import { LENGTHS, readPostings } from "./postings.ts";
import { countsOf, findFolder, tokenOf } from "./term-index.ts";

const K1 = 1.2;
const B = 0.9;
/** This many postings are always read, so the search of a small folder is exact. */
const ALWAYS_READ_POSTINGS = 4000;
/** Past that, the commonest terms are left unread as long as they carry at most this share of the query's weight. */
const UNREAD_WEIGHT = 0.25;
/** When terms were left unread, this many times `limit` docs are scored again in full. */
const SHORTLIST = 3;

export function searchTerms(
  sql: Sql,
  best: BestMatches,
  query: SearchQuery,
): Omit<SearchResult, "docs"> & { ids: number[] } {
  const folder = findFolder(sql, query.folder);
  if (!folder) return { ids: [], total: 0, meanLength: 0, frequencies: query.terms.map(() => 0) };
  const meanLength = folder.terms / folder.docs;
  const lengthNorm = (length: number): number => 1 + K1 * (1 - B + (B * length) / meanLength);

  const frequencies = countsOf(
    sql,
    query.terms.map((term) => tokenOf(folder, term)),
  );
  const terms = [...new Map(query.terms.map((term, i) => [term, frequencies[i] ?? 0]))].map(([term, docs]) => {
    return { term, docs, weight: Math.log(1 + (folder.docs - docs + 0.5) / (docs + 0.5)) };
  });
  const unread = terms.filter(({ docs }) => docs > 0).sort((a, b) => a.docs - b.docs);
  const negligible = UNREAD_WEIGHT * weightOf(unread);
  const read: TermPostings[] = [];
  for (let [postings, matched] = [0, 0]; unread[0]; unread.shift()) {
    const { term, docs, weight } = unread[0];
    postings += docs;
    if (matched >= SHORTLIST * query.limit && weightOf(unread) <= negligible && postings > ALWAYS_READ_POSTINGS) break;
    read.push({ chunks: readPostings(sql, tokenOf(folder, term)), weight });
    matched = docs;
  }

  // For terms whose postings were not read, add the weight that an average doc would get from them.
  const likely = unread.reduce((sum, { docs, weight }) => sum + (weight * docs) / folder.docs, 0);
  const scales = new Float32Array(LENGTHS).map((_, length) => 1 / lengthNorm(length));
  const matches = best.find(read, likely, scales, query.limit * (unread.length > 0 ? SHORTLIST : 1));
  if (unread.length > 0) {
    for (const [i, own] of termsOf(
      sql,
      matches.map(({ id }) => id),
    ).entries()) {
      const match = matches[i] as Matched;
      match.score = (match.weight + weightOf(unread.filter(({ term }) => own.includes(term)))) / lengthNorm(own.length);
    }
  }
  const ids = matches
    .sort((a, b) => b.score - a.score || a.id - b.id)
    .slice(0, query.limit)
    .map(({ id }) => id);
  return { ids, total: folder.docs, meanLength, frequencies };
}

function weightOf(terms: { weight: number }[]): number {
  return terms.reduce((sum, { weight }) => sum + weight, 0);
}

function termsOf(sql: Sql, ids: number[]): string[][] {
  const query = `SELECT '[' || group_concat(d.terms) || ']' AS json
    FROM json_each(?) j CROSS JOIN evolver_docs d ON d.id = j.value`;
  return JSON.parse(sql.get<{ json: string | null }>(query, JSON.stringify(ids))?.json ?? "[]");
}
