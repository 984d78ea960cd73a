import { Classifier, Embedder, Llm, Usage } from "@evolver/core";
interface Fallback {
    index: number;
    reason: "failed" | "unsure";
    message: string;
    error?: unknown;
}
interface ChainOptions {
    minScore?: number;
    onFallback?(fallback: Fallback): void;
}
declare function chainClassifiers(classifiers: Classifier[], options?: ChainOptions): Classifier;
interface TaskType {
    description: string;
    examples?: string[];
    keywords?: string[];
    hints?: string[];
    programs?: string[];
}
interface Taxonomy {
    types: Record<string, TaskType>;
    fallback: string;
    neutral?: string[];
}
interface EmbeddingClassifierOptions {
    embedder: Embedder;
    taxonomy?: Taxonomy;
    minSimilarity?: number;
}
declare function embeddingClassifier(options: EmbeddingClassifierOptions): Classifier;
interface ModelClassifierOptions {
    llm: Llm;
    taxonomy?: Taxonomy;
    timeoutMs?: number;
    onUsage?(usage: Usage): void;
}
declare function modelClassifier(options: ModelClassifierOptions): Classifier;
declare const operations: Taxonomy;
declare function ruleClassifier(taxonomy?: Taxonomy): Classifier;
export {
    type ChainOptions,
    type EmbeddingClassifierOptions,
    type Fallback,
    type ModelClassifierOptions,
    type TaskType,
    type Taxonomy,
    chainClassifiers,
    embeddingClassifier,
    modelClassifier,
    operations,
    ruleClassifier,
};
