import type { Book } from "@evolver/memory/internal";

export const GONE = "gone/";

/** What is left of a record that was forgotten, or merged into another. */
export interface Gone {
  id: string;
  mergedInto?: string;
  /** For a fact, the digests of the values that were forgotten. Any other value may still be learned. */
  values?: string[];
}

export function goneOf(book: Book, id: string): Promise<Gone | undefined> {
  return book.transaction.get<Gone>(GONE + id);
}

/** The id under which a record lives now, or undefined when it was forgotten. */
export async function livingId(book: Book, id: string): Promise<string | undefined> {
  const passed = new Set<string>();
  for (let current: string | undefined = id; current !== undefined && !passed.has(current); ) {
    passed.add(current);
    if (await book.get(current)) return current;
    const gone = await goneOf(book, current);
    if (!gone) return current;
    current = gone.mergedInto;
  }
  return undefined;
}
