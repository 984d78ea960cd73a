import { join } from "node:path";
import { applyLessonTool } from "@evolver/agent";
import type { Llm } from "@evolver/core";
import { localEmbedder } from "@evolver/embed-local";
import { corrections, createEvolver, type Evolver } from "@evolver/learn";
import { sqliteStore } from "@evolver/store-sqlite";
import type { Settings } from "../settings.ts";
import { type ArmMemory, recordNothing, unrelatedEpisodes } from "./arm.ts";

/** A model behind a queue can take far longer than the default allows. */
const MODEL_TIMEOUT_MS = 30 * 60_000;

/** Evolver as its chat has it: recall, `apply_lesson` and corrections. The agent records, and `learn` learns. */
export function evolverMemory(
  folder: string,
  { embedder, constrained, taughtBy }: Pick<Settings, "embedder" | "constrained" | "taughtBy">,
): ArmMemory & { evolver: Evolver } {
  const store = sqliteStore(join(folder, "evolver.db"));
  const open = (llm?: Llm): Evolver =>
    createEvolver({
      store,
      llm,
      background: false,
      modelTimeoutMs: MODEL_TIMEOUT_MS,
      embedder: embedder && localEmbedder(),
      limits: constrained ? { deadEnds: 0 } : undefined,
    });
  const evolver = open();
  const { recall, ruledOut, planLesson } = evolver;

  return {
    evolver,
    equip: ({ tools = [], plugins = [], ...options }) => ({
      ...options,
      tools: constrained ? tools : [...tools, applyLessonTool()],
      plugins: constrained ? plugins : [...plugins, corrections(evolver)],
      memory: taughtBy ? { recall, ruledOut, planLesson, record: recordNothing } : evolver,
    }),
    async learn(_turns, llm) {
      const learner = open(llm);
      await learner.drain().finally(() => learner.close());
    },
    async addUnrelated(entries) {
      await evolver.recordAll(unrelatedEpisodes(entries));
      await evolver.drain();
    },
    async close() {
      await evolver.close();
      await store.close?.();
    },
  };
}
