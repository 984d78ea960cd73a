import { hash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { installRuntime, isRuntimeInstalled, localEmbedder } from "@evolver/embed-local";
import { LARGEST_REAL } from "./contestants/names.ts";
import type { Task } from "./corpus.ts";
import { DIMENSIONS, MODEL } from "./model.ts";

export type VectorOf = (task: Pick<Task, "text" | "parts">) => Float32Array;

const KEY_BYTES = 16;
const ENTRY_BYTES = KEY_BYTES + 4 * DIMENSIONS;
const BATCH = 500;

/**
 * The vector of a query or a task. Past `LARGEST_REAL`, a task's is the mean of its two halves' vectors, and is made
 * when it is asked for.
 */
export async function vectorsFor(queries: string[], tasks: Task[], cache: string): Promise<VectorOf> {
  const halves = new Set(tasks.slice(LARGEST_REAL).flatMap(({ parts = [] }) => parts));
  const known = await embedAll([...queries, ...tasks.slice(0, LARGEST_REAL).map(({ text }) => text), ...halves], cache);
  return ({ text, parts = [] }) => {
    const [first, second] = parts.map((part) => known.get(part)) as [Float32Array, Float32Array];
    return known.get(text) ?? unit(first.map((value, i) => value + (second[i] as number)));
  };
}

function unit(values: Float32Array): Float32Array {
  const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  return values.map((value) => value / length);
}

/** A real model's vectors. Each text is embedded once ever: the cache is a file of hashes and vectors. */
async function embedAll(texts: string[], cache: string): Promise<Map<string, Float32Array>> {
  mkdirSync(cache, { recursive: true });
  const path = join(cache, `${MODEL.replace("/", "-")}.vectors`);
  const known = readCache(path);
  const missing = texts.filter((text) => !known.has(keyOf(text)));
  if (missing.length > 0 && !isRuntimeInstalled()) await installRuntime();
  const embedder = localEmbedder({ model: MODEL });
  for (let done = 0; done < missing.length; done += BATCH) {
    console.error(`Embedding, once: ${done} of ${missing.length}`);
    const batch = missing.slice(done, done + BATCH);
    for (const [i, values] of (await embedder.embed(batch, { purpose: "document" })).entries()) {
      const key = keyOf(batch[i] as string);
      known.set(key, values);
      appendFileSync(path, Buffer.concat([Buffer.from(key), Buffer.from(values.buffer)]));
    }
  }
  return new Map(texts.map((text) => [text, known.get(keyOf(text)) as Float32Array]));
}

function keyOf(text: string): string {
  return hash("sha256", text, "base64").slice(0, KEY_BYTES);
}

function readCache(path: string): Map<string, Float32Array> {
  const known = new Map<string, Float32Array>();
  if (!existsSync(path)) return known;
  const bytes = readFileSync(path);
  const whole = bytes.length - (bytes.length % ENTRY_BYTES);
  if (whole < bytes.length) truncateSync(path, whole);
  for (let at = 0; at < whole; at += ENTRY_BYTES) {
    const values = new Float32Array(new Uint8Array(bytes.subarray(at + KEY_BYTES, at + ENTRY_BYTES)).buffer);
    known.set(bytes.toString("latin1", at, at + KEY_BYTES), values);
  }
  return known;
}
