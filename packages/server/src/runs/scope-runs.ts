import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, within } from "@evolver/core";
import type { Evolver } from "@evolver/learn";
import { ALERT, type Run, WEB } from "../contract/runs.ts";
import type { Settings } from "../options.ts";
import { endAbandoned } from "./kept/interrupted.ts";
import { isGone } from "./kept/owner.ts";
import { RunStore } from "./kept/run-store.ts";
import type { RunWriter } from "./kept/run-writer.ts";
import { waitForLearning, withLearning } from "./learning.ts";
import type { LiveRun } from "./live-run.ts";

const TICK_MS = 1_000;
const PRUNE_MS = 3_600_000;
const DAY_MS = 86_400_000;
/** How long a run waits for the store before it goes on without. */
const SAVE_MS = 10_000;
const MOST_LIVE = 1_000;

/** `summary` and `log` are changes to a run of this process, as they happen. `stored` is any change in the store. */
type Change = "summary" | "log" | "stored";
export type Listener = (run: Run, change: Change) => void;

/** Keeps one scope's runs in the store, follows those of other servers, and ends those that a dead server left. */
export class ScopeRuns {
  readonly scope: string;
  readonly evolver: Evolver;
  readonly store: RunStore;
  /** The runs of this process, until their end is stored. `done` resolves once that was tried. */
  readonly own = new Map<LiveRun, { writer: RunWriter; done: Promise<void> }>();
  readonly listeners = new Set<Listener>();
  readonly #settings: Settings;
  readonly #closing: AbortSignal;
  /** The runs that are going on elsewhere, each as it was last seen. */
  #others = new Map<string, string>();
  #prunedAt = 0;
  #failing = false;

  constructor(scope: string, evolver: Evolver, settings: Settings, closing: AbortSignal) {
    this.scope = scope;
    this.evolver = evolver;
    this.store = new RunStore(evolver);
    this.#settings = settings;
    this.#closing = closing;
  }

  live(id: string): LiveRun | undefined {
    return [...this.own.keys()].find(({ summary }) => summary.id === id);
  }

  tell(run: Run, change: Change): void {
    for (const listener of this.listeners) listener(run, change);
  }

  /** Tells listeners of a run as it is stored now. If the store fails, they keep what they had. */
  async refresh(id: string): Promise<void> {
    await this.#guarded(async () => {
      const kept = await this.store.get(id);
      if (kept) this.tell(await withLearning(this.evolver, kept.run), "stored");
    });
  }

  /** Never rejects: a run goes on without the store, and is written once that answers again. */
  async save(run: LiveRun): Promise<void> {
    const saving = this.#guarded(async () => {
      const saved = await this.own.get(run)?.writer.save();
      if (saved?.state === "ended") this.own.delete(run);
      if (saved) this.tell(saved, "stored");
      if (saved?.state !== "ended") return;
      this.#prunedAt = 0;
      void waitForLearning(this.evolver, saved, this.#closing).then(
        async (learned) => learned && this.refresh(saved.id),
      );
    });
    await within(SAVE_MS, undefined, () => saving).catch(() => {});
  }

  /** Ticks until `stopped` aborts. Runs renew their leases by it, so it must outlast them. */
  async keepUp(stopped: AbortSignal): Promise<void> {
    while (await sleep(TICK_MS, true, { signal: stopped, ref: false }).catch(() => false)) await this.tick();
  }

  async tick(): Promise<void> {
    await Promise.all([...this.own.keys()].map((run) => run.summary.id && this.save(run)));
    await this.#guarded(async () => {
      await this.#followOthers();
      if (Date.now() - this.#prunedAt < PRUNE_MS) return;
      this.#prunedAt = Date.now();
      const { keptRuns, runDays } = this.#settings.limits;
      // Each channel has its own count, so that a storm of alerts pushes out no person's run.
      for (const channel of [WEB, ALERT]) await this.store.prune(channel, keptRuns, Date.now() - runDays * DAY_MS);
    });
  }

  async #followOthers(): Promise<void> {
    const { items } = await this.store.list({ live: true }, { limit: MOST_LIVE }, ({ id }) => !this.live(id));
    const before = this.#others;
    this.#others = new Map(items.map(({ run, seq }) => [run.id, `${seq} ${run.state}`]));
    for (const kept of items) {
      const { run, owner } = kept;
      if (owner && isGone(owner)) {
        const ended = await endAbandoned(kept, this.store, this.evolver);
        if (ended) this.#settings.warn("run_interrupted", `The run ${run.id} was cut off when its server stopped.`);
      } else if (before.get(run.id) !== this.#others.get(run.id)) this.tell(run, "stored");
    }
    for (const id of before.keys()) if (!this.#others.has(id)) await this.refresh(id);
  }

  /** Warns once for each time that the store begins to fail. */
  async #guarded(work: () => Promise<void>): Promise<void> {
    try {
      await work();
      if (this.own.size === 0) this.#failing = false;
    } catch (error) {
      if (!this.#failing)
        this.#settings.warn("runs_not_kept", `Runs cannot be kept in the store for now: ${messageOf(error)}`);
      this.#failing = true;
    }
  }
}
