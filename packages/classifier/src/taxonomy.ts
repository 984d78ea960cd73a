import { EvolverError, type Label } from "@evolver/core";

export interface TaskType {
  /** One line. The model and embedding classifiers go by it. */
  description: string;
  /** Tasks of this type, for the embedding classifier. */
  examples?: string[];
  /** Words and phrases that strongly indicate the type. Case and English inflection do not matter. */
  keywords?: string[];
  /** Words and phrases that weakly indicate the type: a keyword weighs as much as three of them. */
  hints?: string[];
  /** Programs that tasks of this type run, alone ("df") or with an argument ("docker logs"). */
  programs?: string[];
}

/** Plain data, so it can come from a JSON file. */
export interface Taxonomy {
  types: Record<string, TaskType>;
  /** The type of a task that fits no other. It need not be listed in `types`. */
  fallback: string;
  /** Phrases that count for no type, and hide the words inside them: "customer service" for "service". */
  neutral?: string[];
}

/** Classifiers read this many characters of a task, and this many of its commands. */
export const INPUT_LIMITS = { query: 4000, commands: 200 } as const;

const LISTS = ["examples", "keywords", "hints", "programs"] as const;

export function checkTaxonomy(taxonomy: Taxonomy): void {
  const fail = (message: string): never => {
    throw new EvolverError("invalid_config", `Invalid taxonomy: ${message}`);
  };
  const { types, fallback, neutral = [] } = taxonomy ?? {};
  if (typeof types !== "object" || types === null || Array.isArray(types) || Object.keys(types).length === 0) {
    fail("types must be an object with at least one type");
  }
  if (typeof fallback !== "string" || fallback === "") fail("fallback must name the type of a task that fits no other");
  if (!isWordList(neutral)) fail("neutral must be a list of words");
  for (const [name, type] of Object.entries(types)) {
    if (typeof type?.description !== "string") fail(`types.${name}.description must be a string`);
    for (const [key, list] of Object.entries(type)) {
      if (key === "description" || list === undefined) continue;
      if (!LISTS.some((known) => known === key))
        fail(`types.${name}.${key} is not one of description, ${LISTS.join(", ")}`);
      if (!isWordList(list)) fail(`types.${name}.${key} must be a list of words`);
    }
  }
}

function isWordList(list: unknown): boolean {
  return Array.isArray(list) && list.every((item) => typeof item === "string" && item.trim() !== "");
}

/** Best first. With no evidence for any type, the fallback at a score of 0. */
export function rankLabels(labels: Label[], fallback: string): Label[] {
  const ranked = labels.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return ranked.length > 0 ? ranked : [{ type: fallback, score: 0 }];
}
