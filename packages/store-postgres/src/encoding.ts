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
 * A name for a folder, or for a term or a vector space within one. As a lexeme it needs no quoting, is never too long
 * and is matched exactly, and each folder has its own posting lists.
 */
export function digest(...parts: (string | number)[]): string {
  return hash("sha256", JSON.stringify(parts), "base64url").slice(0, 12);
}

export function bucketOf(folder: string, { space, values }: Vector): string {
  return digest(folder, space, values.length);
}

/** With pgvector, the values at about half precision. Without it, their signs. */
export function probeOf({ values }: Vector, pgvector: boolean): string {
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
    folder: digest(folder),
    lexemes: terms && [...new Set(terms)].map((term) => digest(folder, term)),
    space: vector?.space,
    vector: bytes && `\\x${bytes.toString("hex")}`,
    bucket: vector && bucketOf(folder, vector),
    probe: vector && probeOf(vector, pgvector),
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
