import { groupBy } from "@evolver/core";
import { bufferOf, toBytes, toFloats } from "./blobs.ts";
import type { Sql } from "./client.ts";
import { BLOCK_IDS, blockIn, changedBlock, codeOf } from "./vector-codes.ts";

/** The centre is the mean of at most this many vectors. Until there are so many, each doubling finds it again. */
const SAMPLE = 2048;
const IN_SPACE = "folder = ? AND space = ? AND size = ?";

/** The vectors that are compared with each other. */
export type SpaceName = [folder: string, space: string, size: number];

export interface Space {
  /** New whenever its vectors are coded again. */
  id: number;
  vectors: number;
  sampled: number;
  centre: Uint8Array;
}

export interface VectorChange {
  space: SpaceName;
  id: number;
  /** Absent for one that was deleted. */
  values?: Float32Array;
}

export function findSpace(sql: Sql, name: SpaceName): Space | undefined {
  return sql.get<Space>(`SELECT id, vectors, sampled, centre FROM evolver_spaces WHERE ${IN_SPACE}`, ...name);
}

/** Brings the codes in line with changes that were made to `evolver_vectors`. */
export function indexVectors(sql: Sql, changes: VectorChange[]): void {
  for (const own of groupBy(changes, ({ space }) => JSON.stringify(space)).values()) {
    const name = (own[0] as VectorChange).space;
    const space = findSpace(sql, name);
    const vectors = own.reduce((sum, { values }) => sum + (values ? 1 : -1), space?.vectors ?? 0);
    if (!space || vectors === 0 || (space.sampled < SAMPLE && vectors >= 2 * space.sampled)) codeSpace(sql, name);
    else {
      sql.run("UPDATE evolver_spaces SET vectors = ? WHERE id = ?", vectors, space.id);
      changeBlocks(sql, space.id, toFloats(space.centre), own);
    }
  }
}

/** Codes every vector afresh, so that no centre holds a trace of a deleted one. */
export function rebuildVectors(sql: Sql): void {
  const query = "SELECT DISTINCT folder, space, size FROM evolver_vectors";
  for (const { folder, space, size } of sql.all<{ folder: string; space: string; size: number }>(query))
    codeSpace(sql, [folder, space, size]);
}

function codeSpace(sql: Sql, name: SpaceName): void {
  sql.run(`DELETE FROM evolver_codes WHERE space IN (SELECT id FROM evolver_spaces WHERE ${IN_SPACE})`, ...name);
  sql.run(`DELETE FROM evolver_spaces WHERE ${IN_SPACE}`, ...name);
  const query = `SELECT id, vector FROM evolver_vectors WHERE ${IN_SPACE} AND id > ? ORDER BY id LIMIT ${SAMPLE}`;
  const pageAfter = (after: number): Required<VectorChange>[] =>
    sql
      .all<{ id: number; vector: Uint8Array }>(query, ...name, after)
      .map(({ id, vector }) => ({ space: name, id, values: toFloats(vector) }));

  const sample = pageAfter(0);
  if (sample.length === 0) return;
  const centre = new Float32Array(name[2]);
  for (const { values } of sample) {
    for (let i = 0; i < centre.length; i++) centre[i] = (centre[i] as number) + (values[i] as number) / sample.length;
  }
  const insert = `INSERT INTO evolver_spaces (folder, space, size, sampled, centre, vectors)
    VALUES (?, ?, ?, ?, ?, (SELECT count(*) FROM evolver_vectors WHERE ${IN_SPACE}))`;
  const id = sql.run(insert, ...name, sample.length, toBytes(centre), ...name);
  for (let page = sample; page.length > 0; page = pageAfter(page.at(-1)?.id ?? 0)) changeBlocks(sql, id, centre, page);
}

/** A rewritten block gets a higher version, by which other connections find it. So an empty one stays. */
function changeBlocks(sql: Sql, space: number, centre: Float32Array, changes: VectorChange[]): void {
  for (const [number, own] of groupBy(changes, ({ id }) => Math.floor(id / BLOCK_IDS))) {
    const query = "SELECT codes FROM evolver_codes WHERE space = ? AND block = ?";
    const stored = sql.get<{ codes: Uint8Array | null }>(query, space, number)?.codes ?? new Uint8Array();
    const words = changedBlock(
      blockIn(bufferOf(stored), number, centre.length),
      centre.length,
      own.flatMap(({ id, values }) => (values ? [] : id)),
      own.flatMap(({ id, values }) => (values ? [codeOf(id, values, centre)] : [])),
    );
    const codes = words.length > 0 ? toBytes(words) : null;
    sql.run("INSERT OR REPLACE INTO evolver_codes (space, block, codes) VALUES (?, ?, ?)", space, number, codes);
  }
}
