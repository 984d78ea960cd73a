import { LENGTHS, type PostingChunk } from "./postings.ts";
import { topPositions } from "./top-positions.ts";

/** Weights are summed for this many doc ids at a time, so the memory that it takes does not grow with the store. */
const WINDOW = 2 ** 19;
const WINDOW_POSTINGS = WINDOW * LENGTHS;

export interface TermPostings {
  chunks: PostingChunk[];
  /** Above zero. */
  weight: number;
}

export interface Matched {
  id: number;
  /** Of the terms that it has. */
  weight: number;
  score: number;
}

/** Finds the docs with the highest `(summed weight + extra) * scales[number of terms]`. */
export class BestMatches {
  /** By doc, within the window. All zero between searches. */
  readonly #sums = new Float32Array(WINDOW);
  #found: Matched[] = [];
  #lowest = 0;

  find(terms: TermPostings[], extra: number, scales: Float32Array, limit: number): Matched[] {
    [this.#found, this.#lowest] = [[], 0];
    for (const [start, own] of byWindow(terms)) {
      for (const { chunk, weight } of own) add(this.#sums, chunk.distances, chunk.first - start, weight);
      for (const { chunk } of own) {
        this.#collect(chunk, start, extra, scales);
        if (this.#found.length > 4 * limit) this.#keep(limit);
      }
    }
    this.#keep(limit);
    return this.#found;
  }

  #collect({ first, distances }: PostingChunk, start: number, extra: number, scales: Float32Array): void {
    const sums = this.#sums;
    const lowest = this.#lowest;
    const offset = first - start;
    for (let i = 0; i < distances.length; i++) {
      const posting = offset + (distances[i] as number);
      if (posting < 0 || posting >= WINDOW_POSTINGS) continue;
      const doc = posting >>> 8;
      const weight = sums[doc] as number;
      if (weight === 0) continue;
      sums[doc] = 0;
      const score = (weight + extra) * (scales[posting & 255] as number);
      if (score > lowest) this.#found.push({ id: start / LENGTHS + doc, weight, score });
    }
  }

  #keep(limit: number): void {
    const found = this.#found;
    if (found.length <= limit) return;
    const best = topPositions(
      Float32Array.from(found, ({ score }) => score),
      limit,
    ).sort((a, b) => a - b);
    this.#found = best.map((i) => found[i] as Matched);
    this.#lowest = this.#found.reduce((least, { score }) => Math.min(least, score), Infinity);
  }
}

function add(sums: Float32Array, distances: Uint32Array, offset: number, weight: number): void {
  for (let i = 0; i < distances.length; i++) {
    const posting = offset + (distances[i] as number);
    if (posting >= 0 && posting < WINDOW_POSTINGS) sums[posting >>> 8] = (sums[posting >>> 8] as number) + weight;
  }
}

/** The chunks that reach into each window, by the window's first posting. */
function byWindow(terms: TermPostings[]): Map<number, { chunk: PostingChunk; weight: number }[]> {
  const windows = new Map<number, { chunk: PostingChunk; weight: number }[]>();
  for (const { chunks, weight } of terms) {
    for (const chunk of chunks) {
      const last = chunk.first + (chunk.distances.at(-1) ?? 0);
      for (let start = chunk.first - (chunk.first % WINDOW_POSTINGS); start <= last; start += WINDOW_POSTINGS)
        if (!windows.get(start)?.push({ chunk, weight })) windows.set(start, [{ chunk, weight }]);
    }
  }
  return windows;
}
