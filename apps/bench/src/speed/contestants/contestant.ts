import type { Task } from "../corpus.ts";
import type { ContestantName } from "./names.ts";

export interface ContestantSetup {
  name: ContestantName;
  /** A folder of its own, or a Postgres URL. */
  place: string;
  /** Where the peers are installed. */
  peers: string;
}

/** Looks up a vector that was computed beforehand, so that embedding takes no time. */
export type Embed = (text: string) => Float32Array;

/** How many records a contestant holds, and what share of an exact scan's ten nearest its vector search finds. */
export type Audit = { records: number; topTen: number };

export interface Contestant {
  /** Resolves when the tasks can be found. */
  add(tasks: Task[]): Promise<void>;
  /** Like `add`, but writes copies of lessons that it holds, with these wordings, straight to the store. */
  copy?(tasks: Task[]): Promise<void>;
  /** Returns how many memories it offers, of at most `TOP`. */
  search(query: string): Promise<number>;
  /** How long its store took over the last search by vector. */
  lastStoreMs?(): number;
  audit?(queries: string[]): Promise<Audit>;
  close?(): Promise<void>;
}

export const TOP = 5;
export const SQLITE_FILE = "memory.db";
export const SPACE = "bench";
