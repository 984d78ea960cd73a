import type { Proposal, RecordKind } from "@evolver/memory";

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

export interface Stats {
  scope: string;
  episodes: { learned: number; pending: number; setAside: number };
  records: Record<RecordKind, number>;
  proposals: number;
  totals: Totals;
  byType: Record<string, Totals>;
  byChannel: Record<string, Totals>;
  /** Present once a holdout has been on. */
  holdout?: Holdout;
  /** Present with an embedder. `stale` records need `reembed`. */
  embeddings?: { space: string; stale: number };
}

export interface Dashboard {
  stats: Stats;
  /** Oldest first: one row for each UTC day, task type and channel that had runs. */
  series: (Totals & { day: string; type: string; channel: string })[];
  jobs: { name: string; lastRunAt?: string; dueAt?: string; dueAtRuns?: number }[];
}

export interface Option extends Counts {
  action: string;
  /** From 0 to 1, weighting recent evidence. */
  confidence: number;
  channels: Record<string, Counts>;
  lastAt: string;
}

export interface Decision {
  /** A task type, or `error:` and an error's signature. */
  situation: string;
  /** Most confident first. */
  options: Option[];
  /** The best option, when its evidence is strong. */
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

export interface EvoMap {
  decision(situation: string): Promise<Decision>;
  /** Classifies a task, and gives the decision for its type. */
  recommend(task: string): Promise<Decision>;
  /** Every situation, the busiest first, with its best `options`: 10 by default. */
  all(query?: { options?: number }): Promise<Decision[]>;
  /** The most used first. */
  tools(): Promise<ToolRate[]>;
  patterns(): Promise<Pattern[]>;
}

export interface Reflection {
  /** Those that are new. */
  proposals: Proposal[];
  patterns: Pattern[];
}
