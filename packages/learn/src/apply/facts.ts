import type { RecordChange } from "@evolver/core";
import type { Fact } from "@evolver/memory";
import { type Author, type Book, digest, newRecord } from "@evolver/memory/internal";
import { type Claim, readStatement } from "../facts/statement.ts";
import { findFact, indexFact } from "../facts/subject-index.ts";
import { outranks } from "../runs/outcome.ts";
import { GONE, goneOf } from "./gone.ts";
import { revise, withEpisode } from "./revise.ts";

export interface FactDraft extends Pick<Fact, "text" | "source" | "confirmedAt">, Partial<Claim & Pick<Fact, "host">> {
  /** For an imported fact, the values that it had before. Its author has seen those. */
  earlierValues?: string[];
}

export const valueDigest = (value: string): string => digest(value.trim().toLowerCase());

/** The parts that are given, and the others as the sentence has them. */
export function claimOf({ text, subject, attribute, value }: Pick<Fact, "text"> & Partial<Claim>): Claim {
  const read = readStatement(text);
  return { subject: subject ?? read.subject, attribute: attribute ?? read.attribute, value: value ?? read.value };
}

/** Confirms a fact, or supersedes the value that it had. Evidence older than what is known changes nothing. */
export async function applyFact(
  book: Book,
  draft: FactDraft,
  by: Author,
  episodeId?: string,
): Promise<RecordChange | "forgotten"> {
  const { text, source, host } = draft;
  // A time in the future would keep any later value from superseding this one.
  const confirmedAt = draft.confirmedAt.localeCompare(book.now) > 0 ? book.now : draft.confirmedAt;
  const claim = claimOf(draft);
  const { id, fact: old } = await findFact(book, claim, host);
  const change = (what: RecordChange["change"]): RecordChange => ({ id, kind: "fact", change: what });

  const gone = await goneOf(book, id);
  if (gone?.values?.includes(valueDigest(claim.value))) {
    if (by !== "person") return "forgotten";
    await book.transaction.delete(GONE + id);
  }
  if (old && old.confirmedAt > confirmedAt) return change("confirmed");
  if (old && valueDigest(old.value) === valueDigest(claim.value)) {
    const trusted = outranks(source, old.source) ? source : old.source;
    // A model that repeats a fact of its own accord has seen nothing new.
    const repeated = source === "model" && episodeId === undefined;
    if (!repeated) await book.put(withEpisode({ ...old, source: trusted, confirmedAt }, episodeId), by);
    return change("confirmed");
  }

  const base = old ?? newRecord({ kind: "fact", id, text, host }, book.now);
  const next = withEpisode({ ...base, ...claim, text, source, confirmedAt }, episodeId);
  const reason = `New evidence (${source}) gives another value.`;
  // A less trusted source only proposes, also against what is held for every host.
  const rival = old ?? (host === undefined ? undefined : (await findFact(book, claim, undefined)).fact);
  // So does an import, against a person's value that its author never saw.
  const unseen =
    by === "import" &&
    old?.source === "user" &&
    !draft.earlierValues?.map(valueDigest).includes(valueDigest(old.value));
  if (rival && (unseen || outranks(rival.source, source)) && valueDigest(rival.value) !== valueDigest(claim.value)) {
    return revise(book, { ...rival, edited: true }, { ...rival, text, value: claim.value }, reason);
  }
  await indexFact(book, next);
  if (by === "learner" || (by === "import" && old)) return revise(book, old, next, reason);
  await book.put(next, by);
  return change(old ? "updated" : "created");
}
