import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Child, startChild } from "./child.ts";
import type { Audit, ContestantSetup } from "./contestants/contestant.ts";
import { CONTESTANTS } from "./contestants/names.ts";
import type { Task } from "./corpus.ts";
import type { VectorOf } from "./embeddings.ts";
import { peerEnvironment } from "./install.ts";
import type { Calls, Reply } from "./serve.ts";

export interface Samples {
  batches: (Reply<void> & { tasks: number })[];
  singles: Reply<void>[];
  searches: Search[];
  /** The first two searches of each of several new processes. */
  firsts: Search[][];
}

export type Search = Reply<Awaited<ReturnType<Calls["search"]>>>;

export const noSamples = (): Samples => ({ batches: [], singles: [], searches: [], firsts: [] });

/** One contestant's process and what has been measured of it at the present size. */
export class Runner {
  readonly setup: ContestantSetup;
  samples: Samples = noSamples();
  readonly #vectorOf: VectorOf;
  #child: Promise<Child> | undefined;
  /** Whether it has a cached store for this size, and so needs no filling. */
  filled = false;

  constructor(setup: ContestantSetup, vectorOf: VectorOf) {
    this.setup = { ...setup };
    this.#vectorOf = vectorOf;
  }

  /** A contestant that is cached has a store for each size. */
  async useCache(folder: string): Promise<void> {
    await this.end();
    this.setup.place = folder;
    this.filled = existsSync(join(folder, "filled"));
    if (!this.filled) rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }

  async addBatch(tasks: Task[]): Promise<void> {
    this.samples.batches.push({ ...(await this.#add(tasks)), tasks: tasks.length });
  }

  async copy(tasks: Task[]): Promise<void> {
    await (await this.#open()).call("copy", tasks, this.#vectorsOf(tasks));
  }

  async addOne(task: Task): Promise<void> {
    this.samples.singles.push(await this.#add([task]));
  }

  /** Restarts a durable contestant, so that memory left over from filling does not count towards its searches. */
  async finishFilling(): Promise<void> {
    const { durable, cached } = CONTESTANTS[this.setup.name];
    if (durable) await this.end();
    if (cached) writeFileSync(join(this.setup.place, "filled"), "");
  }

  async search(query: string): Promise<void> {
    this.samples.searches.push(await this.#search(query));
  }

  async searchInNewProcess(first: string, second: string): Promise<void> {
    await this.end();
    this.samples.firsts.push([await this.#search(first), await this.#search(second)]);
  }

  async audit(queries: string[]): Promise<Audit | undefined> {
    return (await (await this.#open()).call("audit", queries, this.#vectorsOf(queries.map((text) => ({ text })))))
      .value;
  }

  async end(): Promise<void> {
    await (await this.#child)?.end();
    this.#child = undefined;
  }

  async #add(tasks: Task[]): Promise<Reply<void>> {
    return (await this.#open()).call("add", tasks, this.#vectorsOf(tasks));
  }

  async #search(text: string): Promise<Search> {
    return (await this.#open()).call("search", text, this.#vectorsOf([{ text }]));
  }

  #open(): Promise<Child> {
    this.#child ??= startChild(peerEnvironment(this.setup.peers)).then(async (child) => {
      await child.call("open", this.setup);
      return child;
    });
    return this.#child;
  }

  #vectorsOf(tasks: Parameters<VectorOf>[0][]): Map<string, Float32Array> {
    return new Map(tasks.map((task) => [task.text, this.#vectorOf(task)]));
  }
}
