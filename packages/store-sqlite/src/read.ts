import { type Doc, isStoreKey, type Json, keyRangeOf, type ListQuery } from "@evolver/core";
import { toFloats } from "./blobs.ts";
import type { Sql } from "./client.ts";

interface DocRow {
  json: string;
  vector: Uint8Array | null;
}

type Fields = [key: string, rev: string, tags: string[], terms: string[] | null, space: string | null, data: Json];

/** Each column of each row costs a driver more than parsing it does, so all the text comes as one. */
const COLUMNS = `'[' || json_quote(d.key) || ',' || json_quote(d.rev) || ',' || d.tags || ',' || ifnull(d.terms, 'null')
  || ',' || json_quote(v.space) || ',' || d.data || ']' AS json, v.vector`;
const WITH_VECTOR = "LEFT JOIN evolver_vectors v ON v.doc = d.id";
/** Counting a tag's docs stops here: enough to tell a rare tag from a common one. */
const COMMON_TAG = 2000;

export function getDoc(sql: Sql, key: string): Doc | undefined {
  if (!isStoreKey(key)) return undefined;
  const row = sql.get<DocRow>(`SELECT ${COLUMNS} FROM evolver_docs d ${WITH_VECTOR} WHERE d.key = ?`, key);
  return row && toDoc(row);
}

export function docsById(sql: Sql, ids: number[]): Doc[] {
  const query = `SELECT ${COLUMNS} FROM json_each(?) j CROSS JOIN evolver_docs d ON d.id = j.value ${WITH_VECTOR}`;
  return sql.all<DocRow>(query, JSON.stringify(ids)).map(toDoc);
}

export function listDocs(sql: Sql, listing: ListQuery): Doc[] {
  const range = keyRangeOf(listing);
  if (!range) return [];

  const ordered = rarestFirst(sql, listing.tags ?? [], range.low, range.high);
  const key = ordered.length > 0 ? "t.key" : "d.key";
  const source = ordered.length > 0 ? "evolver_tags t CROSS JOIN evolver_docs d ON d.key = t.key" : "evolver_docs d";
  const filters = ordered.map((_, i) =>
    i === 0 ? "AND t.tag = ?" : "AND EXISTS (SELECT 1 FROM evolver_tags WHERE tag = ? AND key = t.key)",
  );
  const query = `SELECT ${COLUMNS} FROM ${source} ${WITH_VECTOR}
    WHERE ${key} >= ? AND ${key} < ? ${filters.join(" ")} ORDER BY ${key} ${listing.reverse ? "DESC" : "ASC"} LIMIT ? + 0`;
  return sql.all<DocRow>(query, range.low, range.high, ...ordered, range.rows).map(toDoc);
}

function rarestFirst(sql: Sql, tags: string[], low: string, high: string): string[] {
  if (tags.length < 2) return tags;
  const query = `SELECT count(*) AS docs
    FROM (SELECT 1 FROM evolver_tags WHERE tag = ? AND key >= ? AND key < ? LIMIT ${COMMON_TAG})`;
  return tags
    .map((tag) => ({ tag, docs: sql.get<{ docs: number }>(query, tag, low, high)?.docs ?? 0 }))
    .sort((a, b) => a.docs - b.docs)
    .map(({ tag }) => tag);
}

function toDoc({ json, vector }: DocRow): Doc {
  const [key, rev, tags, terms, space, data]: Fields = JSON.parse(json);
  const doc: Doc = { key, rev, tags, data };
  if (terms !== null) doc.terms = terms;
  if (space !== null && vector) doc.vector = { space, values: toFloats(vector) };
  return doc;
}
