import type { EpisodeInput, Receipt } from "@evolver/core";
import type { Evolver } from "./api/evolver.ts";
import type { EvolverOptions } from "./api/options.ts";
import { curationOf } from "./curation/curation.ts";
import { createEngine } from "./engine.ts";
import { episodesOf } from "./episodes/browse.ts";
import { correctOutcome } from "./episodes/correct.ts";
import { Recorder } from "./episodes/recorder.ts";
import { reembed } from "./jobs/reembed.ts";
import { reflectOn } from "./jobs/reflection.ts";
import { runDueJobs } from "./jobs/schedule.ts";
import { createRecall } from "./recall/recall.ts";
import { evoMapOf } from "./reports/evomap.ts";
import { soulOf } from "./reports/soul.ts";
import { dashboardOf, statsOf } from "./reports/stats.ts";
import { exportScope } from "./transfer/export.ts";
import { importLines } from "./transfer/import.ts";
import { resetScope } from "./transfer/reset.ts";
import { Learner } from "./worker/learner.ts";

export function createEvolver(options: EvolverOptions = {}): Evolver {
  const engine = createEngine(options);
  const { recaller, recall } = createRecall(engine, options);
  const recorder = new Recorder(engine);
  const learner = new Learner(engine);
  const memory = curationOf(engine, recaller);
  const evomap = evoMapOf(engine);
  const wake = (): void => {
    if (options.background !== false) learner.wake();
  };

  async function recordAll(episodes: EpisodeInput[]): Promise<Receipt[]> {
    const receipts = await recorder.record(episodes);
    wake();
    return receipts;
  }

  return {
    scope: engine.scope,
    recall,
    recordAll,
    record: async (episode) => (await recordAll([episode]))[0] as Receipt,
    drain: ({ signal } = {}) => learner.drain(signal),
    work: ({ signal, pollMs = 500 }) => learner.work(signal, pollMs),
    runJobs: () => runDueJobs(engine),
    feedback: (id, outcome) => correctOutcome(engine, id, outcome).finally(wake),

    memory,
    evomap,
    episodes: episodesOf(engine, wake),
    soul: soulOf(engine, memory, evomap),
    stats: () => statsOf(engine),
    dashboard: ({ days = 30 } = {}) => dashboardOf(engine, days),
    reflect: () => reflectOn(engine),
    reembed: (progress = {}) => reembed(engine, progress),

    export: () => exportScope(engine),
    import: (lines) => importLines(engine, recorder, lines).finally(wake),
    reset: () => resetScope(engine),

    on(listener) {
      engine.listeners.add(listener);
      return () => void engine.listeners.delete(listener);
    },
    close: () => learner.close(),
  };
}
