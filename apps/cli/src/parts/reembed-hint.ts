import type { Stats } from "@evolver/learn";
import type { Context } from "../program/context.ts";
import { count } from "../terminal/text.ts";

/** Advice to run `reembed`, if some records have no vector from the current embedder. */
export function reembedHint({ embeddings }: Stats): string | undefined {
  if (!embeddings?.stale) return undefined;
  return `This embedder has not read ${count(embeddings.stale, "record")}, which only keywords find. Run "evolver reembed" with the same settings.`;
}

export function warnIfReembedNeeded({ out }: Context, stats: Stats): void {
  const offer = reembedHint(stats);
  if (offer) out.warn(offer);
}
