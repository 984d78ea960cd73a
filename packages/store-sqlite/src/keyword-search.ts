import type { SearchQuery, SearchResult } from "@evolver/core";
import type { Sql } from "./client.ts";
import { countsOf, findFolder, ROW_ID_STRIDE, tokenOf } from "./term-index.ts";
import { topPositions } from "./top-positions.ts";

const K1 = 1.2;
const B = 0.9;
/** A posting is one doc that has one term. This many are always read, so the search of a small folder is exact. */
const ALWAYS_READ_POSTINGS = 4000;
/** Past that, the commonest terms are left unread as long as they carry at most this share of the query's weight. */
const UNREAD_WEIGHT = 0.25;
/** When terms were left unread, this many times `limit` docs are scored again in full. */
const SHORTLIST = 3;

/** Rising FTS5 row ids, each with the summed weight of the terms that it has. */
interface Matches {
  rows: number[];
  weights: number[];
}

export function searchTerms(sql: Sql, query: SearchQuery): Omit<SearchResult, "docs"> & { ids: number[] } {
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
  let matches: Matches = { rows: [], weights: [] };
  let postings = 0;
  for (let next = unread[0]; next; next = unread[0]) {
    postings += next.docs;
    const enough = matches.rows.length >= SHORTLIST * query.limit && weightOf(unread) <= negligible;
    if (enough && postings > ALWAYS_READ_POSTINGS) break;
    matches = merge(matches, rowsWith(sql, tokenOf(folder, next.term)), next.weight);
    unread.shift();
  }

  const { rows, weights } = matches;
  // For terms whose postings were not read, add the weight that an average doc would get from them.
  const likely = unread.reduce((sum, { docs, weight }) => sum + (weight * docs) / folder.docs, 0);
  const scores = new Float32Array(rows.length);
  for (let i = 0; i < rows.length; i++)
    scores[i] = ((weights[i] as number) + likely) / lengthNorm((rows[i] as number) & (ROW_ID_STRIDE - 1));
  const idAt = (i: number): number => Math.floor((rows[i] as number) / ROW_ID_STRIDE);
  let chosen = topPositions(scores, query.limit * (unread.length > 0 ? SHORTLIST : 1));
  if (unread.length > 0) {
    const shortlist = chosen;
    const exact = termsOf(sql, shortlist.map(idAt)).map((own, i) => {
      const weight = weights[shortlist[i] as number] as number;
      return (weight + weightOf(unread.filter(({ term }) => own.includes(term)))) / lengthNorm(own.length);
    });
    chosen = topPositions(Float32Array.from(exact), query.limit).map((i) => shortlist[i] as number);
  }
  return { ids: chosen.map(idAt), total: folder.docs, meanLength, frequencies };
}

function weightOf(terms: { weight: number }[]): number {
  return terms.reduce((sum, { weight }) => sum + weight, 0);
}

/** One JSON value crosses from SQLite many times faster than a row for each posting. */
function rowsWith(sql: Sql, token: string): number[] {
  const query = "SELECT json_group_array(rowid) AS json FROM evolver_terms WHERE evolver_terms MATCH ?";
  return JSON.parse(sql.get<{ json: string }>(query, token)?.json ?? "[]");
}

function termsOf(sql: Sql, ids: number[]): string[][] {
  const query = `SELECT '[' || group_concat(d.terms) || ']' AS json
    FROM json_each(?) j CROSS JOIN evolver_docs d ON d.id = j.value`;
  return JSON.parse(sql.get<{ json: string | null }>(query, JSON.stringify(ids))?.json ?? "[]");
}

function merge({ rows, weights }: Matches, more: number[], weight: number): Matches {
  const merged: Matches = { rows: [], weights: [] };
  for (let i = 0, j = 0; i < rows.length || j < more.length; ) {
    const old = i < rows.length ? (rows[i] as number) : Infinity;
    const added = j < more.length ? (more[j] as number) : Infinity;
    merged.rows.push(Math.min(old, added));
    merged.weights.push((old <= added ? (weights[i++] as number) : 0) + (added <= old ? weight : 0));
    if (added <= old) j++;
  }
  return merged;
}
