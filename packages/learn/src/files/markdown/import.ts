import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Lesson, NewRecord, RecordPatch } from "@evolver/memory";
import { isToolCall } from "@evolver/memory/text";
import type { Evolver } from "../../api/evolver.ts";
import type { SoulContent } from "../../api/soul.ts";
import type { Additions } from "../job.ts";
import { FileError, WouldOverwrite } from "../problem.ts";
import { editsOf, pendingEdits, type RecordSheet } from "./edits.ts";
import { type Page, readPage } from "./front-matter.ts";
import { isMirrored, MIRRORED_KINDS, type Mirrored, SCOPE_FIELDS } from "./layouts.ts";
import { readRecord, renderRecord } from "./record.ts";
import { importRunbookCopy } from "./runbook.ts";
import { readSoul, renderSoul, soulEdits } from "./soul.ts";

export type PageFormat = "mirror" | "skill" | "soul";

export interface PageResult {
  changed: boolean;
  /** The file as it should now read, so that its next edit starts from what was imported. */
  refreshed?: string;
}

export function formatOf(file: string, { front }: Page): PageFormat | undefined {
  const name = basename(file).toLowerCase();
  if (name === "skill.md") return "skill";
  if (name === "soul.md" || front.kind === "soul") return "soul";
  return "evolver" in front || MIRRORED_KINDS.some((kind) => kind !== "skill" && kind === front.kind)
    ? "mirror"
    : undefined;
}

export async function importSoul(evolver: Evolver, page: Page, { replace, addOnly }: Additions): Promise<PageResult> {
  const sheet = readSoul(page);
  const soul = await evolver.soul.get();
  const changes = sheet.base === undefined && !replace ? additionsTo(soul, sheet.fields) : soulEdits(sheet, soul);
  const differs = ([part, value]: [string, unknown]): boolean =>
    !isDeepStrictEqual(soul[part as keyof SoulContent], value);
  if (addOnly && sheet.base !== undefined && Object.entries(changes).some(differs))
    throw new WouldOverwrite({ message: "has edits" });
  const saved = await evolver.soul.edit(changes, { version: soul.version });
  if (saved.version === soul.version) return { changed: false };
  return { changed: true, refreshed: sheet.base && renderSoul(saved) };
}

/**
 * A file with no `base` was written by hand, perhaps without seeing the Soul. It adds to the Soul and removes nothing.
 */
function additionsTo(
  soul: SoulContent,
  { identity, principles = [], antiPatterns = [] }: Partial<SoulContent>,
): SoulContent {
  if (identity && soul.identity && identity !== soul.identity) {
    const message = "the Soul has another. Remove this section, or use the replace option";
    throw new WouldOverwrite({ field: "identity", message });
  }
  return {
    identity: identity || soul.identity,
    principles: [...soul.principles, ...principles],
    antiPatterns: [...soul.antiPatterns, ...antiPatterns],
  };
}

export async function importRecord(evolver: Evolver, page: Page, additions: Additions): Promise<PageResult> {
  if (page.front.kind === "runbook" && "evolver" in page.front)
    return { changed: await importRunbookCopy(evolver, page, additions.addOnly) };
  const sheet = readRecord(page);
  const record = sheet.id === undefined ? undefined : await evolver.memory.get(sheet.id);
  if (!record || !isMirrored(record)) return create(evolver, sheet, additions);
  const current = readRecord(readPage(renderRecord(record)));
  // An exported skill under a new name is a copy.
  if (sheet.kind === "skill" && sheet.fixed.name !== current.fixed.name) return create(evolver, sheet, additions);
  const rescoped = pendingEdits(sheet, current.fields).some(([field]) => SCOPE_FIELDS.includes(field));
  if (sheet.kind !== current.kind || rescoped || !isDeepStrictEqual(sheet.fixed, current.fixed)) {
    const fixed = "its kind, host, labels, user, private mark and refused command";
    throw new FileError({ message: `${fixed} cannot change. Remove "id" to add it as a new record` });
  }

  const edits = editsOf(sheet, current.fields);
  if (Object.keys(edits).length === 0) return { changed: false };
  if (additions.addOnly) throw new WouldOverwrite({ message: "has edits" });
  const { pinned, frontMatter, ...patch } = edits;
  let edited = await evolver.memory.edit(record.id, patch as RecordPatch, { version: record.version });
  if (frontMatter && edited.kind === "skill") {
    const whole = newRecord({ ...current, fields: { ...current.fields, ...edits } });
    edited = await evolver.memory.add(whole, { replace: true });
  }
  if (typeof pinned === "boolean") edited = await evolver.memory.pin(record.id, pinned);
  return { changed: true, refreshed: renderRecord(edited as Mirrored) };
}

async function create(evolver: Evolver, sheet: RecordSheet, additions: Additions): Promise<PageResult> {
  if (sheet.id !== undefined && (await evolver.memory.isForgotten(sheet.id))) return { changed: false };
  const added = await additions.add(newRecord(withPrivateMark(sheet)));
  if (!added) return { changed: false };
  const record = sheet.fields.pinned ? await evolver.memory.pin(added.id) : added;
  const madeByHand = sheet.kind !== "skill" && sheet.id === undefined;
  return { changed: true, refreshed: madeByHand ? renderRecord(record as Mirrored) : undefined };
}

/** Format 1 did not write the mark. Memory gives it to every lesson of that age that calls a tool other than a shell. */
function withPrivateMark(sheet: RecordSheet): RecordSheet {
  if (sheet.kind !== "lesson" || sheet.format > 1) return sheet;
  const { commands, avoid } = sheet.fields as Pick<Lesson, "commands" | "avoid">;
  const lines = [...commands, ...avoid.map(({ command }) => command)].flatMap((step) => step.split("\n"));
  return lines.some(isToolCall) ? { ...sheet, fields: { ...sheet.fields, private: true } } : sheet;
}

/** `memory.add` validates it. */
function newRecord({ kind, fixed, fields: { pinned: _, ...fields } }: RecordSheet): NewRecord {
  const given = Object.entries(fields).filter(([, value]) => value && !isDeepStrictEqual(value, {}));
  return { kind, ...fixed, ...Object.fromEntries(given) } as NewRecord;
}
