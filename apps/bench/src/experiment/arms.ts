import { join } from "node:path";
import type { Llm } from "@evolver/core";
import { localEmbedder } from "@evolver/embed-local";
import { createEvolver } from "@evolver/learn";
import { sqliteStore } from "@evolver/store-sqlite";
import { type ArmMemory, noMemory, recentRuns, similarRuns } from "./baselines.ts";
import type { Arm, Settings } from "./settings.ts";

function evolverMemory(settings: Settings, folder: string, llm: Llm): ArmMemory {
  const store = sqliteStore(join(folder, "evolver.db"));
  const evolver = createEvolver({
    store,
    llm: settings.learnWithModel ? llm : undefined,
    embedder: settings.embedder && localEmbedder(),
    limits: settings.constrained ? { deadEnds: 0 } : undefined,
  });
  return {
    recall: (request) => evolver.recall(request),
    // An episode that is given again on resuming counts once, by its id.
    async learn(episode) {
      await evolver.record(episode);
      await evolver.drain();
    },
    async close() {
      await evolver.close();
      await store.close?.();
    },
  };
}

export function memoryOf(arm: Arm, settings: Settings, folder: string, llm: Llm): ArmMemory {
  if (arm === "evolver") return evolverMemory(settings, folder, llm);
  return { none: noMemory, recent: recentRuns, similar: similarRuns }[arm]();
}
