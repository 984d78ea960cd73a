import { best } from "./best.ts";

/**
 * Vectors at one bit a dimension, for choosing the few that are worth an exact comparison. The bits are the signs of a
 * vector's offset from a centre, since many models put all their vectors in one narrow cone. The query is not rounded.
 */
export class Sketch {
  readonly #centre: Float32Array;
  readonly #words: number;
  #bits: Uint32Array;
  readonly #ids: number[] = [];
  /** For each vector: what turns a sum of signs into a dot product, and the centre's share of its similarity. */
  readonly #scales: number[] = [];
  readonly #biases: number[] = [];
  #dropped = 0;

  /** The centre is the mean of `sample`, which is not empty. */
  constructor(sample: Float32Array[]) {
    const size = sample[0]?.length ?? 0;
    this.#centre = Float32Array.from({ length: size }, (_, i) => {
      return sample.reduce((sum, values) => sum + (values[i] as number), 0) / sample.length;
    });
    this.#words = Math.ceil(size / 32);
    this.#bits = new Uint32Array(this.#words * sample.length);
  }

  get lastId(): number {
    return this.#ids.at(-1) ?? 0;
  }

  get size(): number {
    return this.#ids.length;
  }

  get dropped(): number {
    return this.#dropped;
  }

  /** Ids must rise. */
  add(id: number, values: Float32Array): void {
    const start = this.#ids.length * this.#words;
    if (start === this.#bits.length) {
      const grown = new Uint32Array(2 * start);
      grown.set(this.#bits);
      this.#bits = grown;
    }
    const [bits, centre] = [this.#bits, this.#centre];
    let [squares, magnitudes, bias] = [0, 0, 0];
    for (let i = 0; i < values.length; i++) {
      const offset = (values[i] as number) - (centre[i] as number);
      const word = start + (i >>> 5);
      bits[word] = (bits[word] as number) | (Number(offset > 0) << (i & 31));
      squares += offset * offset;
      magnitudes += Math.abs(offset);
      bias += offset * (centre[i] as number);
    }
    this.#ids.push(id);
    this.#scales.push(magnitudes && squares / magnitudes);
    this.#biases.push(bias);
  }

  /** The likeliest neighbours. `drop` keeps one that no longer exists from being offered again. */
  nearest(query: Float32Array, limit: number): { id: number; drop(): void }[] {
    return best(this.#estimates(query), limit).map((i) => ({
      id: this.#ids[i] as number,
      drop: (): void => {
        this.#biases[i] = -Infinity;
        this.#dropped++;
      },
    }));
  }

  #estimates(query: Float32Array): Float32Array {
    const sums = this.#byteSums(query);
    const [bits, words, scales, biases] = [this.#bits, this.#words, this.#scales, this.#biases];
    const estimates = new Float32Array(this.#ids.length);
    for (let i = 0, at = 0; i < estimates.length; i++) {
      let sum = 0;
      for (let table = 0; table < words << 10; table += 1024) {
        const word = bits[at++] as number;
        sum +=
          (sums[table | (word & 255)] as number) +
          (sums[table | 256 | ((word >>> 8) & 255)] as number) +
          ((sums[table | 512 | ((word >>> 16) & 255)] as number) + (sums[table | 768 | (word >>> 24)] as number));
      }
      estimates[i] = sum * (scales[i] as number) + (biases[i] as number);
    }
    return estimates;
  }

  /** For each run of eight dimensions and each byte: the dot product of the query's offset with those signs. */
  #byteSums(query: Float32Array): Float32Array {
    const offsets = new Float32Array(this.#words * 32);
    offsets.set(query.map((value, i) => value - (this.#centre[i] as number)));
    const sums = new Float32Array(this.#words * 1024);
    for (let run = 0; run < this.#words * 4; run++) {
      const table = run * 256;
      sums[table] = -offsets.subarray(run * 8, run * 8 + 8).reduce((sum, offset) => sum + offset, 0);
      for (let byte = 1; byte < 256; byte++) {
        const bit = 31 - Math.clz32(byte);
        sums[table + byte] = (sums[table + byte - (1 << bit)] as number) + 2 * (offsets[run * 8 + bit] as number);
      }
    }
    return sums;
  }
}
