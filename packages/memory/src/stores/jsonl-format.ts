import type { Doc, Write } from "@evolver/core";
import * as z from "zod";
import type { Row } from "./row.ts";

export const FORMAT = "evolver-store";
export const VERSION = 1;

/** The part of a log's first line that no later version may change. */
export const signatureSchema = z.object({ format: z.literal(FORMAT), version: z.number() });
/** `carried`: how many entries were written together with the header. */
export const headerSchema = z.object({ carried: z.number() });

const docSchema = z.object({
  rev: z.string(),
  tags: z.array(z.string()),
  data: z.unknown(),
  terms: z.array(z.string()).optional(),
  vector: z.object({ space: z.string(), float32: z.string() }).optional(),
});

const entrySchema = z.object({
  /** How many entries its writer had read. A reader that has read fewer has lost one. */
  seen: z.number(),
  /** Lets a writer find its own entry. */
  id: z.string().optional(),
  /** Ends the log: whatever follows is void, and the next generation takes over. */
  seal: z.literal(true).optional(),
  writes: z.array(z.object({ key: z.string(), expect: z.string().nullable(), doc: docSchema.nullable() })),
});

export interface Entry extends Omit<z.infer<typeof entrySchema>, "writes"> {
  writes: { key: string; expect: string | null; row: Row | null }[];
}

/** A line starts with its newline, so that it can never be joined to a torn one. */
export function encodeEntry(entry: Omit<Entry, "writes"> & { writes: Write[] }): string {
  const writes = entry.writes.map(({ key, expect, doc }) => ({ key, expect, doc: doc && encodeDoc(doc) }));
  return `\n${JSON.stringify({ ...entry, writes })}`;
}

/** Throws for JSON that is no entry. */
export function decodeEntry(json: unknown): Entry {
  const entry = entrySchema.parse(json);
  const writes = entry.writes.map(({ key, expect, doc }) => ({ key, expect, row: doc && decodeRow(key, doc) }));
  return { ...entry, writes };
}

function encodeDoc({ rev, tags, data, terms, vector }: Doc): z.infer<typeof docSchema> {
  if (!vector) return { rev, tags, data, terms };
  const { buffer, byteOffset, byteLength } = vector.values;
  const float32 = Buffer.from(buffer, byteOffset, byteLength).toString("base64");
  return { rev, tags, data, terms, vector: { space: vector.space, float32 } };
}

function decodeRow(key: string, { vector, data, ...parts }: z.infer<typeof docSchema>): Row {
  const row = { key, ...parts, data: JSON.stringify(data) };
  if (!vector) return row;
  const values = new Float32Array(new Uint8Array(Buffer.from(vector.float32, "base64")).buffer);
  return { ...row, vector: { space: vector.space, values } };
}
