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

export interface EpisodeFilter {
  state?: EpisodeView["state"];
  /** The outcome that counts now, after any feedback. */
  outcome?: Outcome["status"];
  /** In any spelling. A run on several hosts is found by each. */
  host?: string;
  /**
   * When it ran, both ends included: a date (`2026-03-01`), a time, a span back from now (`12h`, `7d`), `today` or
   * `yesterday`. Text with no zone is in UTC. Text that could mean two things is `invalid_input`.
   */
  since?: string | Date;
  until?: string | Date;
  /** The start of an id, or words that must all be in the task, commands, output, answer, hosts or labels. */
  search?: string;
}

export interface Episodes {
  get(id: string): Promise<EpisodeView | undefined>;
  /** Most recently recorded first. Filters apply before paging: it reads back until the page is full. */
  list(query?: EpisodeFilter & PageQuery): Promise<Page<EpisodeView>>;
  /** Queues what was set aside again. Returns how many. */
  retry(): Promise<number>;
}
