import type { Episode, Outcome, RecordChange, Usage } from "@evolver/core";
import type { Page, PageQuery } from "@evolver/memory";

export interface EpisodeView {
  id: string;
  at: string;
  state: "pending" | "learned" | "set-aside";
  /** Redacted. Absent once pruned or forgotten. */
  episode?: Episode;
  /** As given, inferred or corrected. */
  outcome: Outcome;
  type?: string;
  /** What learning it changed and cost. */
  learned?: { summary: string; changes: RecordChange[]; usage: Usage };
  /** Why it was set aside. */
  error?: string;
}

export interface Episodes {
  get(id: string): Promise<EpisodeView | undefined>;
  /** Most recently recorded first. */
  list(query?: { state?: EpisodeView["state"] } & PageQuery): Promise<Page<EpisodeView>>;
  /** Queues what was set aside again. Returns how many. */
  retry(): Promise<number>;
}
