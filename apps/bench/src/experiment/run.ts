import { join } from "node:path";
import { episodeSchema, type Llm } from "@evolver/core";
import pMap from "p-map";
import { ensureImage } from "../gym/sandbox/image.ts";
import { memoryOf } from "./arms.ts";
import { attempt, referenceRun } from "./attempt.ts";
import { constrained } from "./constrained.ts";
import { kept, keptResult, openJournal, type Result } from "./journal.ts";
import { repeatable } from "./model.ts";
import type { Arm, Settings } from "./settings.ts";
import type { Stream } from "./stream.ts";

export interface Experiment {
  folder: string;
  settings: Settings;
  /** Those to run now. Others can join the same folder later. */
  arms: Arm[];
  stream: Stream;
  llm: Llm;
  /** How many arms work on a task at once. */
  parallel?: number;
  /** No further task is begun after this time, in epoch milliseconds. */
  deadline?: number;
  onResult?(result: Result): void;
}

/** Takes every arm through the stream, a task at a time. What the folder already holds is learned from, not rerun. */
export async function runExperiment({ folder, settings, stream, llm, ...options }: Experiment): Promise<void> {
  const image = ensureImage();
  await openJournal(folder, settings);
  const arms = options.arms.map((arm) => ({ arm, memory: memoryOf(arm, settings, folder, llm) }));
  try {
    const primers = await kept(join(folder, "primers.json"), episodeSchema.array(), () =>
      pMap(stream.primers, (task) => referenceRun(image, task), { concurrency: 2 }),
    );
    for (const { memory } of arms) for (const episode of primers) await memory.learn(episode);

    for (const [index, { task, ...entry }] of stream.entries.entries()) {
      if (Date.now() > (options.deadline ?? Number.POSITIVE_INFINITY)) return;
      const model = repeatable(settings.constrained ? constrained(llm) : llm);
      const take = async ({ arm, memory }: (typeof arms)[number]): Promise<void> => {
        const result = await keptResult(folder, index, arm, async () => ({
          index,
          arm,
          task: task.id,
          ...entry,
          ...(await attempt(image, task, model, memory, settings)),
        }));
        await memory.learn(result.episode);
        options.onResult?.(result);
      };
      // Every arm finishes, and its host ends, before a fault in one of them is thrown.
      await pMap(arms, take, { concurrency: options.parallel ?? 1, stopOnError: false }).catch(
        ({ errors }: AggregateError) => Promise.reject(errors[0]),
      );
    }
  } finally {
    for (const { memory } of arms) await memory.close?.();
  }
}
