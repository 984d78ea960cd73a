import type { Vector } from "@evolver/core";
import { BinaryVectorIndex } from "./binary-vector-index.ts";
import type { Sql, SqlValue } from "./client.ts";
import { toBytes, toFloats } from "./read.ts";
import { topPositions } from "./top-positions.ts";

/** Fewer vectors than this are always compared exactly. */
const PAGE = 1000;
/** The binary index shortlists this many times `limit` vectors for exact comparison. */
const SHORTLIST = 4;
/** There is one index for each folder and vector space. Past this many, the least recently used is dropped. */
const MAX_INDEXES = 64;
const IN_SPACE = "folder = ? AND space = ? AND size = ?";

type Compared = [vectorId: number, docId: number, nearness: number];

/**
 * The first search of a folder scans all its vectors, which is cheapest for a single query. Later searches build a
 * binary index in memory, and read only its shortlist from disk.
 */
export class VectorSearch {
  readonly #sql: Sql;
  readonly #indexes = new Map<string, BinaryVectorIndex | undefined>();
  readonly #hasSqliteVec: boolean;

  constructor(sql: Sql) {
    this.#sql = sql;
    this.#hasSqliteVec = sql.get("SELECT 1 FROM pragma_function_list WHERE name = 'vec_distance_l2'") !== undefined;
  }

  /** Adds the next page of stored vectors to the binary index. Returns whether more remain. */
  indexNextPage(folder: string, { space, values }: Vector): boolean {
    const name = JSON.stringify([folder, space, values.length]);
    if (!this.#indexes.has(name) && this.#hasSqliteVec) return false;
    let index = this.#indexes.get(name);
    if (index?.isStale) index = undefined;
    const where = [folder, space, values.length];
    if (!index && !this.#sql.get(`SELECT 1 FROM evolver_vectors WHERE ${IN_SPACE} LIMIT 1 OFFSET ${PAGE}`, ...where)) {
      this.#indexes.set(name, undefined);
      return false;
    }
    const query = `SELECT id, vector FROM evolver_vectors WHERE ${IN_SPACE} AND id > ? ORDER BY id LIMIT ${PAGE}`;
    const page = this.#sql.all<{ id: number; vector: Uint8Array }>(query, ...where, index?.lastId ?? 0);
    if (page.length === 0) return false;
    index ??= new BinaryVectorIndex(page.map(({ vector }) => toFloats(vector)));
    for (const { id, vector } of page) index.add(id, toFloats(vector));
    this.#indexes.set(name, index);
    return page.length === PAGE;
  }

  /** The ids of the nearest docs. */
  nearest(folder: string, { space, values }: Vector, limit: number): number[] {
    const index = this.#markUsed(JSON.stringify([folder, space, values.length]));
    const choose = (compared: Compared[]): number[] =>
      topPositions(
        Float32Array.from(compared, ([, , nearness]) => nearness),
        limit,
      ).map((i) => (compared[i] as Compared)[1]);
    if (!index)
      return choose(this.#compare(`evolver_vectors v WHERE ${IN_SPACE}`, [folder, space, values.length], values));
    for (;;) {
      const shortlist = index.nearest(values, SHORTLIST * limit);
      const ids = JSON.stringify(shortlist.map(({ id }) => id));
      const compared = this.#compare("json_each(?) j CROSS JOIN evolver_vectors v ON v.id = j.value", [ids], values);
      const existing = new Set(compared.map(([id]) => id));
      for (const { id, drop } of shortlist) if (!existing.has(id)) drop();
      if (shortlist.length - compared.length <= limit) return choose(compared);
    }
  }

  #compare(source: string, where: SqlValue[], values: Float32Array): Compared[] {
    if (this.#hasSqliteVec) {
      // Between unit vectors, Euclidean distance gives the order of the cosine. Integers are the quickest to print.
      const query = `SELECT json_group_array(json_array(v.id, doc, CAST(-1e7 * vec_distance_l2(vector, ?) AS INTEGER)))
        AS json FROM ${source}`;
      return JSON.parse(this.#sql.get<{ json: string }>(query, toBytes(values), ...where)?.json ?? "[]");
    }
    const query = `SELECT v.id, doc, vector FROM ${source}`;
    return this.#sql
      .all<{ id: number; doc: number; vector: Uint8Array }>(query, ...where)
      .map(({ id, doc, vector }) => [
        id,
        doc,
        toFloats(vector).reduce((sum, x, i) => sum + x * (values[i] as number), 0),
      ]);
  }

  #markUsed(name: string): BinaryVectorIndex | undefined {
    const index = this.#indexes.get(name);
    this.#indexes.delete(name);
    this.#indexes.set(name, index);
    const [oldest] = this.#indexes.keys();
    if (oldest && this.#indexes.size > MAX_INDEXES) this.#indexes.delete(oldest);
    return index;
  }
}
