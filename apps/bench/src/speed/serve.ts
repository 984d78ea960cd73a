import type { Contestant, Embed, Setting } from "./contestants/contestant.ts";
import type { Task } from "./corpus.ts";
import { DIMENSIONS } from "./model.ts";

/** What a benchmark's child process can be asked to do. */
export interface Calls {
  open(setting: Setting): Promise<void>;
  add(tasks: Task[]): Promise<void>;
  search(query: string): Promise<number>;
  audit(queries: string[]): Promise<{ records: number; topTen: number } | undefined>;
  /** Learns a Postgres store's backlog, beside any other process that does. */
  learn(job: { url: string; modelMs: number; scope?: string }): Promise<void>;
  close(): Promise<void>;
}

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
  let vectors = new Map<string, Float32Array>();
  let contestant: Contestant;
  // For the few texts that a library makes up itself, such as probes and entity names.
  const embed: Embed = (text) =>
    vectors.get(text) ?? Float32Array.from({ length: DIMENSIONS }, (_, i) => Math.sin((i + 1) * text.length) / 14);

  const calls: Calls = {
    async open(setting) {
      contestant = await open(setting, embed);
    },
    add: (tasks) => contestant.add(tasks),
    search: (query) => contestant.search(query),
    audit: async (queries) => contestant.audit?.(queries),
    learn: async (job) => (await import("./workers.ts")).learn(job),
    close: async () => contestant?.close?.(),
  };

  process.on("disconnect", () => process.exit());
  process.on("message", async (request: Request) => {
    vectors = request.vectors;
    const [cpu, start] = [process.cpuUsage(), performance.now()];
    const value = await calls[request.call](request.argument as never);
    const ms = performance.now() - start;
    const { user, system } = process.cpuUsage(cpu);
    const reply: Reply<unknown> = {
      value,
      ms,
      cpuMs: (user + system) / 1000,
      rssMb: process.memoryUsage.rss() / 2 ** 20,
    };
    process.send?.(reply);
  });
  process.send?.("ready");
}

async function open(setting: Setting, embed: Embed): Promise<Contestant> {
  const peers = await import("./contestants/peers.ts");
  if (setting.name === "mem0") return peers.openMem0(setting, embed);
  if (setting.name === "langgraph") return peers.openLangGraph(setting, embed);
  if (setting.name === "mastra") return peers.openMastra(setting, embed);
  return (await import("./contestants/evolver.ts")).openEvolver(setting, embed);
}
