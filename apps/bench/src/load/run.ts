import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "../numbers.ts";
import { clientOf, type LoadCounts, type Request, runClient } from "./clients.ts";
import type { Sample, ServerSetup } from "./server.ts";

interface Options {
  clients: number;
  seconds: number;
  json?: boolean;
}

const SAMPLES = 12;
/** Allowed growth of live memory from the middle third of the run to the last. The first third is warm-up. */
const MAX_MEMORY_GROWTH = 0.05;
const LEARNING_TIMEOUT_MS = 10 * 60_000;

export async function runLoad(options: Options): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "evolver-load-"));
  const child = fork(process.argv[1] as string, ["load", "serve"], { execArgv: [...process.execArgv, "--expose-gc"] });
  const exited = once(child, "exit");
  try {
    const result = await measure(child, join(folder, "memory.db"), options);
    console.log(options.json ? JSON.stringify(result) : result);
    if (!Object.values(result.passed).every(Boolean)) process.exitCode = 1;
  } finally {
    if (child.connected) child.disconnect();
    await exited;
    await rm(folder, { recursive: true });
  }
}

async function measure(
  child: ChildProcess,
  file: string,
  { clients, seconds }: Options,
): Promise<{ passed: Record<string, boolean>; [figure: string]: unknown }> {
  const gone = new AbortController();
  child.once("exit", () => gone.abort(new Error("The server's process ended.")));
  async function ask<T>(message: ServerSetup | "sample"): Promise<T> {
    child.send(message);
    return (await once(child, "message", { signal: gone.signal }))[0];
  }

  const tokens = Array.from({ length: clients }, () => randomUUID());
  const url = await ask<string>({ file, tokens });
  const requests = tokens.map((token) => clientOf(url, token));
  const counts: LoadCounts = { acknowledged: 0, resent: 0, hits: 0, errors: [], recordMs: [], recallMs: [] };
  const started = performance.now();
  const driving = Promise.all(requests.map((request, i) => runClient(request, i, started + seconds * 1000, counts)));
  const samples: Sample[] = [];
  while (samples.length < SAMPLES) {
    await sleep(Math.max(0, started + ((samples.length + 1) * seconds * 1000) / SAMPLES - performance.now()));
    samples.push(await ask("sample"));
  }
  await driving;
  const { cpuMs } = await ask<Sample>("sample");
  const elapsed = (performance.now() - started) / 1000;
  const { backlog, learned, evidence } = await count(requests[0] as Request);

  const { acknowledged, resent, hits, errors, recordMs, recallMs } = counts;
  const answered = recallMs.length + recordMs.length + resent;
  const live = samples.map(({ liveMb }) => liveMb);
  const third = (n: number): number => quantile(live.slice((n * SAMPLES) / 3, ((n + 1) * SAMPLES) / 3), 0.5);
  const growth = third(2) / third(1) - 1;
  const latency = (times: number[]): object => ({
    median: round(quantile(times, 0.5)),
    p99: round(quantile(times, 0.99)),
  });
  return {
    machine: { cores: availableParallelism(), load: round(loadavg()[0] ?? 0), node: process.version },
    clients,
    seconds: round(elapsed),
    requestsPerSecond: round(answered / elapsed),
    serverCpuMsPerRequest: round(cpuMs / answered),
    recallMs: latency(recallMs),
    recordMs: latency(recordMs),
    recalls: { all: recallMs.length, hits },
    episodes: { acknowledged, resent, backlog, learned, evidence },
    errors,
    memory: {
      liveMb: live.map(round),
      rssMb: samples.map(({ rssMb }) => round(rssMb)),
      growthPercent: round(growth * 100),
    },
    passed: {
      noErrors: errors.length === 0,
      countedOnce: acknowledged > 0 && learned === acknowledged && evidence === acknowledged,
      flatMemory: growth < MAX_MEMORY_GROWTH,
    },
  };
}

/** Waits for learning. Each episode is one success of one lesson, so the lessons' evidence is a second count. */
async function count(request: Request): Promise<{ backlog: number; learned: number; evidence: number }> {
  let { episodes } = await request("GET /api/stats");
  const backlog = episodes.pending;
  const deadline = performance.now() + LEARNING_TIMEOUT_MS;
  do {
    await sleep(1_000);
    ({ episodes } = await request("GET /api/stats"));
  } while (episodes.pending > 0 && performance.now() < deadline);
  const { items } = await request("GET /api/memory", { query: { kind: "lesson", limit: "1000" } });
  const evidence = items.reduce((sum, item) => sum + (item.kind === "lesson" ? item.evidence.successes : 0), 0);
  return { backlog, learned: episodes.learned, evidence };
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
