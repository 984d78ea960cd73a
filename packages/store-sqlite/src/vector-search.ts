import type { Vector } from "@evolver/core";
import { best } from "./best.ts";
import type { Sql, SqlValue } from "./client.ts";
import { toBytes, toFloats } from "./read.ts";
import { Sketch } from "./sketch.ts";

/** Fewer vectors than this are always compared exactly. */
const PAGE = 1000;
/** A sketch offers this many times `limit` vectors for exact comparison. */
const SHORTLIST = 4;
/** How many folders and spaces keep their sketch. The one used longest ago gives way. */
const MAX_SKETCHES = 64;
const IN_SPACE = "folder = ? AND space = ? AND size = ?";

type Compared = [vectorId: number, docId: number, nearness: number];

/**
 * The first search of a folder is an exact scan, which is the cheapest way to answer once. From the second on, a
 * sketch in memory picks a shortlist, and only that is read from disk.
 */
export class VectorSearch {
  readonly #sql: Sql;
  readonly #sketches = new Map<string, Sketch | undefined>();
  readonly #hasSqliteVec: boolean;

  constructor(sql: Sql) {
    this.#sql = sql;
    this.#hasSqliteVec = sql.get("SELECT 1 FROM pragma_function_list WHERE name = 'vec_distance_l2'") !== undefined;
  }

  /** Brings the sketch one page nearer to the table. Returns whether more remains. */
  advance(folder: string, { space, values }: Vector): boolean {
    const name = JSON.stringify([folder, space, values.length]);
    if (!this.#sketches.has(name) && this.#hasSqliteVec) return false;
    let sketch = this.#sketches.get(name);
    if (sketch?.isStale) sketch = undefined;
    const where = [folder, space, values.length];
    if (!sketch && !this.#sql.get(`SELECT 1 FROM evolver_vectors WHERE ${IN_SPACE} LIMIT 1 OFFSET ${PAGE}`, ...where)) {
      this.#sketches.set(name, undefined);
      return false;
    }
    const query = `SELECT id, vector FROM evolver_vectors WHERE ${IN_SPACE} AND id > ? ORDER BY id LIMIT ${PAGE}`;
    const page = this.#sql.all<{ id: number; vector: Uint8Array }>(query, ...where, sketch?.lastId ?? 0);
    if (page.length === 0) return false;
    sketch ??= new Sketch(page.map(({ vector }) => toFloats(vector)));
    for (const { id, vector } of page) sketch.add(id, toFloats(vector));
    this.#sketches.set(name, sketch);
    return page.length === PAGE;
  }

  /** The ids of the nearest docs. */
  nearest(folder: string, { space, values }: Vector, limit: number): number[] {
    const sketch = this.#touch(JSON.stringify([folder, space, values.length]));
    const choose = (compared: Compared[]): number[] =>
      best(
        Float32Array.from(compared, ([, , nearness]) => nearness),
        limit,
      ).map((i) => (compared[i] as Compared)[1]);
    if (!sketch)
      return choose(this.#compare(`evolver_vectors v WHERE ${IN_SPACE}`, [folder, space, values.length], values));
    for (;;) {
      const shortlist = sketch.nearest(values, SHORTLIST * limit);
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

  #touch(name: string): Sketch | undefined {
    const sketch = this.#sketches.get(name);
    this.#sketches.delete(name);
    this.#sketches.set(name, sketch);
    const [oldest] = this.#sketches.keys();
    if (oldest && this.#sketches.size > MAX_SKETCHES) this.#sketches.delete(oldest);
    return sketch;
  }
}
