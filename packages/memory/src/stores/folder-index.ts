import { dot, type SearchQuery, type SearchResult, type Vector } from "@evolver/core";
import type { Row } from "./row.ts";

const K1 = 1.2;
const B = 0.9;

/** Exact keyword and vector search over the rows of one folder. */
export class FolderIndex {
  readonly #postings = new Map<string, Set<Row>>();
  readonly #embedded = new Set<Row>();
  #total = 0;
  #length = 0;

  add(row: Row): void {
    if (row.vector) this.#embedded.add(row);
    if (!row.terms?.length) return;
    this.#total++;
    this.#length += row.terms.length;
    for (const term of row.terms) this.#postings.set(term, (this.#postings.get(term) ?? new Set<Row>()).add(row));
  }

  delete(row: Row): void {
    this.#embedded.delete(row);
    if (!row.terms?.length) return;
    this.#total--;
    this.#length -= row.terms.length;
    for (const term of row.terms) {
      const rows = this.#postings.get(term);
      rows?.delete(row);
      if (rows?.size === 0) this.#postings.delete(term);
    }
  }

  search({ terms, vector, limit }: SearchQuery): Omit<SearchResult, "docs"> & { rows: Row[] } {
    const meanLength = this.#total && this.#length / this.#total;
    const byTerms = best(this.#keywordScores(terms, meanLength), limit);
    const byVector = vector ? best(this.#vectorScores(vector), limit) : [];
    return {
      rows: [...new Set([...byTerms, ...byVector])],
      total: this.#total,
      meanLength,
      frequencies: terms.map((term) => this.#postings.get(term)?.size ?? 0),
    };
  }

  *#keywordScores(terms: string[], meanLength: number): Iterable<[Row, number]> {
    const weights = new Map<Row, number>();
    for (const term of new Set(terms)) {
      const rows = this.#postings.get(term) ?? new Set();
      const idf = Math.log(1 + (this.#total - rows.size + 0.5) / (rows.size + 0.5));
      for (const row of rows) weights.set(row, (weights.get(row) ?? 0) + idf);
    }
    for (const [row, weight] of weights) {
      yield [row, weight / (1 + K1 * (1 - B + (B * (row.terms?.length ?? 0)) / meanLength))];
    }
  }

  *#vectorScores({ space, values }: Vector): Iterable<[Row, number]> {
    for (const row of this.#embedded) {
      if (row.vector?.space === space && row.vector.values.length === values.length) {
        yield [row, dot(row.vector.values, values)];
      }
    }
  }
}

function best(scored: Iterable<[Row, number]>, limit: number): Row[] {
  const top: [Row, number][] = [];
  for (const entry of scored) {
    if (entry[1] <= (top[limit - 1]?.[1] ?? -Infinity)) continue;
    top.splice(top.findLastIndex(([, score]) => score >= entry[1]) + 1, 0, entry);
    if (top.length > limit) top.pop();
  }
  return top.map(([row]) => row);
}
