import { setTimeout } from "node:timers/promises";
import type { Llm, Store } from "@evolver/core";
import { createEvolver, fullStages, type Stage } from "@evolver/learn";
import { postgresStore } from "@evolver/store-postgres";

interface Job {
  url: string;
  modelMs: number;
  scope?: string;
}

/** Runs in a child process. Counts every commit, those that only claim work too. */
export async function learn({ url, modelMs, scope }: Job): Promise<{ commits: number; conflicts: number }> {
  const counts = { commits: 0, conflicts: 0 };
  const postgres = postgresStore(url);
  const store: Store = {
    ...postgres,
    async commit(writes) {
      const written = await postgres.commit(writes);
      counts.commits++;
      if (!written) counts.conflicts++;
      return written;
    },
  };
  // These one-step runs are too plain to be sent to a model, so a stage does the waiting. Having a model at all is what
  // makes the learner take one episode at a time.
  const wait: Stage = { name: "wait", run: () => setTimeout(modelMs, undefined) };
  const llm: Llm = { id: "unused", generate: () => Promise.reject(new Error("No model is used.")) };
  const evolver = createEvolver({ store, scope, ...(modelMs > 0 && { llm, stages: [...fullStages, wait] }) });
  await evolver.drain();
  await evolver.close();
  await postgres.close();
  return counts;
}
