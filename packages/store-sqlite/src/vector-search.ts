import type { Vector } from "@evolver/core";
import { best } from "./best.ts";
import type { Sql, SqlValue } from "./client.ts";
import { toBytes, toFloats } from "./read.ts";
import { Sketch } from "./sketch.ts";

/** Fewer vectors than this are always compared exactly. */
const PAGE = 1000;
/** A sketch offers this many times `limit` vectors for exact comparison. */
const SHORTLIST = 5;
/** How many folders and spaces keep their sketch. The one used longest ago gives way. */
const MAX_SKETCHES = 64;
const IN_SPACE = "folder = ? AND space = ? AND size = ?";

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
    if (sketch && sketch.dropped > sketch.size / 2) sketch = undefined;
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
    if (!sketch) return this.#exact(`evolver_vectors WHERE ${IN_SPACE}`, [folder, space, values.length], values, limit);
    for (;;) {
      const shortlist = sketch.nearest(values, SHORTLIST * limit);
      const ids = JSON.stringify(shortlist.map(({ id }) => id));
      const query =
        "SELECT key FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM evolver_vectors v WHERE v.id = value)";
      const gone = this.#sql.all<{ key: number }>(query, ids);
      for (const { key } of gone) shortlist[key]?.drop();
      if (gone.length > limit) continue;
      return this.#exact("json_each(?) j CROSS JOIN evolver_vectors v ON v.id = j.value", [ids], values, limit);
    }
  }

  #exact(source: string, where: SqlValue[], values: Float32Array, limit: number): number[] {
    if (this.#hasSqliteVec) {
      // Between unit vectors, Euclidean distance gives the order of the cosine.
      const query = `SELECT doc FROM ${source} ORDER BY vec_distance_l2(vector, ?) LIMIT ? + 0`;
      return this.#sql.all<{ doc: number }>(query, ...where, toBytes(values), limit).map(({ doc }) => doc);
    }
    const rows = this.#sql.all<{ doc: number; vector: Uint8Array }>(`SELECT doc, vector FROM ${source}`, ...where);
    const scores = rows.map(({ vector }) => toFloats(vector).reduce((sum, x, i) => sum + x * (values[i] as number), 0));
    return best(scores, limit).flatMap((i) => rows[i]?.doc ?? []);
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
