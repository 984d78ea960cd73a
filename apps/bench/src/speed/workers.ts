import { loadavg } from "node:os";
import { createEvolver } from "@evolver/learn";
import { postgresStore } from "@evolver/store-postgres";
import { findPostgres, startPostgres } from "@evolver/test-rig/postgres";
import { startChild } from "./child.ts";
import { episodeOf } from "./contestants/evolver.ts";
import { readTasks, type Task } from "./corpus.ts";
import { machine, printTable } from "./report.ts";

interface Options {
  data: string;
  workers: number[];
  episodes: number;
  modelMs: number;
  json?: boolean;
}

interface Result {
  workers: number;
  perSecond: number;
  /** Successes that the store counts afterwards: one for each episode. */
  counted: number;
  load: number;
}

const BATCH = 500;

export async function workers(options: Options): Promise<void> {
  const tasks = readTasks(options.data, options.episodes);
  const server = await startPostgres(findPostgres(), { durable: true });
  const results: Result[] = [];
  try {
    for (const count of options.workers)
      results.push(await drain(await server.createDatabase(), tasks, count, options.modelMs));
  } finally {
    await server.stop();
  }
  printTable(["Workers", "Episodes/s", `Counted, of ${tasks.length}`, "Load"], results.map(Object.values));
  console.log(`\n${machine()}, shared by the server and the workers.`);
  if (options.json) console.log(JSON.stringify({ machine: machine(), modelMs: options.modelMs, results }));
}

async function drain(url: string, tasks: Task[], count: number, modelMs: number): Promise<Result> {
  const store = postgresStore(url);
  const recorder = createEvolver({ store, background: false });
  for (let at = 0; at < tasks.length; at += BATCH) await recorder.recordAll(tasks.slice(at, at + BATCH).map(episodeOf));
  const children = await Promise.all(Array.from({ length: count }, () => startChild()));
  // An empty scope first, so that loading the code is not timed.
  await Promise.all(children.map((child) => child.call("learn", { url, modelMs, scope: "empty" })));

  const start = performance.now();
  await Promise.all(children.map((child) => child.call("learn", { url, modelMs })));
  const perSecond = (1000 * tasks.length) / (performance.now() - start);

  const counted = (await recorder.stats()).totals.successes;
  await Promise.all([...children.map((child) => child.end()), recorder.close()]);
  await store.close();
  return { workers: count, perSecond, counted, load: loadavg()[0] ?? 0 };
}
