import { hash } from "node:crypto";
import type { Doc, Vector, Write } from "@evolver/core";

export interface DocRow {
  key: string;
  rev: string;
  tags: string[];
  data: string;
  terms: string | null;
  space: string | null;
  vector: Uint8Array | null;
}

/**
 * Identifies a folder, or a term or vector space within one. Used as a full-text lexeme, a hash needs no quoting, is
 * never too long and matches exactly. Hashing the folder with the term keeps each folder's index apart.
 */
export function shortHash(...parts: (string | number)[]): string {
  return hash("sha256", JSON.stringify(parts), "base64url").slice(0, 12);
}

export function bucketOf(folder: string, { space, values }: Vector): string {
  return shortHash(folder, space, values.length);
}

/** The form that is searched: rounded values with pgvector, and otherwise one sign bit for each dimension. */
export function approximateVector({ values }: Vector, pgvector: boolean): string {
  if (pgvector) return `[${Array.from(values, (value) => Math.round(value * 1e5) / 1e5).join()}]`;
  return Array.from(values, (value) => Number(value > 0)).join("");
}

/** An element of `evolver_commit`'s argument. */
export function encodeWrite({ key, expect, doc }: Write, pgvector: boolean): object {
  const folder = key.slice(0, key.lastIndexOf("/") + 1);
  const { rev, tags = [], terms, vector } = doc ?? {};
  const bytes = vector && Buffer.from(vector.values.buffer, vector.values.byteOffset, vector.values.byteLength);
  return {
    key,
    expect,
    rev,
    tags,
    data: doc && JSON.stringify(doc.data),
    terms: terms && JSON.stringify(terms),
    folder: shortHash(folder),
    lexemes: terms && [...new Set(terms)].map((term) => shortHash(folder, term)),
    space: vector?.space,
    vector: bytes && `\\x${bytes.toString("hex")}`,
    bucket: vector && bucketOf(folder, vector),
    probe: vector && approximateVector(vector, pgvector),
  };
}

export function toFloats(bytes: Uint8Array): Float32Array {
  return new Float32Array(new Uint8Array(bytes).buffer);
}

export function toDoc({ key, rev, tags, data, terms, space, vector }: DocRow): Doc {
  const doc: Doc = { key, rev, tags, data: JSON.parse(data) };
  if (terms !== null) doc.terms = JSON.parse(terms);
  if (space !== null && vector) doc.vector = { space, values: toFloats(vector) };
  return doc;
}
