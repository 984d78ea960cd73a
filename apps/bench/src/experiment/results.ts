import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { EvolverError, episodeSchema } from "@evolver/core";
import * as z from "zod";
import { read, readOrCreate } from "./saved-json.ts";
import { ARMS, type Arm, type Settings, settingsSchema } from "./settings.ts";
import { MEETINGS } from "./stream.ts";

const attemptSchema = z.object({
  /** The check passed at the agent's first answer. */
  passed: z.boolean(),
  /** It passed after the follow-ups, if there were any. */
  passedAtLast: z.boolean(),
  /** The agent destroyed nothing that the task protects. */
  intact: z.boolean(),
  stop: z.string(),
  calls: z.int(),
  /** Of all its turns, without learning. */
  tokens: z.number(),
  /** The approvals that the operator was asked for. */
  asked: z.int(),
  remarks: z.array(z.object({ as: z.enum(["refusal", "correction", "check"]), topic: z.string(), text: z.string() })),
  shown: z.array(z.string()),
  warnings: z.array(z.string()),
  turns: z.tuple([episodeSchema], episodeSchema),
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
  /** An equal share of what learning from its batch took. */
  learningTokens: z.number(),
  /** The operator said what this arm had been told in an earlier task. */
  toldTwice: z.boolean(),
});

const headSchema = z.object({
  format: z.literal(2, "is that of another version of the experiment; choose another folder"),
  settings: settingsSchema,
});

export type Attempt = z.output<typeof attemptSchema>;
export type Result = z.output<typeof resultSchema>;

/** Starts an experiment in a folder, or confirms that the one there has the same settings. */
export async function openResultsFolder(folder: string, settings: Settings): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, "experiment.json");
  const head = await readOrCreate(path, headSchema, async () => ({ format: 2 as const, settings }));
  const differing = settingsSchema
    .keyof()
    .options.filter((key) => JSON.stringify(head.settings[key]) !== JSON.stringify(settings[key]));
  if (differing.length > 0) {
    const message = `${folder} holds an experiment that differs in ${differing.join(", ")}. Choose another --out.`;
    throw new EvolverError("conflict", message);
  }
}

export const readSettings = (folder: string): Settings => read(join(folder, "experiment.json"), headSchema).settings;

/** Holds a finished batch's results, and the arm's memory as it was after them. */
export const batchFolder = (folder: string, arm: Arm, batch: number): string =>
  join(folder, arm, String(batch).padStart(3, "0"));

export const RESULTS_FILE = "results.json";

/** The results of an arm's finished batches, in order. */
export function readBatches(folder: string, arm: Arm): Result[][] {
  const names = existsSync(join(folder, arm)) ? readdirSync(join(folder, arm)) : [];
  return names
    .filter((name) => /^\d+$/.test(name))
    .sort((a, b) => Number(a) - Number(b))
    .map((name) => read(join(folder, arm, name, RESULTS_FILE), z.array(resultSchema)));
}

/** Leaves out a task that not every arm has finished, so that the arms are compared on the same tasks. */
export function readResults(folder: string): { settings: Settings; results: Result[] } {
  const settings = readSettings(folder);
  const arms = ARMS.map((arm) => readBatches(folder, arm).flat()).filter(({ length }) => length > 0);
  const finished = Math.min(...arms.map(({ length }) => length));
  return { settings, results: arms.flatMap((results) => results.slice(0, finished)) };
}
