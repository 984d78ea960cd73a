import type { RecordChange } from "@evolver/core";
import type { Fact } from "@evolver/memory";
import { type Author, type Book, digest, newRecord } from "@evolver/memory/internal";
import { type Claim, factId, readStatement } from "../facts/statement.ts";
import { outranks } from "../runs/outcome.ts";
import { GONE, goneOf } from "./gone.ts";
import { revise, withEpisode } from "./revise.ts";

export type FactDraft = Pick<Fact, "text" | "source" | "confirmedAt"> & Partial<Claim & Pick<Fact, "host">>;

export const valueDigest = (value: string): string => digest(value.trim().toLowerCase());

/** Confirms a fact, or supersedes the value that it had. Evidence older than what is known changes nothing. */
export async function applyFact(
  book: Book,
  draft: FactDraft,
  by: Author,
  episodeId?: string,
): Promise<RecordChange | "forgotten"> {
  const { text, source, confirmedAt, host } = draft;
  const read = readStatement(text);
  const claim = {
    subject: draft.subject ?? read.subject,
    attribute: draft.attribute ?? read.attribute,
    value: draft.value ?? read.value,
  };
  // "api port is 9090", said on a host, supersedes the same fact held for every host.
  const general = host === undefined ? undefined : await book.get<Fact>(factId(claim, undefined));
  const supersedesGeneral = general !== undefined && source === "user";
  const id = supersedesGeneral ? general.id : factId(claim, host);
  const change = (what: RecordChange["change"]): RecordChange => ({ id, kind: "fact", change: what });

  const gone = await goneOf(book, id);
  if (gone?.values?.includes(valueDigest(claim.value))) {
    if (by !== "person") return "forgotten";
    await book.transaction.delete(GONE + id);
  }
  const old = await book.get<Fact>(id);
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
  if (by === "learner" || (by === "import" && old))
    return revise(book, old, next, `New evidence (${source}) gives another value.`);
  await book.put({ ...next, edited: by === "person" }, by);
  return change(old ? "updated" : "created");
}
