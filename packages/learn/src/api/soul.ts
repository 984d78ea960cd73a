import type { RecordView } from "@evolver/memory";
import type { ToolRate, Totals } from "./reports.ts";

export interface Principle {
  text: string;
  /** Limits it to one task type, in any letter case. */
  taskType?: string;
  /** Limits it to one channel, in any letter case. */
  channel?: string;
}

/** The part of the Soul that only people edit. */
export interface SoulContent {
  identity: string;
  principles: Principle[];
  antiPatterns: Principle[];
}

export interface Soul extends SoulContent {
  /** Rises with each edit. */
  version: number;
  updatedAt?: string;
  proficiency: ToolRate[];
  recentLessons: RecordView[];
  totals: Totals;
  byChannel: Record<string, Totals>;
}

export interface SoulRevision extends SoulContent {
  version: number;
  /** Absent for version 0, which is the empty Soul. */
  at?: string;
}

export interface SoulAccess {
  get(): Promise<Soul>;
  /**
   * Replaces the parts that are given. Pass the `version` that you read: what others have saved since is then kept,
   * and it is a `conflict` if they changed the same identity or principle. A Soul cannot grow past 4,000 tokens.
   */
  edit(patch: Partial<SoulContent>, options?: { version?: number }): Promise<Soul>;
  /** Newest first, from the present version down to 0. */
  history(): Promise<SoulRevision[]>;
  /**
   * Restores a version's content as a new version: by default the one before. `from` is the latest version that you
   * saw: a Soul that has moved on is then a `conflict`.
   */
  rollback(version?: number, options?: { from?: number }): Promise<Soul>;
}
