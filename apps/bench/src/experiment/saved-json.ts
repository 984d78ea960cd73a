import { existsSync, renameSync, writeFileSync } from "node:fs";
import { parseInput } from "@evolver/core";
import type * as z from "zod";
import { readJsonFile } from "../json-files.ts";

export function read<T extends z.ZodType>(path: string, schema: T): z.output<T> {
  return parseInput(schema, readJsonFile(path), path);
}

export function readOr<T extends z.ZodType>(path: string, schema: T, missing: z.output<T>): z.output<T> {
  return existsSync(path) ? read(path, schema) : missing;
}

/** The write is atomic, so the process can be killed at any moment. */
export function writeJson(path: string, value: unknown): void {
  const part = `${path}.${process.pid}.part`;
  writeFileSync(part, `${JSON.stringify(value, null, 2)}\n`);
  renameSync(part, path);
}

/** Reads a JSON file, first creating it with `make` if it is missing. */
export async function readOrCreate<T extends z.ZodType>(
  path: string,
  schema: T,
  make: () => Promise<z.output<T>>,
): Promise<z.output<T>> {
  if (!existsSync(path)) writeJson(path, await make());
  return read(path, schema);
}
