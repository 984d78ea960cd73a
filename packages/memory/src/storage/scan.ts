import type { Doc, SearchQuery, SearchResult } from "@evolver/core";
import { cosine } from "./vectors.ts";

/** `search` for a store that has none: one pass over the folder. */
export async function searchByScan(docs: AsyncIterable<Doc>, query: SearchQuery): Promise<SearchResult> {
  const frequencies = query.terms.map(() => 0);
  const matches: { doc: Doc; held: number[] }[] = [];
  let nearest: { doc: Doc; score: number }[] = [];
  let total = 0;
  let length = 0;
  for await (const doc of docs) {
    const score = cosine(doc.vector, query.vector);
    if (score !== undefined && nearest.push({ doc, score }) > 8 * query.limit) nearest = best(nearest, query.limit);
    const { terms } = doc;
    if (!terms?.length) continue;
    total++;
    length += terms.length;
    const held = query.terms.flatMap((term, i) => (terms.includes(term) ? [i] : []));
    for (const i of held) frequencies[i] = (frequencies[i] ?? 0) + 1;
    if (held.length > 0) matches.push({ doc, held });
  }
  const meanLength = total > 0 ? length / total : 0;
  const weights = frequencies.map((frequency) => Math.log(1 + (total - frequency + 0.5) / (frequency + 0.5)));
  const scored = matches.map(({ doc, held }) => ({
    doc,
    score: held.reduce((sum, i) => sum + (weights[i] ?? 0), 0) / (1 + (doc.terms?.length ?? 0) / meanLength),
  }));
  const found = new Set([...best(scored, query.limit), ...best(nearest, query.limit)].map(({ doc }) => doc));
  return { docs: [...found], total, meanLength, frequencies };
}

function best<T extends { score: number }>(scored: T[], limit: number): T[] {
  return scored.sort((a, b) => b.score - a.score).slice(0, limit);
}
