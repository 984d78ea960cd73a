import { ruleClassifier } from "@evolver/classifier";
import { type Classifier, type Embedder, EvolverError, type LearningEvent, type Llm, messageOf } from "@evolver/core";
import { memoryStore, redact } from "@evolver/memory";
import { Book, type Embeddings, Scoped, transact, upgradeScope } from "@evolver/memory/internal";
import type { EvolverOptions } from "./api/options.ts";
import type { Stage } from "./api/stage.ts";
import { finishErasures } from "./forgetting/erasure.ts";
import { fullStages } from "./stages/presets.ts";
import { runsUpgrade } from "./upgrade/runs.ts";
import { subjectsUpgrade } from "./upgrade/subjects.ts";

/** One scope of the store. */
export interface Storage {
  scoped: Scoped;
  /** One commit of all that `change` does, repeated from fresh reads after a conflict. */
  write<T>(change: (book: Book) => Promise<T>, embeddings?: Embeddings): Promise<T>;
}

/** The parts and settings that an evolver's modules share. */
export interface Engine extends Storage {
  scope: string;
  llm?: Llm;
  embedder?: Embedder;
  /** Never fails. */
  classifier: Classifier;
  stages: readonly Stage[];
  modelTimeoutMs: number;
  dailyTokens: number;
  keepEpisodesDays: number;
  leaseMs: number;
  listeners: Set<(event: LearningEvent) => void>;
  redact(text: string): string;
  now(): number;
  emit(event: LearningEvent): void;
  warn(code: string, message: string): void;
}

export function createEngine(options: EvolverOptions): Engine {
  const { scope = "default", now = Date.now, redact: clean = redact } = options;
  const listeners = new Set(options.onEvent ? [options.onEvent] : []);
  const emit = (event: LearningEvent): void => {
    for (const listener of listeners) {
      try {
        listener(event);
      } catch {
        // Events only inform, so a listener's fault must not undo the work that it was told of.
      }
    }
  };
  const warn = (code: string, message: string): void => emit({ type: "warning", code, message: clean(message) });
  const storageOf = (scoped: Scoped): Storage => ({
    scoped,
    write: (change, embeddings) => transact(scoped, (transaction) => change(new Book(transaction, now(), embeddings))),
  });
  async function onOpen(scoped: Scoped, oldestFormat: number): Promise<void> {
    if (oldestFormat < 2) await upgradeScope(scoped, [subjectsUpgrade, runsUpgrade], now(), emit);
    // A full disk must not keep an agent from the memory that helps to free it.
    await finishErasures(storageOf(scoped)).catch((error: unknown) => warn("erasure_unfinished", messageOf(error)));
  }

  return {
    ...storageOf(new Scoped(options.store ?? memoryStore(), scope, onOpen)),
    scope,
    llm: options.llm,
    embedder: options.embedder,
    classifier: withRulesBehind(options.classifier, warn),
    stages: options.stages ?? fullStages,
    modelTimeoutMs: atLeast(1, "modelTimeoutMs", options.modelTimeoutMs ?? 30_000),
    dailyTokens: atLeast(0, "dailyTokens", options.dailyTokens ?? 500_000),
    keepEpisodesDays: atLeast(0, "keepEpisodesDays", options.keepEpisodesDays ?? 90),
    leaseMs: atLeast(1, "leaseMs", options.leaseMs ?? 10_000),
    listeners,
    redact: clean,
    now,
    emit,
    warn,
  };
}

function withRulesBehind(own: Classifier | undefined, warn: Engine["warn"]): Classifier {
  const rules = ruleClassifier();
  if (!own) return rules;
  return {
    async classify(input, options) {
      try {
        return await own.classify(input, options);
      } catch (error) {
        options?.signal?.throwIfAborted();
        warn("classifier_fallback", `Classifying by rules: ${messageOf(error)}`);
        return rules.classify(input, options);
      }
    },
  };
}

function atLeast(least: number, name: string, value: number): number {
  if (value >= least) return value;
  throw new EvolverError("invalid_config", `${name} must be a number of at least ${least}.`);
}
