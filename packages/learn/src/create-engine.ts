import { chainClassifiers, ruleClassifier } from "@evolver/classifier";
import { type Classifier, EvolverError, type LearningEvent } from "@evolver/core";
import { type Learner, openRecords, redact } from "@evolver/memory";
import type { EvolverOptions } from "./api/options.ts";
import { eraseForgotten } from "./commit/erase-runs.ts";
import { countedRuns, upgradeRuns } from "./commit/upgrade-runs.ts";
import type { Engine } from "./engine.ts";
import { runsOf } from "./episodes/provenance.ts";
import { shellReader } from "./readers/shell/index.ts";
import { addApproved } from "./soul/editing.ts";
import { fullStages } from "./stages/presets.ts";
import { checkedStages } from "./stages/sequence.ts";

export function createEngine(options: EvolverOptions): Engine {
  const { scope = "default", now = Date.now, redact: clean = redact, holdout = 0 } = options;
  if (!(holdout >= 0 && holdout <= 1)) throw new EvolverError("invalid_config", "holdout must be a share from 0 to 1.");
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
  const classifier = withRulesBehind(options.classifier, warn);
  const learner: Learner = {
    typeOf: async (query, commands) => (await classifier.classify({ query, commands }))[0]?.type,
    approve: addApproved,
    runsOf,
    erase: eraseForgotten,
    upgrade: upgradeRuns,
    countedRuns,
  };

  return {
    ...openRecords({ ...options, onWarning: ({ code, message }) => warn(code, message) }, learner),
    scope,
    llm: options.llm,
    classifier,
    stages: checkedStages(options.stages ?? fullStages),
    readers: [...(options.readers ?? []), shellReader],
    modelTimeoutMs: atLeast(1, "modelTimeoutMs", options.modelTimeoutMs ?? 90_000),
    dailyTokens: atLeast(0, "dailyTokens", options.dailyTokens ?? 500_000),
    keepEpisodesDays: atLeast(0, "keepEpisodesDays", options.keepEpisodesDays ?? 90),
    leaseMs: atLeast(1, "leaseMs", options.leaseMs ?? 10_000),
    holdout,
    listeners,
    redact: clean,
    now,
    emit,
    warn,
  };
}

function withRulesBehind(own: Classifier | undefined, warn: Engine["warn"]): Classifier {
  if (!own) return ruleClassifier();
  return chainClassifiers([own, ruleClassifier()], {
    minScore: 0,
    onFallback: ({ message }) => warn("classifier_fallback", `Classifying by rules: ${message}`),
  });
}

function atLeast(least: number, name: string, value: number): number {
  if (value >= least) return value;
  throw new EvolverError("invalid_config", `${name} must be a number of at least ${least}.`);
}
