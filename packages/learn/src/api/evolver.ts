import type { EpisodeInput, Json, LearningEvent, Memory, Outcome, Receipt } from "@evolver/core";
import type { Curation, Documents, Records } from "@evolver/memory";
import type { Episodes, EpisodeView } from "./episodes.ts";
import type { Dashboard, DashboardQuery, EvoMap, Reflection, Stats } from "./reports.ts";
import type { SoulAccess } from "./soul.ts";

export interface ImportReport {
  /** Records that were new here, or gained something. */
  records: number;
  /** Episodes whose evidence was added. */
  episodes: number;
  /** What was known already, or is forgotten here. */
  skipped: number;
  /** With `addOnly`, the records that stay as they were though the import says otherwise. Absent if there are none. */
  kept?: number;
}

export interface RelearnReport {
  /** Episodes that were learned again. */
  relearned: number;
  /** Those that stay as they were, since a person edited or pinned their lesson. */
  kept: number;
  /** Those that stay as they were, since a stage threw. Each gives a warning. */
  failed: number;
  /** It went on with a pass that had been interrupted. */
  resumed: boolean;
}

export interface RelearnOptions {
  signal?: AbortSignal;
  /** Called after each episode. */
  onProgress?(report: RelearnReport): void;
}

/** One scope's memory. Nothing is opened until the first call. */
export interface Evolver extends Required<Memory> {
  readonly scope: string;
  planLesson: Records["planLesson"];
  /** Records many episodes in few writes, in order. If one is invalid, none is recorded. */
  recordAll(episodes: EpisodeInput[]): Promise<Receipt[]>;
  /** Resolves when every recorded episode is learned or set aside, whichever process recorded it. */
  drain(options?: { signal?: AbortSignal }): Promise<void>;
  /** Learns what any process records, and runs due jobs, until the signal aborts. It outlives store faults. */
  work(options: { signal: AbortSignal; pollMs?: number }): Promise<void>;
  /** Runs the jobs that are due and that no other process has taken. Returns their names. */
  runJobs(): Promise<string[]>;
  /**
   * Corrects an episode's outcome; the source defaults to `user`. The counts change once, however often it is
   * said. An outcome from a more trusted source stands, and `changed` is then false.
   */
  feedback(
    episodeId: string,
    outcome: Pick<Outcome, "status"> & Partial<Outcome>,
  ): Promise<{ changed: boolean; episode: EpisodeView }>;

  /**
   * Learns the stored episodes again with the present stages and model, and so rebuilds their lessons. Nothing counts
   * twice, and what people edited or pinned stays. If it is interrupted, the next call goes on from there.
   */
  relearn(options?: RelearnOptions): Promise<RelearnReport>;

  readonly memory: Curation;
  readonly episodes: Episodes;
  readonly evomap: EvoMap;
  readonly soul: SoulAccess;
  stats(): Promise<Stats>;
  /** The figures of a period, with their trends. */
  dashboard(query?: DashboardQuery): Promise<Dashboard>;
  /** Looks over the evidence and proposes principles and anti-patterns. It counts as a run of the daily job. */
  reflect(): Promise<Reflection>;
  /** Embeds the records that the present embedder has not. Safe to interrupt and run again. */
  reembed: Records["reembed"];

  /** The whole scope as JSON values, one for each line of a file. The first is `{"evolver": "export", …}`. */
  export(): AsyncIterable<Json>;
  /**
   * Merges an export. Each episode's evidence counts once, however often and by whatever route it arrives. A later
   * value or edit replaces an earlier one, unless you pass `addOnly`.
   */
  import(lines: AsyncIterable<unknown> | Iterable<unknown>, options?: { addOnly?: boolean }): Promise<ImportReport>;
  /** Deletes all that this scope holds. */
  reset(): Promise<void>;

  /**
   * For a program that keeps more of a run than its episode, as the server does. Documents under `runLogPrefix(id)` are
   * erased with that episode, and are not exported. Redact what you put there.
   */
  readonly runLogs: { documents: Documents; redact(text: string): string };

  /** Returns a function that ends the subscription. */
  on(listener: (event: LearningEvent) => void): () => void;
  /** Stops background learning; what is pending stays stored. The store stays open for whoever opened it. */
  close(): Promise<void>;
}
