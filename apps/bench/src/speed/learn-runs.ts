import type { EpisodeInput } from "@evolver/core";
import { createEvolver, type Evolver } from "@evolver/learn";
import { sqliteStore } from "@evolver/store-sqlite";

let evolver: Evolver | undefined;

/** Runs in a child process, which keeps one store open. */
export async function learnRuns({ path, episodes }: { path: string; episodes: EpisodeInput[] }): Promise<void> {
  evolver ??= createEvolver({ store: sqliteStore(path), background: false });
  await evolver.recordAll(episodes);
  await evolver.drain();
}
