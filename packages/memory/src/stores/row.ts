import type { Doc } from "@evolver/core";

/** A doc that shares nothing with its writer or its readers. `data` is JSON text. */
export type Row = Omit<Doc, "data"> & { data: string };

export function toRow(doc: Doc): Row {
  return { ...copyParts(doc), data: JSON.stringify(doc.data) };
}

export function toDoc(row: Row): Doc {
  return { ...copyParts(row), data: JSON.parse(row.data) };
}

function copyParts({ key, rev, tags, terms, vector }: Omit<Doc, "data">): Omit<Doc, "data"> {
  return {
    key,
    rev,
    tags: [...tags],
    ...(terms && { terms: [...terms] }),
    ...(vector && { vector: { space: vector.space, values: new Float32Array(vector.values) } }),
  };
}
