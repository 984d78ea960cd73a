import { dot, type Vector } from "@evolver/core";
import { bufferOf, toFloats } from "./blobs.ts";
import type { Sql } from "./client.ts";
import { topPositions } from "./top-positions.ts";
import { type Block, blockIn } from "./vector-codes.ts";
import { findSpace, type Space } from "./vector-index.ts";
import { shortlist } from "./vector-shortlist.ts";

/** Twice `limit` vectors are compared exactly, and this many more. */
const SPARE = 44;
/** A shorter vector has a coarser code, and so gets a longer shortlist. */
const USUAL_SIZE = 384;
/** Past this many spaces, the codes of the least recently used are dropped from memory. */
const MAX_SPACES = 64;

interface Codes {
  space: number;
  /** Of the latest block that was read. */
  version: number;
  blocks: Map<number, Block>;
}

/** Shortlists vectors by their codes, which it keeps in memory, and reads only the shortlist from disk. */
export class VectorSearch {
  readonly #sql: Sql;
  readonly #codes = new Map<string, Codes>();

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** The ids of the nearest docs. Call it in a transaction. */
  nearest(folder: string, { space: name, values }: Vector, limit: number): number[] {
    const space = findSpace(this.#sql, [folder, name, values.length]);
    if (!space) return [];
    const blocks = this.#blocksOf(JSON.stringify([folder, name, values.length]), space, values.length);
    const wanted = Math.ceil((2 * limit + SPARE) * Math.max(1, USUAL_SIZE / values.length));
    const ids = shortlist(blocks, toFloats(space.centre), values, wanted);
    const query = "SELECT doc, vector FROM json_each(?) j CROSS JOIN evolver_vectors v ON v.id = j.value";
    const rows = this.#sql.all<{ doc: number; vector: Uint8Array }>(query, JSON.stringify(ids));
    const similarities = Float32Array.from(rows, ({ vector }) => dot(toFloats(vector), values));
    return topPositions(similarities, limit).map((i) => rows[i]?.doc as number);
  }

  /** Reads the blocks that were written since the last search. */
  #blocksOf(name: string, space: Space, size: number): Block[] {
    const known = this.#codes.get(name);
    const codes = known?.space === space.id ? known : { space: space.id, version: 0, blocks: new Map<number, Block>() };
    const query = "SELECT version, block, codes FROM evolver_codes WHERE space = ? AND version > ? ORDER BY version";
    type Row = { version: number; block: number; codes: Uint8Array | null };
    for (const { version, block, codes: bytes } of this.#sql.all<Row>(query, space.id, codes.version)) {
      if (bytes) codes.blocks.set(block, blockIn(bufferOf(bytes), block, size));
      else codes.blocks.delete(block);
      codes.version = version;
    }
    this.#codes.delete(name);
    this.#codes.set(name, codes);
    const [oldest] = this.#codes.keys();
    if (oldest && this.#codes.size > MAX_SPACES) this.#codes.delete(oldest);
    return [...codes.blocks.values()];
  }
}
