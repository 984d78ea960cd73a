import type { Embedder, WarningEvent } from "@evolver/core";
import type { RecordWriter } from "../kinds/writer.ts";
import type { Documents } from "../storage/documents.ts";
import type { Embeddings } from "../storage/embed.ts";
import type { Learner } from "./learner.ts";

/** One scope of the store, with the settings that curation needs. */
export interface MemoryContext {
  documents: Documents;
  learner?: Learner;
  /** Runs `change` and commits it, again from fresh reads after a conflict. */
  write<T>(change: (writer: RecordWriter) => Promise<T>, embeddings?: Embeddings): Promise<T>;
  /** A fault gives a warning, and the records are stored without vectors. */
  embed(texts: string[], signal?: AbortSignal): Promise<Embeddings | undefined>;
  embedder?: Embedder;
  redact(text: string): string;
  warn(warning: WarningEvent): void;
  now(): number;
}
