export interface Label {
  type: string;
  /** From 0 to 1. */
  score: number;
}

export interface ClassifyInput {
  query: string;
  commands?: string[];
}

export interface Classifier {
  /** Best first, and never empty. */
  classify(input: ClassifyInput, options?: { signal?: AbortSignal }): Promise<Label[]>;
}
