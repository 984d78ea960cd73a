import { topPositions } from "./top-positions.ts";
import { BIAS, BLOCK_IDS, type Block, bitsOf, bitWordsOf, HEAD, ID, restWordsOf, SCALE, TAIL } from "./vector-codes.ts";

/** Sums of a query's offsets are scaled by this to fit 16 bits, which keeps their tables in the processor's cache. */
const FIXED_POINT = 4096;
const HEAD_BITS = 32 * HEAD;
/** Whole codes are estimated for this many times `limit` vectors, and for this share of all. */
const ESTIMATED = 20;
const ESTIMATED_SHARE = 0.005;
/** About this many blocks show how far from the query a head may be. */
const SAMPLED_BLOCKS = 32;

/** Some of a block's codes, and the number of bits in which each one's head differs from the query's. */
interface Near {
  positions: Uint8Array;
  distances: Uint8Array;
}

interface Estimates {
  ids: number[];
  similarities: number[];
}

/**
 * Pure. The ids of the `limit` vectors that are likeliest to be nearest. Counting the bits in which heads differ
 * rules out most, and the rest are estimated from their whole codes.
 */
export function shortlist(blocks: Block[], centre: Float32Array, query: Float32Array, limit: number): number[] {
  const head = bitsOf(query, centre);
  const near = { positions: new Uint8Array(BLOCK_IDS), distances: new Uint8Array(BLOCK_IDS) };
  const furthest = furthestAllowed(blocks, head, near, ESTIMATED * limit);
  const tables = lookupTables(query, centre);
  const found: Estimates = { ids: [], similarities: [] };
  const rest = restWordsOf(query.length);
  for (const block of blocks) {
    const count = findNear(block, head, furthest, near);
    for (let i = 0; i < count; i++) estimate(block, near.positions[i] as number, rest, tables, found);
  }
  return topPositions(new Float32Array(found.similarities), limit).map((i) => found.ids[i] as number);
}

function furthestAllowed(blocks: Block[], head: Int32Array, near: Near, wanted: number): number {
  const histogram = new Int32Array(HEAD_BITS + 1);
  const step = Math.ceil(blocks.length / SAMPLED_BLOCKS);
  let [total, sampled] = [0, 0];
  for (let at = 0; at < blocks.length; at++) {
    const block = blocks[at] as Block;
    total += block.count;
    if (at % step !== 0) continue;
    sampled += block.count;
    findNear(block, head, HEAD_BITS, near);
    for (let i = 0; i < block.count; i++) (histogram[near.distances[i] as number] as number)++;
  }
  let needed = sampled * (wanted / total + ESTIMATED_SHARE);
  for (let distance = 0; distance < HEAD_BITS && sampled > 0; distance++) {
    needed -= histogram[distance] as number;
    if (needed < 0) return distance;
  }
  return HEAD_BITS;
}

/**
 * Puts the codes whose head differs in at most `furthest` bits into `near`, and counts them. JavaScript cannot count
 * bits in one step, so the four words are added up in parts and counted together.
 */
function findNear({ count, words }: Block, head: Int32Array, furthest: number, near: Near): number {
  let found = 0;
  const h0 = head[0] as number;
  const h1 = head[1] as number;
  const h2 = head[2] as number;
  const h3 = head[3] as number;
  for (let i = 0, at = 0; i < count; i++, at += HEAD) {
    const a = (words[at] as number) ^ h0;
    const b = (words[at + 1] as number) ^ h1;
    const c = (words[at + 2] as number) ^ h2;
    const d = (words[at + 3] as number) ^ h3;
    // Each pair of bits holds a count of up to three: its own two, and one of the third word's.
    const ac = (a - ((a >>> 1) & 0x55555555) + (c & 0x55555555)) | 0;
    const bc = (b - ((b >>> 1) & 0x55555555) + ((c >>> 1) & 0x55555555)) | 0;
    const dd = (d - ((d >>> 1) & 0x55555555)) | 0;
    const low = ((ac & 0x33333333) + ((ac >>> 2) & 0x33333333) + (dd & 0x33333333)) | 0;
    const high = ((bc & 0x33333333) + ((bc >>> 2) & 0x33333333) + ((dd >>> 2) & 0x33333333)) | 0;
    const bytes = (low & 0x0f0f0f0f) + ((low >>> 4) & 0x0f0f0f0f) + (high & 0x0f0f0f0f) + ((high >>> 4) & 0x0f0f0f0f);
    const distance = Math.imul(bytes, 0x01010101) >>> 24;
    if (distance > furthest) continue;
    near.positions[found] = i;
    near.distances[found++] = distance;
  }
  return found;
}

function estimate(block: Block, i: number, restWords: number, tables: Int16Array, found: Estimates): void {
  const { number, count, words, floats } = block;
  const rest = count * HEAD + i * restWords;
  let sum = 0;
  for (let n = 0, table = 0; table < tables.length; n++, table += 1024) {
    const word = words[n < HEAD ? i * HEAD + n : rest + TAIL + n - HEAD] as number;
    const low = (tables[table | (word & 255)] as number) + (tables[table | 256 | ((word >>> 8) & 255)] as number);
    const high =
      (tables[table | 512 | ((word >>> 16) & 255)] as number) + (tables[table | 768 | (word >>> 24)] as number);
    sum = (sum + low + high) | 0;
  }
  found.ids.push(number * BLOCK_IDS + (words[rest + ID] as number));
  found.similarities.push((sum / FIXED_POINT) * (floats[rest + SCALE] as number) + (floats[rest + BIAS] as number));
}

/** For each run of eight dimensions and each byte: the dot product of the query's offset with those signs. */
function lookupTables(query: Float32Array, centre: Float32Array): Int16Array {
  const sums = new Int16Array(bitWordsOf(query.length) * 1024);
  for (let table = 0, i = 0; table < sums.length; table += 256) {
    for (let bit = 1; bit < 256; bit <<= 1, i++) {
      const offset = i < query.length ? Math.round(FIXED_POINT * ((query[i] as number) - (centre[i] as number))) : 0;
      for (let at = table; at < table + bit; at++) {
        sums[at + bit] = (sums[at] as number) + offset;
        sums[at] = (sums[at] as number) - offset;
      }
    }
  }
  return sums;
}
