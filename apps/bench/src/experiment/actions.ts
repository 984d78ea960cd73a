import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EvolverError, parseInput } from "@evolver/core";
import * as z from "zod";
import { checkAll } from "../gym/actions.ts";
import { INCIDENTS, incidentNamed, RUNBOOK_INCIDENTS } from "../gym/incidents/catalogue.ts";
import { readLifelong } from "../gym/lifelong.ts";
import { ensureImage } from "../gym/sandbox/image.ts";
import { checkTask, isValid } from "../gym/self-check.ts";
import type { Task } from "../gym/task.ts";
import { applyLessons } from "./apply-lessons.ts";
import { modelOf } from "./model.ts";
import { renderChart } from "./report/chart.ts";
import { summarise } from "./report/summary.ts";
import { renderTables } from "./report/table.ts";
import { readResults, readSettings } from "./results.ts";
import { runExperiment } from "./run.ts";
import { readOrCreate } from "./saved-json.ts";
import { ARMS, settingsSchema } from "./settings.ts";
import { dataSetStream, incidentStream } from "./stream.ts";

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
    ["all", INCIDENTS],
    ["runbook", RUNBOOK_INCIDENTS],
    ["unwritten", INCIDENTS.filter(({ unwritten }) => unwritten)],
    ["tuning", INCIDENTS.filter(({ heldOut }) => !heldOut)],
    ["held-out", INCIDENTS.filter(({ heldOut }) => heldOut)],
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
  if (settings.taughtBy !== undefined) {
    const { tasks, sites, seed } = readSettings(settings.taughtBy);
    Object.assign(settings, { tasks, sites, seed: seed + 1 + settings.seed, changedRounds: 0 });
  }
  const arms = parseInput(z.array(z.enum(ARMS)).min(1), options.arms ?? ARMS, "--arms");
  const llm = modelOf(settings, options.baseUrl);
  const given = lifelong && (await validTasks(readLifelong(lifelong).slice(0, options.limit), out));
  if (given) settings.tasks = given.map(({ id }) => id);
  const stream = (given ? dataSetStream(given, settings) : incidentStream(settings)).slice(0, options.limit);
  await runExperiment({
    folder: out,
    settings,
    arms,
    stream,
    llm,
    parallel,
    deadline: minutes && Date.now() + minutes * 60_000,
    onResult({ index, task, arm, passed, calls }) {
      const place = `${index + 1}/${stream.flat().length}`;
      console.error(`${place} ${task} ${arm}: ${passed ? "solved" : "failed"} in ${calls} calls`);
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

export async function apply(folder: string, { rounds, json }: { rounds: number; json?: boolean }): Promise<void> {
  const counts = new Map<string, number>();
  for await (const result of applyLessons(folder, rounds)) {
    const group = `${result.lookAlike ? "look-alike" : "recurrence"}, ${result.verdict}`;
    counts.set(group, (counts.get(group) ?? 0) + 1);
    if (json) console.log(JSON.stringify(result));
    else console.error(`${result.task} ${result.seed}: ${result.verdict}`);
  }
  if (!json) for (const [group, count] of [...counts].sort()) console.log(`${group}: ${count}`);
}
