import { cpSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { EvolverError, type Llm, messageOf } from "@evolver/core";
import pMap from "p-map";
import { ensureImage } from "../gym/sandbox/image.ts";
import { readTasks } from "../speed/corpus.ts";
import type { ArmMemory } from "./arms/arm.ts";
import { openMemory } from "./arms/index.ts";
import { attempt } from "./attempt.ts";
import { constrained } from "./constrained.ts";
import { meter } from "./meter.ts";
import { type Attempt, batchFolder, openResultsFolder, RESULTS_FILE, type Result, readBatches } from "./results.ts";
import { writeJson } from "./saved-json.ts";
import type { Arm, Settings } from "./settings.ts";
import type { Batch } from "./stream.ts";
import { taughtMemory } from "./teacher.ts";

const UNRELATED_ENTRIES = 1_000;

export interface Experiment {
  folder: string;
  settings: Settings;
  /** The arms to run now. Others can be added to the same folder, later or by another process. */
  arms: Arm[];
  stream: Batch[];
  llm: Llm;
  /** How many arms run at once. */
  parallel?: number;
  /** No further batch is begun after this time, in epoch milliseconds. */
  deadline?: number;
  onResult?(result: Result): void;
}

/** Runs the stream under each arm. A batch that is already in the folder is not run again. */
export async function runExperiment(experiment: Experiment): Promise<void> {
  const { folder, settings, arms, stream, parallel = 1, deadline = Number.POSITIVE_INFINITY } = experiment;
  await openResultsFolder(folder, settings);
  const finished = new Map(arms.map((arm) => [arm, readBatches(folder, arm).length]));
  for (const number of stream.keys()) {
    if (Date.now() > deadline) return;
    const due = arms.filter((arm) => number >= (finished.get(arm) ?? 0));
    // If one arm throws, let the others finish and stop their hosts first.
    await pMap(due, (arm) => runBatch(experiment, arm, number), { concurrency: parallel, stopOnError: false }).catch(
      ({ errors }: AggregateError) => Promise.reject(errors[0]),
    );
  }
}

/** Works on a copy of the memory, and keeps it only with the results, so a batch that broke off leaves no trace. */
async function runBatch(experiment: Experiment, arm: Arm, number: number): Promise<void> {
  const { folder, settings, stream, llm, onResult } = experiment;
  const taught = settings.taughtBy === undefined ? undefined : taughtMemory(settings.taughtBy, arm);
  const draft = join(folder, arm, "unfinished");
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  const before = number > 0 ? batchFolder(folder, arm, number - 1) : taught?.memory;
  if (before) cpSync(before, draft, { recursive: true });

  const earlier = readBatches(folder, arm).flat();
  const said = new Set([...(taught?.results ?? []), ...earlier].flatMap(topicsSaid));
  const memory = openMemory(arm, draft, settings);
  const results: Result[] = [];
  try {
    if (number === 0 && settings.unrelated) await memory.addUnrelated(readTasks(settings.unrelated, UNRELATED_ENTRIES));
    for (const { task, ...entry } of stream[number] ?? []) {
      const done = await attempt(ensureImage(), task, settings.constrained ? constrained(llm) : llm, memory, settings);
      const toldTwice = topicsSaid(done).some((topic) => said.has(topic));
      const index = earlier.length + results.length;
      results.push({ index, arm, task: task.id, ...entry, learningTokens: 0, toldTwice, ...done });
    }
    const spent = taught ? 0 : await learnFrom(results, memory, experiment);
    for (const result of results) result.learningTokens = spent / results.length;
  } finally {
    await memory.close?.();
  }
  writeJson(join(draft, RESULTS_FILE), results);
  renameSync(draft, batchFolder(folder, arm, number));
  for (const result of results) onResult?.(result);
}

function topicsSaid({ remarks }: Attempt): string[] {
  return remarks.flatMap(({ as, topic }) => (as === "check" ? [] : topic));
}

/** Returns the tokens that it took. */
async function learnFrom(attempts: Attempt[], memory: ArmMemory, { llm, settings }: Experiment): Promise<number> {
  const used = meter(llm);
  for (const { turns } of attempts) await memory.learn(turns, settings.constrained ? undefined : used.llm);
  // Evolver goes on by rules when its model fails, and that is not the arm that is being measured.
  if (used.fault) {
    throw new EvolverError("model_unavailable", `${messageOf(used.fault)}\nRun the same command again to resume.`);
  }
  return used.tokens;
}
