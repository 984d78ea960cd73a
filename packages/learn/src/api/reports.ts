import type { Proposal, RecordKind, RecordView } from "@evolver/memory";
import type { EpisodeView } from "./episodes.ts";

export interface Counts {
  successes: number;
  failures: number;
  /** Runs whose outcome nobody knows. They move no rate. */
  unknown: number;
}

export interface Totals extends Counts {
  runs: number;
  /** null until an outcome is known. */
  successRate: number | null;
  steps: number;
  /** The agent's own, input and output. */
  tokens: number;
  /** The runs that reported any. A mean of `tokens` is over these. */
  runsWithTokens: number;
  /** What learning spent on a model. */
  learningTokens: number;
}

export interface Holdout {
  shown: Totals;
  withheld: Totals;
  /** Success rate with memory, less that without, and its 95% interval. null while there are too few runs. */
  difference: { value: number; low: number; high: number } | null;
  /** How many runs with a known outcome each arm needs. */
  needed: number;
}

/** Over all time. */
export interface Stats {
  scope: string;
  episodes: { learned: number; pending: number; setAside: number };
  records: Record<RecordKind, number>;
  proposals: number;
  totals: Totals;
  byType: Record<string, Totals>;
  byChannel: Record<string, Totals>;
  /** Present while a holdout is on, and once a run has been in one. */
  holdout?: Holdout;
  /** Present with an embedder. `stale` records need `reembed`. */
  embeddings?: { space: string; stale: number };
}

export interface DashboardQuery {
  /** The period: this many UTC days, of which today is the last. 30 by default. */
  days?: number | "all";
  /** Counts only the runs of this task type. */
  type?: string;
  /** Counts only the runs of this channel. */
  channel?: string;
  /** Gives a trend for each task type or channel, in place of one for all runs. */
  groupBy?: "type" | "channel";
  /** How many days each point of a trend covers, from 1 to 90. 7 by default. */
  window?: number;
}

/** The runs from one UTC day to another, both included. A day is written as 2026-03-01. */
export interface Period extends Pick<Stats, "totals" | "byType" | "byChannel"> {
  from: string;
  to: string;
}

export interface Trend {
  /** The task type or channel. Absent for all runs. */
  name?: string;
  /**
   * Oldest first. A point sums the window that ends with its day, which may begin before the period does. A day whose
   * window had no run has no point.
   */
  points: (Totals & { day: string })[];
}

/** `period`, `series` and `trends` follow the query. `stats` and `jobs` do not. */
export interface Dashboard {
  stats: Stats;
  period: Period;
  /** Oldest first: one row for each UTC day, task type and channel that had runs. */
  series: (Totals & { day: string; type: string; channel: string })[];
  /** One for each group that had a run in the period, the busiest first. */
  trends: Trend[];
  jobs: { name: string; lastRunAt?: string; dueAt?: string; dueAtRuns?: number }[];
}

/** The counts are runs, over all time. */
export interface Option extends Counts {
  action: string;
  /** The chance that it works next time, from 0 to 1, by its latest 12 known outcomes. Later ones weigh more. */
  confidence: number;
  channels: Record<string, Counts>;
  lastAt: string;
}

export interface Decision {
  /** A task type, or `error:` and an error's signature. */
  situation: string;
  /**
   * The recommendation first. The rest are ranked by the lowest success rate that their counts make likely (the lower
   * end of a 95% Wilson interval), so 15 of 20 comes before 1 of 1.
   */
  options: Option[];
  /** What recall suggests for a task that no lesson fits, unless the host cannot run it or a record warns against it. */
  recommendation?: Option;
}

/** Counted by step: a failure is a call that errored. */
export interface ToolRate {
  name: string;
  /** A tool that the agent called, or a program that a shell command ran. */
  kind: "tool" | "program";
  successes: number;
  failures: number;
  successRate: number;
  lastAt: string;
}

/** An action that works in a situation on over 80% of the channels that have tried enough. */
export interface Pattern {
  situation: string;
  action: string;
  channels: string[];
  coverage: number;
}

/** One count of the EvoMap: an action in a situation, or a tool or program. */
export type SourcesQuery = Pick<Pattern, "situation" | "action"> | Pick<ToolRate, "kind" | "name">;

/** What stands behind a count. */
export interface Sources {
  /** How many runs counted, over all time. */
  runs: number;
  /** The latest 20 of them, newest first. */
  episodes: EpisodeView[];
  /** The lessons that these runs taught or tried: the 50 that have most of them, most first. */
  lessons: RecordView[];
}

export interface EvoMap {
  decision(situation: string): Promise<Decision>;
  /** Classifies a task, and gives the decision for its type. */
  recommend(task: string): Promise<Decision>;
  /** Every situation, the busiest first, with its best `options`: 10 by default. */
  all(query?: { options?: number }): Promise<Decision[]>;
  /** The most used first. */
  tools(): Promise<ToolRate[]>;
  patterns(): Promise<Pattern[]>;
  /** It reads what every run counted for, so its time grows with their number. */
  sources(query: SourcesQuery): Promise<Sources>;
}

export interface Reflection {
  /** Those that are new. */
  proposals: Proposal[];
  patterns: Pattern[];
}
