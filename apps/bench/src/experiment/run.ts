import { join } from "node:path";
import { episodeSchema, type Llm } from "@evolver/core";
import pMap from "p-map";
import { ensureImage } from "../gym/sandbox/image.ts";
import { memoryOf } from "./arms.ts";
import { attempt, referenceRun } from "./attempt.ts";
import { constrained } from "./constrained.ts";
import { withReplyCache } from "./model.ts";
import { cachedResult, openResultsFolder, type Result, readOrCreate } from "./results.ts";
import type { Arm, Settings } from "./settings.ts";
import type { Stream } from "./stream.ts";

export interface Experiment {
  folder: string;
  settings: Settings;
  /** The arms to run now. Others can be added to the same folder later. */
  arms: Arm[];
  stream: Stream;
  llm: Llm;
  /** How many arms work on a task at once. */
  parallel?: number;
  /** No further task is begun after this time, in epoch milliseconds. */
  deadline?: number;
  onResult?(result: Result): void;
}

/** Runs each task under every arm. A result that is already in the folder is learned from, and not run again. */
export async function runExperiment({ folder, settings, stream, llm, ...options }: Experiment): Promise<void> {
  const image = ensureImage();
  await openResultsFolder(folder, settings);
  const arms = options.arms.map((arm) => ({ arm, memory: memoryOf(arm, settings, folder, llm) }));
  try {
    const primers = await readOrCreate(join(folder, "primers.json"), episodeSchema.array(), () =>
      pMap(stream.primers, (task) => referenceRun(image, task), { concurrency: 2 }),
    );
    for (const { memory } of arms) for (const episode of primers) await memory.learn(episode);

    for (const [index, { task, ...entry }] of stream.entries.entries()) {
      if (Date.now() > (options.deadline ?? Number.POSITIVE_INFINITY)) return;
      const model = withReplyCache(settings.constrained ? constrained(llm) : llm);
      const take = async ({ arm, memory }: (typeof arms)[number]): Promise<void> => {
        const result = await cachedResult(folder, index, arm, async () => ({
          index,
          arm,
          task: task.id,
          ...entry,
          ...(await attempt(image, task, model, memory, settings)),
        }));
        await memory.learn(result.episode);
        options.onResult?.(result);
      };
      // If one arm throws, let the others finish and stop their hosts first.
      await pMap(arms, take, { concurrency: options.parallel ?? 1, stopOnError: false }).catch(
        ({ errors }: AggregateError) => Promise.reject(errors[0]),
      );
    }
  } finally {
    for (const { memory } of arms) await memory.close?.();
  }
}
