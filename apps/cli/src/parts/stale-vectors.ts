import type { Stats } from "@evolver/learn";
import type { Context } from "../program/context.ts";
import { count } from "../terminal/text.ts";

/** The offer to re-embed, when there is reason for one. */
export function staleVectors({ embeddings }: Stats): string | undefined {
  if (!embeddings?.stale) return undefined;
  return `This embedder has not read ${count(embeddings.stale, "record")}, which only keywords find. Run "evolver reembed" with the same settings.`;
}

export function offerReembedding({ out }: Context, stats: Stats): void {
  const offer = staleVectors(stats);
  if (offer) out.warn(offer);
}
