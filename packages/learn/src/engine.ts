import type { Classifier, LearningEvent, Llm } from "@evolver/core";
import type { Records } from "@evolver/memory";
import type { StepReader } from "./api/reader.ts";
import type { Stage } from "./api/stage.ts";

/** The parts and settings that an evolver's modules share. */
export interface Engine extends Records {
  scope: string;
  llm?: Llm;
  /** Never fails. */
  classifier: Classifier;
  stages: readonly Stage[];
  readers: readonly StepReader[];
  modelTimeoutMs: number;
  dailyTokens: number;
  keepEpisodesDays: number;
  leaseMs: number;
  /** The share of recalls from which memory is withheld. */
  holdout: number;
  listeners: Set<(event: LearningEvent) => void>;
  redact(text: string): string;
  now(): number;
  emit(event: LearningEvent): void;
  warn(code: string, message: string): void;
}
