import type { Doc, Vector, Write } from "@evolver/core";
import { toBytes } from "./blobs.ts";
import type { Sql } from "./client.ts";
import { folderOf, indexTerms, type TermChange } from "./term-index.ts";
import { indexVectors, type VectorChange } from "./vector-index.ts";

interface Stored {
  id: number;
  rev: string;
  tags: string;
  terms: string | null;
}

/** Runs inside a write transaction. Tags, terms and vectors that did not change cost no write. */
export function applyWrites(sql: Sql, writes: Write[]): boolean {
  const stored = writes.map(({ key }) =>
    sql.get<Stored>("SELECT id, rev, tags, terms FROM evolver_docs WHERE key = ?", key),
  );
  if (writes.some(({ expect }, i) => (stored[i]?.rev ?? null) !== expect)) return false;

  const changes: TermChange[] = [];
  const vectors: VectorChange[] = [];
  for (const [i, { key, doc }] of writes.entries()) {
    const old = stored[i];
    const folder = folderOf(key);
    const terms = doc?.terms ? JSON.stringify(doc.terms) : null;
    const id = doc ? writeRow(sql, old, doc, terms) : old?.id;
    if (id === undefined) continue;
    if (!doc) sql.run("DELETE FROM evolver_docs WHERE id = ?", id);
    writeTags(sql, key, old ? JSON.parse(old.tags) : [], doc?.tags ?? []);
    if (old || doc?.vector) vectors.push(...writeVector(sql, id, folder, doc?.vector));
    if (terms !== (old?.terms ?? null)) {
      changes.push({ id, folder, before: JSON.parse(old?.terms ?? "[]"), after: doc?.terms ?? [] });
    }
  }
  indexTerms(sql, changes);
  indexVectors(sql, vectors);
  return true;
}

function writeRow(sql: Sql, old: Stored | undefined, doc: Doc, terms: string | null): number {
  const values = [doc.rev, JSON.stringify(doc.tags), terms, JSON.stringify(doc.data), doc.key];
  if (!old) return sql.run("INSERT INTO evolver_docs (rev, tags, terms, data, key) VALUES (?, ?, ?, ?, ?)", ...values);
  sql.run("UPDATE evolver_docs SET rev = ?, tags = ?, terms = ?, data = ? WHERE key = ?", ...values);
  return old.id;
}

function writeTags(sql: Sql, key: string, before: string[], after: string[]): void {
  for (const tag of before) {
    if (!after.includes(tag)) sql.run("DELETE FROM evolver_tags WHERE tag = ? AND key = ?", tag, key);
  }
  for (const tag of after) {
    if (!before.includes(tag)) sql.run("INSERT OR IGNORE INTO evolver_tags VALUES (?, ?)", tag, key);
  }
}

function writeVector(sql: Sql, doc: number, folder: string, vector: Vector | undefined): VectorChange[] {
  const bytes = vector ? toBytes(vector.values) : null;
  const query = "SELECT id, space, size, vector = ? AS same FROM evolver_vectors WHERE doc = ?";
  const old = sql.get<{ id: number; space: string; size: number; same: number | null }>(query, bytes, doc);
  if (old?.same && old.space === vector?.space) return [];
  if (old) sql.run("DELETE FROM evolver_vectors WHERE id = ?", old.id);
  const changes: VectorChange[] = old ? [{ space: [folder, old.space, old.size], id: old.id }] : [];
  if (!vector) return changes;
  const { space, values } = vector;
  const insert = "INSERT INTO evolver_vectors (doc, folder, space, size, vector) VALUES (?, ?, ?, ?, ?)";
  const id = sql.run(insert, doc, folder, space, values.length, bytes);
  return [...changes, { space: [folder, space, values.length], id, values }];
}
