import { loadavg } from "node:os";
import { createEvolver } from "@evolver/learn";
import { postgresStore } from "@evolver/store-postgres";
import { findPostgres, startPostgres } from "@evolver/test-rig/postgres";
import { sum } from "../numbers.ts";
import { startChild } from "./child.ts";
import { episodeOf } from "./contestants/evolver.ts";
import { readTasks, type Task } from "./corpus.ts";
import { machine, printTable } from "./report.ts";
import { slowLink } from "./slow-link.ts";

interface Options {
  data: string;
  workers: number[];
  episodes: number;
  modelMs: number;
  latencyMs: number;
  json?: boolean;
}

interface Result {
  workers: number;
  perSecond: number;
  /** The share of the workers' commits that the store refused, in per cent. */
  conflicts: number;
  /** Successes that the store counts afterwards: one for each episode. */
  counted: number;
  load: number;
}

const BATCH = 500;

export async function workers(options: Options): Promise<void> {
  const { modelMs, latencyMs } = options;
  const tasks = readTasks(options.data, options.episodes);
  const server = await startPostgres(findPostgres(), { durable: true });
  const results: Result[] = [];
  try {
    for (const count of options.workers)
      results.push(await drain(await server.createDatabase(), tasks, count, options));
  } finally {
    await server.stop();
  }
  printTable(
    ["Workers", "Episodes/s", "Conflicts, %", `Counted, of ${tasks.length}`, "Load"],
    results.map(Object.values),
  );
  console.log(`\n${machine()}, shared by the server and the workers.`);
  if (options.json) console.log(JSON.stringify({ machine: machine(), modelMs, latencyMs, results }));
}

async function drain(direct: string, tasks: Task[], count: number, { modelMs, latencyMs }: Options): Promise<Result> {
  const store = postgresStore(direct);
  const recorder = createEvolver({ store, background: false });
  for (let at = 0; at < tasks.length; at += BATCH) await recorder.recordAll(tasks.slice(at, at + BATCH).map(episodeOf));
  const link = latencyMs > 0 ? await slowLink(direct, latencyMs) : undefined;
  const url = link?.url ?? direct;
  const children = await Promise.all(Array.from({ length: count }, () => startChild()));
  // An empty scope first, so that loading the code is not timed.
  await Promise.all(children.map((child) => child.call("learn", { url, modelMs, scope: "empty" })));

  const start = performance.now();
  const replies = await Promise.all(children.map((child) => child.call("learn", { url, modelMs })));
  const perSecond = (1000 * tasks.length) / (performance.now() - start);

  const total = (field: "commits" | "conflicts"): number => sum(replies.map(({ value }) => value[field]));
  const counted = (await recorder.stats()).totals.successes;
  await Promise.all([...children.map((child) => child.end()), recorder.close()]);
  await store.close();
  link?.close();
  return {
    workers: count,
    perSecond,
    conflicts: (100 * total("conflicts")) / total("commits"),
    counted,
    load: loadavg()[0] ?? 0,
  };
}
