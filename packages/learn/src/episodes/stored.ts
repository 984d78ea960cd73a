import type { Doc, Episode } from "@evolver/core";
import { digest, type Transaction } from "@evolver/memory";
import type { EpisodeContribution } from "../api/contribution.ts";
import type { EpisodeView } from "../api/episodes.ts";

export const EPISODES = "episode/";
export const SEEN = "seen/";

/** An episode's text and its progress through learning. It is pruned in time. */
export interface StoredEpisode {
  id: string;
  /** When it ran: its own time, and at the latest when it was recorded. */
  at: string;
  state: EpisodeView["state"];
  episode: Episode;
  attempts: number;
  /** Until this time on the system clock, some learner has it. */
  leaseUntil?: number;
  error?: string;
  /** A model found that it corrects the run that it continues, so its lesson is drawn from both. */
  corrects?: boolean;
  learned?: EpisodeView["learned"];
}

/** That an episode was recorded and what it counted for. It holds none of its text, and is never pruned. */
export interface SeenEpisode {
  id: string;
  /** The key of its `StoredEpisode`, which may have been pruned. */
  key: string;
  /** Tells it from another run under the same id. */
  fingerprint?: string;
  /** Present once it is learned. */
  entry?: EpisodeContribution;
}

export const seenKey = (id: string): string => SEEN + digest(id);
export const episodeIn = (doc: Doc): StoredEpisode => doc.data as unknown as StoredEpisode;

/** Keys sort in the order of recording. */
export function episodeKey(recordedAt: number, sequence: number, id: string): string {
  return `${episodeKeyFrom(recordedAt)}-${String(sequence).padStart(6, "0")}-${digest(id)}`;
}

export function orderIn(key: string): string {
  return key.slice(EPISODES.length, key.lastIndexOf("-"));
}

export function episodeKeyFrom(recordedAt: number): string {
  return EPISODES + String(Math.max(0, Math.floor(recordedAt))).padStart(15, "0");
}

export function putEpisode(transaction: Transaction, key: string, stored: StoredEpisode): Doc {
  return transaction.put(key, stored, { tags: [stored.state] });
}
