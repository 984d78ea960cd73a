import { isDeepStrictEqual } from "node:util";
import { clip, EvolverError } from "@evolver/core";
import type { Fact, MemoryRecord } from "@evolver/memory";
import {
  type Author,
  type Book,
  contentOf,
  embedTexts,
  mapStrings,
  parseRecord,
  wordingsOf,
} from "@evolver/memory/internal";
import type { RecordPatch } from "../api/curation.ts";
import { withCorrection } from "../apply/correction.ts";
import { isFulfilled } from "../apply/proposed-change.ts";
import { EDITABLE, PROPOSALS, proposalsFor } from "../apply/revise.ts";
import { followLesson, withLessonLink } from "../apply/skills.ts";
import type { Engine } from "../engine.ts";
import { reworded } from "../facts/rewording.ts";
import { findFact, indexFact, subjectOf } from "../facts/subject-index.ts";
import { isForbidden } from "../runs/effect.ts";
import { volatileIn } from "../runs/volatile.ts";
import { existing } from "./view.ts";

/** Pure. The record with a person's changes, and what follows from them. Throws `invalid_input`. */
export function patched(record: MemoryRecord, patch: RecordPatch): MemoryRecord {
  const given = Object.entries(patch).filter(([, value]) => value !== undefined);
  const allowed: string[] = EDITABLE[record.kind];
  const stray = given.find(([field]) => !allowed.includes(field));
  if (stray) {
    const choice = allowed.length > 0 ? `It has ${allowed.join(", ")}.` : "It is learned from output.";
    throw new EvolverError("invalid_input", `A ${record.kind} has no "${clip(stray[0], 40)}" to edit. ${choice}`);
  }
  const removable = (field: string, value: unknown): unknown =>
    value === "" && (field === "note" || field === "instructions") ? undefined : value;
  const next = checked({
    ...record,
    ...Object.fromEntries(given.map(([field, value]) => [field, removable(field, value)])),
  });

  if (next.kind === "lesson" && record.kind === "lesson" && !isDeepStrictEqual(next.commands, record.commands))
    return { ...next, volatile: volatileIn(next.commands, next.tasks.join("\n")) };
  return next.kind === "fact" && record.kind === "fact" ? reworded(record, next) : next;
}

/** Validates a record that came from outside the learner. */
export function checked(input: unknown): MemoryRecord {
  const record = parseRecord(input);
  const advice = record.kind === "lesson" || record.kind === "skill" ? [...record.commands, ...record.checks] : [];
  const forbidden = [...advice, ...(record.kind === "lesson" ? record.lookups : [])].find(isForbidden);
  if (forbidden !== undefined) {
    throw new EvolverError(
      "invalid_input",
      `"${clip(forbidden, 120)}" is forbidden, and cannot be advice. List it under "avoid".`,
    );
  }
  if (record.kind !== "host" && !wordingsOf(record).some((text) => text.trim() !== "")) {
    throw new EvolverError(
      "invalid_input",
      `A ${record.kind} needs ${record.kind === "fact" ? "a text" : "a task"} to be found by.`,
    );
  }
  return record;
}

/** Stores a person's version of a record. A proposal goes only when the record now says what it proposed. */
export async function putEdited(
  book: Book,
  old: MemoryRecord,
  next: MemoryRecord,
  by: Author = "person",
): Promise<MemoryRecord> {
  if (isDeepStrictEqual(contentOf(old), contentOf(next))) return old;
  let record = await withCorrection(book, old, { ...next, edited: next.kind !== "host" });
  if (record.kind === "skill" && old.kind === "skill") record = await withLessonLink(book, old, record);
  if (record.kind === "fact" && old.kind === "fact") {
    if (subjectOf(record) !== subjectOf(old)) await takeSubject(book, record);
    record = { ...record, source: "user", confirmedAt: book.now };
  }
  const stored = await book.put(record, by);
  for (const proposal of await proposalsFor(book, old.id))
    if (isFulfilled(stored, proposal)) await book.transaction.delete(PROPOSALS + proposal.id);
  if (stored.kind === "lesson" && old.kind === "lesson") await followLesson(book, old, stored);
  return stored;
}

async function takeSubject(book: Book, fact: Fact): Promise<void> {
  const { fact: other } = await findFact(book, fact, fact.host);
  if (!other || other.id === fact.id) return indexFact(book, fact);
  throw new EvolverError(
    "conflict",
    `${other.id} is about that already: "${clip(other.text, 200)}". Edit or forget that fact instead.`,
  );
}

/**
 * Changes one record. With `seen`, it must still be at that version. The new wording is embedded first, with no
 * transaction open.
 */
export async function changeRecord(
  engine: Engine,
  id: string,
  seen: number | undefined,
  change: (record: MemoryRecord) => MemoryRecord,
): Promise<MemoryRecord> {
  async function read(book: Book): Promise<MemoryRecord> {
    const record = await existing(book, id);
    if (seen === undefined || seen === record.version) return record;
    throw new EvolverError(
      "conflict",
      `${id} has changed since version ${seen}, so nothing was saved. Look at version ${record.version}, and try again.`,
    );
  }
  const texts = engine.embedder ? await engine.write(async (book) => wordingsOf(change(await read(book)))) : [];
  const embeddings = await embedTexts(engine.embedder, texts, engine.emit);
  return engine.write(async (book) => {
    const old = await read(book);
    return putEdited(book, old, change(old));
  }, embeddings);
}

export function editRecord(engine: Engine, id: string, patch: RecordPatch, version?: number): Promise<MemoryRecord> {
  const clean = mapStrings(patch, engine.redact);
  return changeRecord(engine, id, version, (record) => patched(record, clean));
}
