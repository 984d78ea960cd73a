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

export interface SoulAccess {
  get(): Promise<Soul>;
  /**
   * Replaces the parts that are given. Pass the `version` that you read: what others have saved since is then kept,
   * and it is a `conflict` if they changed the same identity or principle. A Soul cannot grow past 4,000 tokens.
   */
  edit(patch: Partial<SoulContent>, options?: { version?: number }): Promise<Soul>;
}
