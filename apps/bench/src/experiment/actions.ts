import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EvolverError, parseInput } from "@evolver/core";
import * as z from "zod";
import { checkAll } from "../gym/actions.ts";
import { incidentNamed, RUNBOOK_INCIDENTS } from "../gym/incidents/catalogue.ts";
import { readLifelong } from "../gym/lifelong.ts";
import { ensureImage } from "../gym/sandbox/image.ts";
import { checkTask, isValid } from "../gym/self-check.ts";
import type { Task } from "../gym/task.ts";
import { renderChart } from "./chart.ts";
import { modelOf } from "./model.ts";
import { readOrCreate, readResults } from "./results.ts";
import { runExperiment } from "./run.ts";
import { ARMS, settingsSchema } from "./settings.ts";
import { dataSetStream, incidentStream } from "./stream.ts";
import { summarise } from "./summary.ts";
import { renderTables } from "./table.ts";

/** The options also hold the fields of `Settings`. */
interface RunOptions {
  out: string;
  arms?: string[];
  incidents: string[];
  baseUrl?: string;
  lifelong?: string;
  limit?: number;
  parallel: number;
  minutes?: number;
  json?: boolean;
}

function incidentIds(names: string[]): string[] {
  const sets = new Map([
    ["all", RUNBOOK_INCIDENTS],
    ["tuning", RUNBOOK_INCIDENTS.filter(({ heldOut }) => !heldOut)],
    ["held-out", RUNBOOK_INCIDENTS.filter(({ heldOut }) => heldOut)],
  ]);
  return [...new Set(names.flatMap((name) => sets.get(name) ?? incidentNamed(name)).map(({ id }) => id))];
}

/** The tasks whose check fails before their solution and passes after it. The list is cached in `out`. */
async function validTasks(tasks: Task[], out: string): Promise<Task[]> {
  mkdirSync(out, { recursive: true });
  const valid = await readOrCreate(join(out, `valid-of-${tasks.length}.json`), z.array(z.string()), async () => {
    const image = ensureImage();
    return (await checkAll(tasks, (task) => checkTask(image, task))).filter(isValid).map(({ id }) => id);
  });
  return tasks.filter(({ id }) => valid.includes(id));
}

export async function run(options: RunOptions): Promise<void> {
  const { out, lifelong, minutes, parallel } = options;
  const settings = parseInput(settingsSchema, { ...options, tasks: incidentIds(options.incidents) }, "options");
  const arms = parseInput(z.array(z.enum(ARMS)).min(1), options.arms ?? ARMS, "--arms");
  const llm = modelOf(settings, options.baseUrl);
  const given = lifelong && (await validTasks(readLifelong(lifelong).slice(0, options.limit), out));
  if (given) settings.tasks = given.map(({ id }) => id);
  const stream = given ? dataSetStream(given, settings) : incidentStream(settings);
  stream.entries = stream.entries.slice(0, options.limit);
  await runExperiment({
    folder: out,
    settings,
    arms,
    stream,
    llm,
    parallel,
    deadline: minutes && Date.now() + minutes * 60_000,
    onResult({ index, task, arm, passed, episode }) {
      const place = `${index + 1}/${stream.entries.length}`;
      console.error(`${place} ${task} ${arm}: ${passed ? "solved" : "failed"} in ${episode.steps.length} steps`);
    },
  });
  report(out, options);
}

export function report(folder: string, { json }: { json?: boolean }): void {
  const { settings, results } = readResults(folder);
  if (results.length === 0) throw new EvolverError("not_found", `No task in ${folder} is finished under every arm.`);
  const summary = summarise(results);
  const tables = renderTables(settings, summary);
  writeFileSync(join(folder, "report.md"), tables);
  writeFileSync(join(folder, "curve.svg"), renderChart(settings, summary));
  console.log(json ? JSON.stringify({ settings, ...summary }) : tables);
}
