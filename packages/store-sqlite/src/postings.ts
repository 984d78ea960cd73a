// A posting is one doc that has one term. A term's postings are stored in chunks, as blobs: FTS5 hands them over one
// by one, which is too slow for a term that a hundred thousand docs have.

import { bufferOf, toBytes } from "./blobs.ts";
import type { Sql } from "./client.ts";

/** A posting is `doc id * LENGTHS + the doc's number of terms`, so that postings alone are enough for BM25. */
export const LENGTHS = 256;
/** So many fill one page of the database. */
const CHUNK = 1000;
/** A chunk holds each posting as its 32-bit distance from the first. */
const MAX_DISTANCE = 2 ** 32 - 1;

interface Row {
  first: number;
  distances: Uint8Array;
}

export interface PostingChunk {
  first: number;
  distances: Uint32Array;
}

export interface PostingChange {
  posting: number;
  present: boolean;
}

export function postingOf(id: number, terms: string[]): number {
  return id * LENGTHS + Math.min(terms.length, LENGTHS - 1);
}

/** In rising order. */
export function readPostings(sql: Sql, token: string): PostingChunk[] {
  const query = "SELECT first, distances FROM evolver_postings WHERE token = ? ORDER BY first";
  return sql.all<Row>(query, token).map(chunkIn);
}

const chunkIn = ({ first, distances }: Row): PostingChunk => ({
  first,
  distances: new Uint32Array(bufferOf(distances)),
});

/** Rewrites only the chunks that the changes fall in. No posting may be changed twice. */
export function changePostings(sql: Sql, token: string, changes: PostingChange[]): void {
  const pending = changes.toSorted((a, b) => a.posting - b.posting);
  const select = "SELECT first, distances FROM evolver_postings WHERE token = ?";
  for (let last = pending.at(-1); last; last = pending.at(-1)) {
    const before = sql.get<Row>(`${select} AND first <= ? ORDER BY first DESC LIMIT 1`, token, last.posting);
    const chunk = before ?? sql.get<Row>(`${select} ORDER BY first LIMIT 1`, token);
    const own = pending.splice(before ? pending.findLastIndex(({ posting }) => posting < before.first) + 1 : 0);
    const postings = changed(chunk ? postingsIn(chunkIn(chunk)) : new Float64Array(), own);
    if (chunk && chunk.first !== postings[0])
      sql.run("DELETE FROM evolver_postings WHERE token = ? AND first = ?", token, chunk.first);
    writeChunks(sql, token, postings);
  }
}

/** Both lists rise, and so does the result. */
function changed(postings: Float64Array, changes: PostingChange[]): Float64Array {
  const result = new Float64Array(postings.length + changes.length);
  let [from, to] = [0, 0];
  for (const { posting, present } of changes) {
    while (from < postings.length && (postings[from] as number) < posting) result[to++] = postings[from++] as number;
    if (postings[from] === posting) from++;
    if (present) result[to++] = posting;
  }
  result.set(postings.subarray(from), to);
  return result.subarray(0, to + postings.length - from);
}

/** Splits evenly, so that a full chunk which keeps gaining postings does not shed a tiny one each time. */
function writeChunks(sql: Sql, token: string, postings: Float64Array): void {
  const size = Math.ceil(postings.length / Math.ceil(postings.length / CHUNK));
  const write = `INSERT INTO evolver_postings VALUES (?, ?, ?)
    ON CONFLICT (token, first) DO UPDATE SET distances = excluded.distances`;
  for (let start = 0, end = 0; start < postings.length; start = end) {
    const first = postings[start] as number;
    end = Math.min(start + size, postings.length);
    while ((postings[end - 1] as number) - first > MAX_DISTANCE) end--;
    const distances = new Uint32Array(end - start);
    for (let i = 0; i < distances.length; i++) distances[i] = (postings[start + i] as number) - first;
    sql.run(write, token, first, toBytes(distances));
  }
}

function postingsIn({ first, distances }: PostingChunk): Float64Array {
  const postings = new Float64Array(distances.length);
  for (let i = 0; i < postings.length; i++) postings[i] = first + (distances[i] as number);
  return postings;
}
