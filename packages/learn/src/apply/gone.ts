import { type Book, digest, GONE, termsOf } from "@evolver/memory/internal";

export { GONE };

/** What is left of a record that was forgotten, or merged into another. */
export interface Gone {
  id: string;
  mergedInto?: string;
  /** For a fact, the digests of the values that were forgotten. Any other value may still be learned. */
  values?: string[];
  /** For a lesson, a sketch of each wording of its task. Its fix may still be learned for any other task. */
  tasks?: string[];
}

/** Two wordings are of one task when this share of their terms is common to both. */
const SAME_TASK = 0.6;

/** Enough to know a wording again, and too little to read it: 12 bits of a hash of each term, which many words share. */
export function taskSketch(task: string): string {
  const terms = termsOf(task);
  return [...new Set((terms.length > 0 ? terms : [task]).map((term) => digest(term).slice(0, 3)))].sort().join(" ");
}

/** Whether a forgotten lesson was for this task. Format 1 kept no sketches, and so bars the fix for every task. */
export function wasForTask({ tasks }: Gone, task: string): boolean {
  const given = taskSketch(task).split(" ");
  const isSame = (sketch: string): boolean => {
    const known = sketch.split(" ");
    const shared = known.filter((term) => given.includes(term)).length;
    return shared >= SAME_TASK * (known.length + given.length - shared);
  };
  return tasks?.some(isSame) ?? true;
}

export function goneOf(book: Book, id: string): Promise<Gone | undefined> {
  return book.transaction.get<Gone>(GONE + id);
}

/** The id that a record has now, or had when it was forgotten: its own, unless it was merged into another. */
export async function presentId(book: Book, id: string): Promise<string> {
  const passed = new Set<string>();
  let current = id;
  while (!passed.has(current) && !(await book.get(current))) {
    passed.add(current);
    current = (await goneOf(book, current))?.mergedInto ?? current;
  }
  return current;
}

/** The id under which a record lives now, or undefined when it was forgotten. */
export async function livingId(book: Book, id: string): Promise<string | undefined> {
  const present = await presentId(book, id);
  return (await book.get(present)) || !(await goneOf(book, present)) ? present : undefined;
}
