import { chainClassifiers, embeddingClassifier, modelClassifier, ruleClassifier } from "@evolver/classifier";
import { type Classifier, type Embedder, messageOf } from "@evolver/core";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { createModel } from "./model.ts";

/** A model or embedding classifier falls back to the rules. `embedder` is called only if it is needed. */
export async function createClassifier(
  { settings, out }: Context,
  embedder: () => Promise<Embedder | undefined>,
): Promise<Classifier> {
  const { classifier = "rules", taxonomy } = settings;
  if (typeof classifier !== "string") return classifier;
  const rules = ruleClassifier(taxonomy);
  if (classifier === "rules") return rules;
  const source = classifier === "model" ? "model" : "embedder";
  if ((settings[source] ?? "none") === "none") throw new UsageError(`--classifier ${classifier} needs --${source}.`);

  const fallBack = (why: string): undefined => void out.warn(`Classifying by rules: ${why}`);
  const llm = source === "model" && (await createModel(settings).catch((error) => fallBack(messageOf(error))));
  const vectors = source === "embedder" && (await embedder());
  const first = llm
    ? modelClassifier({ llm, taxonomy })
    : vectors && embeddingClassifier({ embedder: vectors, taxonomy });
  if (!first) return rules;
  return chainClassifiers([first, rules], {
    onFallback: ({ reason, message }) => reason === "failed" && fallBack(message),
  });
}
