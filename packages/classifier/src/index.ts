export { type ChainOptions, chainClassifiers, type Fallback } from "./chain.ts";
export { type EmbeddingClassifierOptions, embeddingClassifier } from "./embedding.ts";
export { type ModelClassifierOptions, modelClassifier } from "./model.ts";
export { operations } from "./operations/taxonomy.ts";
export { ruleClassifier } from "./rules.ts";
export type { TaskType, Taxonomy } from "./taxonomy.ts";
