// A vector's code has one bit for each dimension. The bit says whether the value is above the centre's, not above
// zero, since many models put all vectors close together. Codes are stored, and searched, in blocks.

/** The words of a code that are compared for every vector. */
export const HEAD = 4;
/** The words before a code's other bits: its vector's id, then the scale and the bias of its estimate. */
export const [ID, SCALE, BIAS, TAIL] = [0, 1, 2, 3];
/** A block has the vectors whose ids differ only by less than this. */
export const BLOCK_IDS = 256;

/** The heads of all its codes come first, so that a scan reads them in one run. Then comes the rest of each. */
export interface Block {
  number: number;
  count: number;
  words: Int32Array;
  /** The same memory. */
  floats: Float32Array;
}

/** The number of 32-bit words that hold the bits of a vector of this size. */
export const bitWordsOf = (size: number): number => Math.max(HEAD, Math.ceil(size / 32));
/** The number of words of a code outside its head. */
export const restWordsOf = (size: number): number => TAIL + bitWordsOf(size) - HEAD;

export function blockIn(buffer: ArrayBufferLike, number: number, size: number): Block {
  const words = new Int32Array(buffer);
  return { number, count: words.length / (HEAD + restWordsOf(size)), words, floats: new Float32Array(buffer) };
}

export function bitsOf(values: Float32Array, centre: Float32Array): Int32Array {
  const bits = new Int32Array(bitWordsOf(values.length));
  for (let i = 0; i < values.length; i++)
    bits[i >>> 5] = (bits[i >>> 5] as number) | (+((values[i] as number) > (centre[i] as number)) << (i & 31));
  return bits;
}

/** The head, then the rest. A similarity is estimated as `scale * (the query's offset · the signs) + bias`. */
export function codeOf(id: number, values: Float32Array, centre: Float32Array): Int32Array {
  let [squares, magnitudes, bias] = [0, 0, 0];
  for (let i = 0; i < values.length; i++) {
    const offset = (values[i] as number) - (centre[i] as number);
    squares += offset * offset;
    magnitudes += Math.abs(offset);
    bias += offset * (centre[i] as number);
  }
  const bits = bitsOf(values, centre);
  const code = new Int32Array(bits.length + TAIL);
  code.set(bits.subarray(0, HEAD));
  code[HEAD + ID] = id % BLOCK_IDS;
  new Float32Array(code.buffer).set([magnitudes && squares / magnitudes, bias], HEAD + SCALE);
  code.set(bits.subarray(HEAD), HEAD + TAIL);
  return code;
}

/** A block's words, less the codes of the vectors `removed`, and with the codes `added`. */
export function changedBlock(block: Block, size: number, removed: number[], added: Int32Array[]): Int32Array {
  const { count, words } = block;
  const rest = restWordsOf(size);
  const restAt = (i: number): number => count * HEAD + i * rest;
  const gone = new Set(removed.map((id) => id % BLOCK_IDS));
  const kept = [...Array(count).keys()].filter((i) => !gone.has(words[restAt(i) + ID] as number));
  const total = kept.length + added.length;
  const result = new Int32Array(total * (HEAD + rest));
  const place = (to: number, source: Int32Array, headAt: number, from: number): void => {
    for (let i = 0; i < HEAD; i++) result[to * HEAD + i] = source[headAt + i] as number;
    for (let i = 0; i < rest; i++) result[total * HEAD + to * rest + i] = source[from + i] as number;
  };
  for (const [to, i] of kept.entries()) place(to, words, i * HEAD, restAt(i));
  for (const [i, code] of added.entries()) place(kept.length + i, code, 0, HEAD);
  return result;
}
