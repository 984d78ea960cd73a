import type { Contestant, ContestantSetup, Embed } from "./contestants/contestant.ts";
import type { Task } from "./corpus.ts";
import type { learn } from "./learn-backlog.ts";
import type { learnRuns } from "./learn-runs.ts";
import { DIMENSIONS } from "./model.ts";

let contestant: Contestant;
let vectors = new Map<string, Float32Array>();

// The fallback is for the few texts that a library makes up itself, such as probes and entity names.
const embed: Embed = (text) =>
  vectors.get(text) ?? Float32Array.from({ length: DIMENSIONS }, (_, i) => Math.sin((i + 1) * text.length) / 14);

/** What a benchmark's child process can be asked to do. */
const calls = {
  async open(setup: ContestantSetup) {
    contestant = await open(setup);
  },
  add: (tasks: Task[]) => contestant.add(tasks),
  copy: async (tasks: Task[]) => contestant.copy?.(tasks),
  search: async (query: string) => ({ items: await contestant.search(query), storeMs: contestant.lastStoreMs?.() }),
  audit: async (queries: string[]) => contestant.audit?.(queries),
  /** Learns a Postgres store's backlog, beside any other process that does. */
  learn: async (job: Parameters<typeof learn>[0]) => (await import("./learn-backlog.ts")).learn(job),
  learnRuns: async (job: Parameters<typeof learnRuns>[0]) => (await import("./learn-runs.ts")).learnRuns(job),
  close: async () => contestant?.close?.(),
};

export type Calls = typeof calls;

export interface Request {
  call: keyof Calls;
  argument: unknown;
  /** Sent with each call, so that the corpus adds nothing to the child's memory. */
  vectors: Map<string, Float32Array>;
}

export interface Reply<Value> {
  value: Value;
  ms: number;
  cpuMs: number;
  rssMb: number;
}

/** Each contestant has a process of its own, and is timed inside it. */
export function serve(): void {
  process.on("disconnect", () => process.exit());
  process.on("message", async (request: Request) => {
    vectors = request.vectors;
    const [cpu, start] = [process.cpuUsage(), performance.now()];
    const value = await calls[request.call](request.argument as never);
    const ms = performance.now() - start;
    const { user, system } = process.cpuUsage(cpu);
    const rssMb = process.memoryUsage.rss() / 2 ** 20;
    process.send?.({ value, ms, cpuMs: (user + system) / 1000, rssMb } satisfies Reply<unknown>);
  });
  process.send?.("ready");
}

async function open(setup: ContestantSetup): Promise<Contestant> {
  const peers = await import("./contestants/peers.ts");
  if (setup.name === "mem0") return peers.openMem0(setup, embed);
  if (setup.name === "langgraph") return peers.openLangGraph(setup, embed);
  if (setup.name === "mastra") return peers.openMastra(setup, embed);
  if (setup.name === "orama") return peers.openOrama(setup, embed);
  return (await import("./contestants/evolver.ts")).openEvolver(setup, embed);
}
