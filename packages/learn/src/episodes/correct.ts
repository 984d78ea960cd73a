import { clip, EvolverError, type Outcome, outcomeSchema, parseInput } from "@evolver/core";
import type { Book } from "@evolver/memory/internal";
import type { EpisodeView } from "../api/curation.ts";
import type { Entry } from "../apply/entry.ts";
import { dropUnsupported, retract, settle } from "../apply/ledger.ts";
import { applyStudy } from "../apply/reduce.ts";
import type { Engine } from "../engine.ts";
import { givenOutcome, okOf, outranks } from "../runs/outcome.ts";
import { embedStudies, think } from "../worker/think.ts";
import { viewOf } from "./browse.ts";
import { type Page, pageIn, putPage, type Seen, seenKey } from "./journal.ts";

const MAX_NOTE = 2_000;

/** Takes back what an episode counted for, and counts it again under its new outcome, in one commit. */
export async function correctOutcome(
  engine: Engine,
  id: string,
  given: Partial<Outcome>,
): Promise<{ changed: boolean; episode: EpisodeView }> {
  const { status, source, note } = parseInput(outcomeSchema, { ...given, source: given.source ?? "user" }, "outcome");
  const outcome: Outcome = { status, source, ...(note && { note: clip(engine.redact(note), MAX_NOTE) }) };
  const known = (await engine.scoped.get(seenKey(id)))?.data as Seen | undefined;
  const missing = new EvolverError("not_found", `There is no episode ${clip(id, 80)} in the scope ${engine.scope}.`);
  if (!known) throw missing;

  // Which steps were the fix depends on how the run ended, so the stages run again, without the model.
  const doc = await engine.scoped.get(known.key);
  const thought =
    doc && (await think(engine, { ...pageIn(doc).episode, outcome }, undefined, new AbortController().signal));
  const embeddings = await embedStudies(engine, thought ? [thought.study] : []);

  return engine.write(async (book) => {
    const { transaction } = book;
    const seen = await transaction.get<Seen>(seenKey(id));
    if (!seen) throw missing;
    const before = await transaction.get<Page>(seen.key);
    const { entry } = seen;
    if (!corrects(outcome, entry?.outcome ?? (before && givenOutcome(before.episode)))) {
      return { changed: false, episode: viewOf(seen, before) };
    }
    const page = before && { ...before, episode: { ...before.episode, outcome }, leaseUntil: undefined };
    if (!entry) {
      if (page) putPage(transaction, seen.key, page);
    } else {
      await retract(book, entry);
      if (page && thought)
        await applyStudy(book, seen.key, page, { ...thought, study: { ...thought.study, outcome } }, entry);
      else await recount(book, seen, entry, outcome);
      await dropUnsupported(book, entry);
    }
    const after = (await transaction.get<Seen>(seenKey(id))) ?? seen;
    return { changed: true, episode: viewOf(after, await transaction.get<Page>(seen.key)) };
  }, embeddings);
}

function corrects(next: Outcome, present: Outcome | undefined): boolean {
  if (!present) return true;
  if (present.status === next.status && present.source === next.source) return false;
  // Only what a person said stands against a later word when it was "unknown".
  return (present.status === "unknown" && present.source !== "user") || !outranks(present.source, next.source);
}

/** With the episode's text gone, what took the old outcome takes the new one. */
async function recount(book: Book, seen: Seen, before: Entry, outcome: Outcome): Promise<void> {
  const follow = <T extends { ok: boolean | null; follows: boolean }>(item: T): T =>
    item.follows ? { ...item, ok: okOf(outcome) } : item;
  const entry: Entry = {
    ...before,
    revision: before.revision + 1,
    outcome: { status: outcome.status, source: outcome.source },
    trials: before.trials.map(follow),
    edges: before.edges.map(follow),
  };
  await settle(book, entry);
  book.transaction.put(seenKey(seen.id), { ...seen, entry });
}
