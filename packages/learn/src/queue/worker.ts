import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { EvolverError, messageOf, within } from "@evolver/core";
import type { RelearnOptions, RelearnReport } from "../api/evolver.ts";
import type { Engine } from "../engine.ts";
import { runDueJobs } from "../jobs/schedule.ts";
import { learnBatch } from "./batch.ts";
import { ModelGuard } from "./model-guard.ts";
import { relearn } from "./relearn.ts";

const BUSY_POLL_MS = 50;
const RETRY_BUSY_MS = 1_000;
const JOB_POLL_MS = 30_000;
const LONGEST_BACKOFF_MS = 5_000;

/** Drives learning in this process, one batch at a time. */
export class LearningWorker {
  readonly #engine: Engine;
  readonly #model: ModelGuard | undefined;
  readonly #closing = new AbortController();
  #turn: Promise<unknown> = Promise.resolve();
  #background: Promise<void> | undefined;
  #relearning: Promise<unknown> | undefined;
  #woken = false;
  #alarm: NodeJS.Timeout | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#model = engine.llm && new ModelGuard(engine.llm, engine);
  }

  /** Learns what is free to learn, without being waited for. A fault is a warning, and the episodes stay pending. */
  wake(): void {
    this.#woken = true;
    this.#background ??= this.#catchUp();
  }

  async drain(signal?: AbortSignal): Promise<void> {
    const stop = this.#until(signal);
    // The batch in progress may have been started in the background, and this signal does not abort that.
    const step = (): ReturnType<typeof learnBatch> => within(Number.POSITIVE_INFINITY, stop, () => this.#step(stop));
    try {
      for (let state = await step(); state !== "done"; state = await step()) {
        if (state === "busy") await sleep(BUSY_POLL_MS, undefined, { signal: stop });
      }
    } catch (cause) {
      throw stop.aborted
        ? new EvolverError("aborted", "Learning was stopped. What is pending stays stored.", { cause })
        : cause;
    }
  }

  async work(signal: AbortSignal, pollMs: number): Promise<void> {
    const stop = this.#until(signal);
    let jobsAt = 0;
    for (let faults = 0; !stop.aborted; ) {
      let pause = pollMs;
      try {
        if ((await this.#step(stop)) === "learned") pause = 0;
        if (performance.now() >= jobsAt) {
          await runDueJobs(this.#engine);
          jobsAt = performance.now() + JOB_POLL_MS;
        }
        faults = 0;
      } catch (error) {
        if (stop.aborted) return;
        if (faults++ === 0) this.#engine.warn("learning_paused", `Learning will try again: ${messageOf(error)}`);
        pause = Math.min(LONGEST_BACKOFF_MS, 100 * 2 ** faults);
      }
      if (pause > 0) await sleep(pause, undefined, { signal: stop }).catch(() => {});
    }
  }

  relearn(options: RelearnOptions): Promise<RelearnReport> {
    const done = relearn(this.#engine, this.#model, { ...options, signal: this.#until(options.signal) });
    this.#relearning = done.catch(() => {});
    return done;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#background;
    await this.#turn;
    await this.#relearning;
  }

  #ring(): void {
    this.#alarm = undefined;
    if (!this.#closing.signal.aborted) this.wake();
  }

  async #catchUp(): Promise<void> {
    const { signal } = this.#closing;
    try {
      while (this.#woken) {
        this.#woken = false;
        const state = await this.#step(signal);
        if (state === "learned") this.#woken = true;
        // Another learner's lease, or a wait after a fault, will run out.
        if (state === "busy") this.#alarm ??= setTimeout(() => this.#ring(), RETRY_BUSY_MS).unref();
      }
    } catch (error) {
      if (!signal.aborted)
        this.#engine.warn("learning_paused", `Episodes are stored, and will be learned later: ${messageOf(error)}`);
    }
    this.#background = undefined;
  }

  #step(signal: AbortSignal): ReturnType<typeof learnBatch> {
    const step = this.#turn.then(async () => {
      // An embedded store never yields by itself, and timers and sockets need their turn.
      await nextTurn();
      signal.throwIfAborted();
      return learnBatch(this.#engine, this.#model, signal);
    });
    this.#turn = step.catch(() => {});
    return step;
  }

  #until(signal: AbortSignal | undefined): AbortSignal {
    return signal ? AbortSignal.any([signal, this.#closing.signal]) : this.#closing.signal;
  }
}
