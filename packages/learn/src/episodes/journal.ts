import type { Doc, Episode } from "@evolver/core";
import { digest, type Transaction } from "@evolver/memory/internal";
import type { EpisodeView } from "../api/curation.ts";
import type { Entry } from "../apply/entry.ts";

export const EPISODES = "episode/";
export const SEEN = "seen/";

/** An episode's text and its progress through learning. It is pruned in time. */
export interface Page {
  id: string;
  /** When it ran: its own time, and at the latest when it was recorded. */
  at: string;
  state: EpisodeView["state"];
  episode: Episode;
  attempts: number;
  /** Until this time on the system clock, some learner has it. */
  leaseUntil?: number;
  error?: string;
  learned?: EpisodeView["learned"];
}

/** That an episode was recorded and what it counted for. It holds none of its text, and is never pruned. */
export interface Seen {
  id: string;
  /** Where its page is, or was. */
  key: string;
  /** Tells it from another run under the same id. */
  fingerprint?: string;
  /** Present once it is learned. */
  entry?: Entry;
}

export const seenKey = (id: string): string => SEEN + digest(id);
export const pageIn = (doc: Doc): Page => doc.data as unknown as Page;

/** Keys sort in the order of recording. */
export function pageKey(recordedAt: number, sequence: number, id: string): string {
  return `${pageKeyFrom(recordedAt)}-${String(sequence).padStart(6, "0")}-${digest(id)}`;
}

export function orderIn(key: string): string {
  return key.slice(EPISODES.length, key.lastIndexOf("-"));
}

export function pageKeyFrom(recordedAt: number): string {
  return EPISODES + String(Math.max(0, Math.floor(recordedAt))).padStart(15, "0");
}

export function putPage(transaction: Transaction, key: string, page: Page): Doc {
  return transaction.put(key, page, { tags: [page.state] });
}
