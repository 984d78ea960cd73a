import { canonicalHost, clip, EvolverError } from "@evolver/core";
import type { Page } from "@evolver/learn";
import type * as z from "zod";
import { type Caller, hasRole } from "../access/callers.ts";
import type { Run, RunEntry, runsQuery } from "../contract/runs.ts";
import type { KeptRun } from "./kept/run-store.ts";
import { episodeOf, learningEvent, withLearning } from "./learning.ts";
import type { LiveRun } from "./live-run.ts";
import { entriesForReader, summaryForReader } from "./reader-view.ts";
import type { Listener, ScopeRuns } from "./scope-runs.ts";

/**
 * The runs that one caller may see: those of its scope whose hosts are all its own. An operator sees this process's
 * runs as they happen. All else is read from the store, and so is redacted as episodes are.
 */
export class RunViews {
  readonly #runs: ScopeRuns;
  readonly #caller: Caller;
  readonly #operates: boolean;

  constructor(runs: ScopeRuns, caller: Caller) {
    this.#runs = runs;
    this.#caller = caller;
    this.#operates = hasRole(caller, "operate");
  }

  async list({ host, search, after, limit, ...filter }: z.output<typeof runsQuery>): Promise<Page<Run>> {
    const words = search?.toLowerCase().split(/\s+/) ?? [];
    const fits = (run: Run): boolean =>
      this.#maySee(run) &&
      (host === undefined || run.hosts.some((each) => canonicalHost(each) === canonicalHost(host))) &&
      words.every((word) => [run.id, run.query, ...run.hosts].some((text) => text.toLowerCase().includes(word)));
    const { items, next } = await this.#runs.store.list(filter, { after, limit }, fits);
    return { items: await Promise.all(items.map(({ run }) => this.live(run.id)?.summary ?? this.#shown(run))), next };
  }

  /** This process's runs, newest first. They need no store. */
  listLive(): Run[] {
    return [...this.#runs.own.keys()]
      .flatMap(({ summary }) => (summary.id && this.live(summary.id)?.summary) || [])
      .reverse();
  }

  async summary(id: string): Promise<Run> {
    return this.live(id)?.summary ?? this.#shown((await this.kept(id)).run);
  }

  async entries(id: string, after = 0): Promise<RunEntry[]> {
    const live = this.live(id);
    if (live) return live.log.after(after);
    const { run, seq } = await this.kept(id);
    const entries = await this.#runs.store.entries(id, after);
    const event = after <= seq && learningEvent(await episodeOf(this.#runs.evolver, run));
    if (event && run.end) entries.push({ seq: seq + 1, at: run.end.at, event });
    return this.#operates ? entries : entriesForReader(run, entries);
  }

  live(id: string): LiveRun | undefined {
    const run = this.#operates ? this.#runs.live(id) : undefined;
    return run && this.#maySee(run.summary) ? run : undefined;
  }

  /** A run that this process has just ended is first given time to be stored. */
  async kept(id: string): Promise<KeptRun> {
    const live = this.live(id);
    if (live?.summary.state === "ended") await this.#runs.own.get(live)?.done;
    const kept = await this.#runs.store.get(id);
    if (kept && this.#maySee(kept.run)) return kept;
    throw new EvolverError("not_found", `There is no run ${clip(id, 80)}. An older one is kept only as its episode.`);
  }

  /** `summary` is absent when only the run's events have changed. Returns a function that ends the subscription. */
  subscribe(onChange: (id: string, summary?: Run) => void): () => void {
    const listener: Listener = (run, change) => {
      if (!this.#maySee(run) || (change === "stored") === (this.live(run.id) !== undefined)) return;
      onChange(run.id, change === "log" ? undefined : this.#operates ? run : summaryForReader(run));
    };
    this.#runs.listeners.add(listener);
    return () => void this.#runs.listeners.delete(listener);
  }

  #shown(run: Run): Promise<Run> {
    return withLearning(this.#runs.evolver, this.#operates ? run : summaryForReader(run));
  }

  #maySee({ hosts }: Run): boolean {
    const { limitedTo } = this.#caller;
    return limitedTo === undefined || hosts.every((host) => limitedTo.includes(host));
  }
}
