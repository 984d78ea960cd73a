import type { Fact } from "@evolver/memory";
import { type Book, digest } from "@evolver/memory/internal";
import { withSubjectOfText } from "./rewording.ts";
import { type Claim, factId } from "./statement.ts";

/**
 * A fact's id is the hash of its first subject, and stays when a person edits the fact into another subject. Where the
 * two differ, the key `subject/<hash>` holds the id. An entry may be out of date, so the fact itself has the last word.
 */
const SUBJECTS = "subject/";

export const subjectOf = (fact: Fact): string => factId(fact, fact.host);

/** The fact that a claim would supersede, or else the id that a new one should take. */
export async function findFact(
  book: Book,
  claim: Claim,
  host: string | undefined,
): Promise<{ id: string; fact?: Fact }> {
  const subject = factId(claim, host);
  const ids = await idsFor(book, subject);
  for (const id of ids) {
    const fact = await book.get<Fact>(id);
    if (fact && subjectOf(fact) === subject) return { id, fact };
  }
  for (let attempt = 0; ; attempt++) {
    const id = ids[attempt] ?? `fact-${digest(subject, String(attempt)).slice(0, 12)}`;
    if (!(await book.get(id))) return { id };
  }
}

/** Makes a fact the one that is found for its subject. */
export async function indexFact(book: Book, fact: Fact): Promise<void> {
  const subject = subjectOf(fact);
  const [found] = await idsFor(book, subject);
  if (found !== fact.id) book.transaction.put(SUBJECTS + subject, { id: fact.id });
}

async function idsFor({ transaction }: Book, subject: string): Promise<string[]> {
  const entry = await transaction.get<{ id: string }>(SUBJECTS + subject);
  return entry ? [entry.id, subject] : [subject];
}

/** An imported fact under the id that it has here: that of the fact about the same subject, else its own if it is free. */
export async function placeImportedFact(book: Book, theirs: Fact): Promise<Fact> {
  const fact = withSubjectOfText(theirs);
  const place = await findFact(book, fact, fact.host);
  const placed = place.fact || (await book.get(fact.id)) ? { ...fact, id: place.id } : fact;
  await indexFact(book, placed);
  return placed;
}
