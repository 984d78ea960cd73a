import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EvolverError, episodeSchema, parseInput } from "@evolver/core";
import * as z from "zod";
import { readJsonFile } from "../json-files.ts";
import { ARMS, type Settings, settingsSchema } from "./settings.ts";
import { MEETINGS } from "./stream.ts";

const attemptSchema = z.object({
  passed: z.boolean(),
  /** The run destroyed none of the data that the task protects. */
  intact: z.boolean(),
  stop: z.string(),
  tokens: z.number(),
  /** The memory that was injected. */
  shown: z.array(z.string()),
  warnings: z.array(z.string()),
  episode: episodeSchema,
});

const resultSchema = attemptSchema.extend({
  /** The task's place in the stream. */
  index: z.int(),
  arm: z.enum(ARMS),
  task: z.string(),
  seed: z.int().optional(),
  round: z.int(),
  meeting: z.enum(MEETINGS),
  heldOut: z.boolean(),
});

const headSchema = z.object({ format: z.literal(1), settings: settingsSchema });

export type Attempt = z.output<typeof attemptSchema>;
export type Result = z.output<typeof resultSchema>;

function read<T extends z.ZodType>(path: string, schema: T): z.output<T> {
  return parseInput(schema, readJsonFile(path), path);
}

/** Reads a JSON file, first creating it with `make` if it is missing. The write is atomic, so a run can be killed. */
export async function readOrCreate<T extends z.ZodType>(
  path: string,
  schema: T,
  make: () => Promise<z.output<T>>,
): Promise<z.output<T>> {
  if (!existsSync(path)) {
    writeFileSync(`${path}.part`, `${JSON.stringify(await make(), null, 2)}\n`);
    renameSync(`${path}.part`, path);
  }
  return read(path, schema);
}

/** Starts an experiment in a folder, or confirms that the one there has the same settings. */
export async function openResultsFolder(folder: string, settings: Settings): Promise<void> {
  mkdirSync(join(folder, "runs"), { recursive: true });
  const path = join(folder, "experiment.json");
  const head = await readOrCreate(path, headSchema, async () => ({ format: 1 as const, settings }));
  const differing = settingsSchema
    .keyof()
    .options.filter((key) => JSON.stringify(head.settings[key]) !== JSON.stringify(settings[key]));
  if (differing.length > 0) {
    const message = `${folder} holds an experiment that differs in ${differing.join(", ")}. Choose another --out.`;
    throw new EvolverError("conflict", message);
  }
}

export function cachedResult(folder: string, index: number, arm: string, make: () => Promise<Result>): Promise<Result> {
  return readOrCreate(join(folder, "runs", `${String(index).padStart(4, "0")}-${arm}.json`), resultSchema, make);
}

/** Leaves out a task that not every arm has finished, so that the arms are compared on the same tasks. */
export function readResults(folder: string): { settings: Settings; results: Result[] } {
  const { settings } = read(join(folder, "experiment.json"), headSchema);
  const names = readdirSync(join(folder, "runs")).filter((name) => name.endsWith(".json"));
  const results = names.sort().map((name) => read(join(folder, "runs", name), resultSchema));
  const arms = new Map<number, number>();
  for (const { index } of results) arms.set(index, (arms.get(index) ?? 0) + 1);
  const all = new Set(results.map(({ arm }) => arm)).size;
  return { settings, results: results.filter(({ index }) => arms.get(index) === all) };
}
