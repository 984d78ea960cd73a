import type { EpisodeInput, Receipt } from "@evolver/core";
import type { Evolver } from "./api/evolver.ts";
import type { EvolverOptions } from "./api/options.ts";
import { createEngine } from "./create-engine.ts";
import { episodesOf } from "./episodes/browse.ts";
import { EPISODES } from "./episodes/stored.ts";
import { evoMapOf } from "./evomap/evomap.ts";
import { importLines } from "./files/export/merge-lines.ts";
import { exportScope } from "./files/export/write-lines.ts";
import { reflectNow, runDueJobs } from "./jobs/schedule.ts";
import { correctOutcome } from "./queue/correct-outcome.ts";
import { Recorder } from "./queue/recorder.ts";
import { LearningWorker } from "./queue/worker.ts";
import { createRecall } from "./recall.ts";
import { soulOf } from "./soul/soul.ts";
import { dashboardOf } from "./stats/dashboard.ts";
import { statsOf } from "./stats/stats.ts";

export function createEvolver(options: EvolverOptions = {}): Evolver {
  const engine = createEngine(options);
  const recall = createRecall(engine, options);
  const recorder = new Recorder(engine);
  const worker = new LearningWorker(engine);
  const wake = (): void => {
    if (options.background !== false) worker.wake();
  };
  const episodes = episodesOf(engine, wake);
  const evomap = evoMapOf(engine, episodes);

  async function recordAll(inputs: EpisodeInput[]): Promise<Receipt[]> {
    const receipts = await recorder.record(inputs);
    wake();
    return receipts;
  }

  return {
    scope: engine.scope,
    recall,
    ruledOut: engine.ruledOut,
    planLesson: engine.planLesson,
    recordAll,
    record: async (episode) => (await recordAll([episode]))[0] as Receipt,
    drain: ({ signal } = {}) => worker.drain(signal),
    work: ({ signal, pollMs = 500 }) => worker.work(signal, pollMs),
    runJobs: () => runDueJobs(engine),
    relearn: (given = {}) => worker.relearn(given),
    feedback: (id, outcome) => correctOutcome(engine, id, outcome).finally(wake),

    memory: engine.curation,
    evomap,
    episodes,
    soul: soulOf(engine, evomap),
    stats: () => statsOf(engine),
    dashboard: (query = {}) => dashboardOf(engine, query),
    reflect: () => reflectNow(engine),
    reembed: engine.reembed,

    export: () => exportScope(engine),
    import: (lines, { addOnly = false } = {}) => importLines(engine, recorder, lines, addOnly).finally(wake),
    // Episodes go first, so that no worker makes new records from them meanwhile.
    reset: () => engine.reset(EPISODES),

    runLogs: { documents: engine.documents, redact: engine.redact },

    on(listener) {
      engine.listeners.add(listener);
      return () => void engine.listeners.delete(listener);
    },
    close: () => worker.close(),
  };
}
