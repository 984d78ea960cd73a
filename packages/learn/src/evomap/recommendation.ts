import { clip } from "@evolver/core";
import { confidenceIn } from "@evolver/memory";
import type { Engine } from "../engine.ts";
import { type Edge, isAdvisable, isTaskType } from "./counters.ts";

/** A type that rests on one common word, such as "change", must not bring records or a recommendation in. */
const SURE_OF_TYPE = 0.5;
const MAX_CLASSIFIED = 4_000;

/** `likely` is the classifier's first answer. `type` is that too, or `general` if the classifier is unsure. */
export async function typeOfTask(
  { classifier, redact }: Engine,
  task: string,
  signal?: AbortSignal,
): Promise<{ likely: string; type: string }> {
  const [label] = await classifier.classify({ query: redact(clip(task, MAX_CLASSIFIED)) }, { signal });
  return { likely: label?.type ?? "general", type: label && label.score >= SURE_OF_TYPE ? label.type : "general" };
}

/** Pure. Of one situation's edges, the one that recall suggests and the EvoMap stars. `allows` is asked of each action. */
export function recommendedAmong(edges: Edge[], allows: (action: string) => boolean = () => true): Edge | undefined {
  return edges
    .map((edge) => ({ edge, confidence: confidenceIn(edge.evidence) }))
    .sort((a, b) => b.confidence - a.confidence || b.edge.evidence.successes - a.edge.evidence.successes)
    .find(({ edge }) => isTaskType(edge.situation) && isAdvisable(edge) && edge.action.split(" → ").every(allows))
    ?.edge;
}
