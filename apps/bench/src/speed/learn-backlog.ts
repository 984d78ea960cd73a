import { setTimeout } from "node:timers/promises";
import type { Llm } from "@evolver/core";
import { createEvolver, fullStages, type Stage } from "@evolver/learn";
import { postgresStore } from "@evolver/store-postgres";

/** Runs in a child process. */
export async function learn({ url, modelMs, scope }: { url: string; modelMs: number; scope?: string }): Promise<void> {
  const store = postgresStore(url);
  // These one-step runs are too plain to be sent to a model, so a stage does the waiting. Having a model at all is what
  // makes the learner take one episode at a time.
  const wait: Stage = { name: "wait", run: () => setTimeout(modelMs, undefined) };
  const llm: Llm = { id: "unused", generate: () => Promise.reject(new Error("No model is used.")) };
  const evolver = createEvolver({ store, scope, ...(modelMs > 0 && { llm, stages: [...fullStages, wait] }) });
  await evolver.drain();
  await evolver.close();
  await store.close();
}
