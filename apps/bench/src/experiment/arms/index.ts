import type { Arm, Settings } from "../settings.ts";
import { type ArmMemory, NO_MEMORY_LAYER } from "./arm.ts";
import { evolverMemory } from "./evolver.ts";
import { notesFile } from "./notes-file.ts";
import { similarRun } from "./similar-run.ts";

const noMemory = (): ArmMemory => ({
  equip: (options) => ({ ...options, ...NO_MEMORY_LAYER }),
  learn: async () => {},
  addUnrelated: async () => {},
});

export function openMemory(arm: Arm, folder: string, settings: Settings): ArmMemory {
  return { none: noMemory, similar: similarRun, notes: notesFile, evolver: evolverMemory }[arm](folder, settings);
}
