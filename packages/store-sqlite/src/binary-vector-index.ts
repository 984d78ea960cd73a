import { topPositions } from "./top-positions.ts";

/** Sums of a query's offsets are scaled by this to fit 16 bits, which keeps their tables in the processor's cache. */
const FIXED_POINT = 4096;

/**
 * An approximate index with one bit for each dimension, which shortlists vectors for exact comparison. A bit says
 * whether the value is above the mean, not above zero, since many models put all vectors close together.
 */
export class BinaryVectorIndex {
  readonly #centre: Float32Array;
  readonly #words: number;
  readonly #sums: Int16Array;
  #bits: Int32Array;
  #estimates: Float32Array;
  readonly #ids: number[] = [];
  /** A vector's similarity is estimated as `scale * (query offset · its signs) + bias`. */
  readonly #scales: number[] = [];
  readonly #biases: number[] = [];
  #dropped = 0;

  /** The centre is the mean of `sample`, which is not empty. */
  constructor(sample: Float32Array[]) {
    const centre = new Float32Array(sample[0]?.length ?? 0);
    for (const values of sample) {
      for (let i = 0; i < centre.length; i++) centre[i] = (centre[i] as number) + (values[i] as number) / sample.length;
    }
    this.#centre = centre;
    this.#words = Math.ceil(centre.length / 32);
    this.#sums = new Int16Array(this.#words * 1024);
    this.#bits = new Int32Array(this.#words * sample.length);
    this.#estimates = new Float32Array(sample.length);
  }

  get lastId(): number {
    return this.#ids.at(-1) ?? 0;
  }

  /** Whether most of its vectors no longer exist. */
  get isStale(): boolean {
    return this.#dropped > this.#ids.length / 2;
  }

  /** Ids must rise. */
  add(id: number, values: Float32Array): void {
    const start = this.#ids.length * this.#words;
    if (start === this.#bits.length) {
      const grown = new Int32Array(2 * start);
      grown.set(this.#bits);
      this.#bits = grown;
      this.#estimates = new Float32Array(2 * this.#ids.length);
    }
    const bits = this.#bits;
    const centre = this.#centre;
    let squares = 0;
    let magnitudes = 0;
    let bias = 0;
    for (let i = 0; i < values.length; i++) {
      const offset = (values[i] as number) - (centre[i] as number);
      const word = start + (i >>> 5);
      bits[word] = (bits[word] as number) | (+(offset > 0) << (i & 31));
      squares += offset * offset;
      magnitudes += Math.abs(offset);
      bias += offset * (centre[i] as number);
    }
    this.#ids.push(id);
    this.#scales.push(magnitudes && squares / magnitudes / FIXED_POINT);
    this.#biases.push(bias);
  }

  /** The likeliest neighbours. `drop` keeps one that no longer exists from being offered again. */
  nearest(query: Float32Array, limit: number): { id: number; drop(): void }[] {
    const estimates = this.#estimates.subarray(0, this.#ids.length);
    fillLookupTables(this.#sums, query, this.#centre);
    estimateSimilarities(estimates, this.#sums, this.#bits, this.#scales, this.#biases);
    return topPositions(estimates, limit).map((i) => ({
      id: this.#ids[i] as number,
      drop: (): void => {
        this.#biases[i] = -Infinity;
        this.#dropped++;
      },
    }));
  }
}

/** For each run of eight dimensions and each byte: the dot product of the query's offset with those signs. */
function fillLookupTables(sums: Int16Array, query: Float32Array, centre: Float32Array): void {
  for (let table = 0, i = 0; table < sums.length; table += 256) {
    sums[table] = 0;
    for (let bit = 1; bit < 256; bit <<= 1, i++) {
      const offset = i < query.length ? Math.round(FIXED_POINT * ((query[i] as number) - (centre[i] as number))) : 0;
      for (let at = table; at < table + bit; at++) {
        sums[at + bit] = (sums[at] as number) + offset;
        sums[at] = (sums[at] as number) - offset;
      }
    }
  }
}

function estimateSimilarities(
  estimates: Float32Array,
  sums: Int16Array,
  bits: Int32Array,
  scales: number[],
  biases: number[],
): void {
  const [count, end] = [estimates.length | 0, sums.length | 0];
  for (let i = 0, at = 0; i < count; i++) {
    let sum = 0;
    for (let table = 0; table < end; table += 1024) {
      const word = bits[at++] as number;
      const low = (sums[table | (word & 255)] as number) + (sums[table | 256 | ((word >>> 8) & 255)] as number);
      const high =
        (sums[table | 512 | ((word >>> 16) & 255)] as number) + (sums[table | 768 | (word >>> 24)] as number);
      sum = (sum + low + high) | 0;
    }
    estimates[i] = sum * (scales[i] as number) + (biases[i] as number);
  }
}
