import { isDeepStrictEqual } from "node:util";
import { clip, EvolverError } from "@evolver/core";
import type { Lesson, MemoryRecord } from "@evolver/memory";
import {
  type Author,
  appraise,
  type Book,
  contentOf,
  embedTexts,
  mapStrings,
  parseRecord,
  withOwnEvidence,
  wordingsOf,
} from "@evolver/memory/internal";
import { actionOf } from "@evolver/shell";
import type { RecordPatch } from "../api/curation.ts";
import { EDITABLE, PROPOSALS, proposalIdFor } from "../apply/revise.ts";
import { distil } from "../apply/skills.ts";
import type { Engine } from "../engine.ts";
import { readStatement, sentenceOf } from "../facts/statement.ts";
import { isForbidden } from "../runs/effect.ts";
import { fixKey } from "../runs/identity.ts";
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

  if (next.kind === "lesson" && record.kind === "lesson" && !isDeepStrictEqual(next.commands, record.commands)) {
    const rewritten = { ...next, volatile: volatileIn(next.commands, next.tasks.join("\n")) };
    // A fix that works keeps its record through a change of flags or paths.
    const actions = ({ commands }: Lesson): string => commands.map(actionOf).join();
    const adjusted =
      actions(rewritten) === actions(record) && appraise(withOwnEvidence(record), 0).standing !== "avoid";
    if (adjusted || fixKey(rewritten, "") === fixKey(record, "")) return rewritten;
    const { recent, ...counts } = record.evidence;
    return { ...rewritten, replaced: { ...counts, episodes: recent.map(({ episode }) => episode) } };
  }
  if (next.kind !== "fact" || record.kind !== "fact") return next;
  if (next.text !== record.text && next.value === record.value)
    return { ...next, value: readStatement(next.text).value };
  if (next.value === record.value || next.text !== record.text) return next;
  const at = record.text.lastIndexOf(record.value);
  return {
    ...next,
    text:
      at < 0 ? sentenceOf(next) : record.text.slice(0, at) + next.value + record.text.slice(at + record.value.length),
  };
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

/** Stores a person's version of a record. It settles the proposal that waited on the old one. */
export async function putEdited(
  book: Book,
  old: MemoryRecord,
  next: MemoryRecord,
  by: Author = "person",
): Promise<MemoryRecord> {
  if (isDeepStrictEqual(contentOf(old), contentOf(next))) return old;
  await book.transaction.delete(PROPOSALS + proposalIdFor(old.id));
  const vouched = next.kind === "fact" ? { source: "user" as const, confirmedAt: book.now } : {};
  const stored = await book.put({ ...next, ...vouched, edited: next.kind !== "host" }, by);
  if (stored.kind === "lesson" && stored.skill !== undefined) await distil(book, stored.id);
  return stored;
}

/** Changes one record. The new wording is embedded first, with no transaction open. */
export async function changeRecord(
  engine: Engine,
  id: string,
  change: (record: MemoryRecord) => MemoryRecord,
): Promise<MemoryRecord> {
  const texts = engine.embedder ? await engine.write(async (book) => wordingsOf(change(await existing(book, id)))) : [];
  const embeddings = await embedTexts(engine.embedder, texts, engine.emit);
  return engine.write(async (book) => {
    const old = await existing(book, id);
    return putEdited(book, old, change(old));
  }, embeddings);
}

export function editRecord(engine: Engine, id: string, patch: RecordPatch, version?: number): Promise<MemoryRecord> {
  const clean = mapStrings(patch, engine.redact);
  return changeRecord(engine, id, (record) => {
    if (version === undefined || version === record.version) return patched(record, clean);
    throw new EvolverError(
      "conflict",
      `${id} has changed since version ${version}. Look at version ${record.version}, and edit again.`,
    );
  });
}
