import { Classifier, Embedder, Llm, Usage } from "@evolver/core";
declare const operations: Taxonomy;
declare function chainClassifiers(classifiers: Classifier[], options?: ChainOptions): Classifier;
declare function embeddingClassifier(options: EmbeddingClassifierOptions): Classifier;
declare function modelClassifier(options: ModelClassifierOptions): Classifier;
declare function ruleClassifier(taxonomy?: Taxonomy): Classifier;
interface ChainOptions {
    minScore?: number;
    onFallback?(fallback: Fallback): void;
}
interface EmbeddingClassifierOptions {
    embedder: Embedder;
    taxonomy?: Taxonomy;
    minSimilarity?: number;
}
interface Fallback {
    index: number;
    reason: "failed" | "unsure";
    message: string;
    error?: unknown;
}
interface ModelClassifierOptions {
    llm: Llm;
    taxonomy?: Taxonomy;
    timeoutMs?: number;
    onUsage?(usage: Usage): void;
}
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
export {
    ChainOptions,
    EmbeddingClassifierOptions,
    Fallback,
    ModelClassifierOptions,
    TaskType,
    Taxonomy,
    chainClassifiers,
    embeddingClassifier,
    modelClassifier,
    operations,
    ruleClassifier,
};
