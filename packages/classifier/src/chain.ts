import { type Classifier, EvolverError, type Label, messageOf } from "@evolver/core";

export interface Fallback {
  /** The position in the chain of the classifier that was passed over. */
  index: number;
  reason: "failed" | "unsure";
  message: string;
  error?: unknown;
}

export interface ChainOptions {
  /** Below this score, the next classifier is asked. Default 0.3; one hint word in the rules scores 0.4. */
  minScore?: number;
  onFallback?(fallback: Fallback): void;
}

/**
 * Asks each classifier in turn until one is sure enough. If none is, the surest answer stands.
 * It throws only when all of them fail, or on abort.
 */
export function chainClassifiers(classifiers: Classifier[], options: ChainOptions = {}): Classifier {
  const { minScore = 0.3, onFallback } = options;
  if (classifiers.length === 0) throw new EvolverError("invalid_config", "A chain needs at least one classifier.");
  return {
    async classify(input, { signal } = {}) {
      let best: Label[] | undefined;
      let failure: unknown;
      for (const [index, classifier] of classifiers.entries()) {
        checkAbort(signal);
        let fallback: Fallback;
        try {
          const labels = await classifier.classify(input, { signal });
          const score = labels[0]?.score;
          if (score === undefined) throw new EvolverError("invalid_input", "The classifier gave no label.");
          if (score >= minScore) return labels;
          if (score > (best?.[0]?.score ?? -1)) best = labels;
          fallback = { index, reason: "unsure", message: `Its best score, ${score.toFixed(2)}, is below ${minScore}.` };
        } catch (error) {
          checkAbort(signal);
          failure = error;
          fallback = { index, reason: "failed", message: messageOf(error), error };
        }
        const last = index === classifiers.length - 1;
        if (!last || (best && fallback.reason === "failed")) onFallback?.(fallback);
      }
      if (best) return best;
      throw failure;
    },
  };
}

function checkAbort(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new EvolverError("aborted", "Classifying was aborted.", { cause: signal.reason });
}
