// A run's outcome, and what was learned from it, are read from its episode: any process may learn or correct that.

import { setTimeout as sleep } from "node:timers/promises";
import type { EpisodeView, Evolver } from "@evolver/learn";
import type { Run, RunEvent } from "../contract/runs.ts";

const LEARNING_TIMEOUT_MS = 10 * 60_000;
const LONGEST_POLL_MS = 5_000;

export async function episodeOf({ episodes }: Evolver, { id, end }: Run): Promise<EpisodeView | undefined> {
  return end?.recorded ? episodes.get(id) : undefined;
}

export async function withLearning(evolver: Evolver, run: Run): Promise<Run> {
  const view = await episodeOf(evolver, run);
  return view && run.end ? { ...run, end: { ...run.end, outcome: view.outcome }, learned: view.learned } : run;
}

/** The last event of a run, once its episode is no longer pending. */
export function learningEvent(view: EpisodeView | undefined): RunEvent | undefined {
  if (view?.state === "set-aside") return { type: "set-aside", episodeId: view.id, message: view.error ?? "" };
  return view?.learned && { type: "learned", episodeId: view.id, outcome: view.outcome, ...view.learned };
}

/** Whether learning came to an end in good time. It never rejects. */
export async function waitForLearning(evolver: Evolver, run: Run, closing: AbortSignal): Promise<boolean> {
  const deadline = performance.now() + LEARNING_TIMEOUT_MS;
  for (
    let pause = 25;
    run.end?.recorded && performance.now() < deadline;
    pause = Math.min(pause * 1.5, LONGEST_POLL_MS)
  ) {
    await sleep(pause, undefined, { ref: false });
    if (closing.aborted) return false;
    if (learningEvent(await episodeOf(evolver, run).catch(() => undefined))) return true;
  }
  return false;
}
