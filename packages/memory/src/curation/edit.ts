import { clip, EvolverError, fieldError, parseInput } from "@evolver/core";
import type * as z from "zod";
import { storedSteps } from "../commands/steps.ts";
import { isRecordId } from "../kinds/fields.ts";
import { contentOf, kindOf, saysTheSame, wordingsOf } from "../kinds/index.ts";
import { type MemoryRecord, type RecordPatch, recordSchema } from "../kinds/record.ts";
import type { Author } from "../kinds/stored.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import type { MemoryContext } from "./context.ts";
import { PROPOSALS, proposalsFor } from "./proposals.ts";
import { isFulfilled } from "./proposed-change.ts";

/** Pure. The record with a person's changes, and what follows from them. Throws `invalid_input`. */
export function patched(record: MemoryRecord, patch: RecordPatch): MemoryRecord {
  const given = Object.entries(patch).filter(([, value]) => value !== undefined);
  const kind = kindOf(record);
  const allowed = Object.keys(kind.editable);
  const stray = given.find(([field]) => !allowed.includes(field));
  if (stray) {
    const origin = record.kind === "runbook" ? "Edit its file, and import it again." : "It is learned from output.";
    const choice = allowed.length > 0 ? `It has ${allowed.join(", ")}.` : origin;
    throw new EvolverError("invalid_input", `A ${record.kind} has no "${clip(stray[0], 40)}" to edit. ${choice}`);
  }
  const shape: Record<string, z.ZodType> =
    recordSchema.options.find((each) => each.shape.kind.value === record.kind)?.shape ?? {};
  const removes = (field: string, value: unknown): boolean =>
    value === "" && shape[field]?.safeParse(undefined).success === true;
  const next = checked({
    ...record,
    ...Object.fromEntries(given.map(([field, value]) => [field, removes(field, value) ? undefined : value])),
  });
  return kind.patched?.(record, next) ?? next;
}

/** Pure. The content of an earlier version, with the evidence and bookkeeping of the present one. */
export function restored(present: MemoryRecord, earlier: MemoryRecord): MemoryRecord {
  const content = contentOf(present);
  const bookkeeping = Object.entries(present).filter(([field]) => !(field in content));
  return {
    ...Object.fromEntries(bookkeeping),
    ...(kindOf(earlier).restored?.(earlier) ?? contentOf(earlier)),
  } as MemoryRecord;
}

/** Validates a record that came from outside the learner. */
export function checked(input: unknown): MemoryRecord {
  const record = parseInput(recordSchema, input, "record");
  const kind = kindOf(record);
  const forbidden = kind.advice?.(record).find(storedSteps.isForbidden);
  if (forbidden !== undefined) {
    throw fieldError(
      Object.entries(record).find(([, value]) => Array.isArray(value) && value.includes(forbidden))?.[0] ?? "commands",
      "forbidden_command",
      `"${clip(forbidden, 120)}" is forbidden, and cannot be advice. List it under "avoid".`,
    );
  }
  if (kind.wordings?.(record).every((text) => text.trim() === "")) {
    throw fieldError(
      ["text", "description"].find((field) => field in record) ?? "tasks",
      "required",
      `A ${record.kind} needs ${"text" in record ? "a text" : "a task"} to be found by.`,
    );
  }
  return record;
}

/** Stores a person's version of a record. A proposal goes only when the record now says what it proposed. */
export async function saveEdit<T extends MemoryRecord>(writer: RecordWriter, old: T, given: T, by: Author): Promise<T> {
  if (saysTheSame(old, given)) return old;
  const kind = kindOf(old);
  const next = checked({ ...given, edited: isEditable(old) }) as T;
  const stored = await writer.put((await kind.beforeEdit?.(writer, old, next)) ?? next, by);
  for (const proposal of await proposalsFor(writer, old.id))
    if (isFulfilled(stored, proposal)) await writer.transaction.delete(PROPOSALS + proposal.id);
  await kind.afterEdit?.(writer, old, stored);
  return stored;
}

/** A kind with no editable field, such as a host, is always the learner's to change. */
export function isEditable(record: MemoryRecord): boolean {
  return Object.keys(kindOf(record).editable).length > 0;
}

export async function existing(writer: RecordWriter, id: string): Promise<MemoryRecord> {
  const record = isRecordId(id) ? await writer.get(id) : undefined;
  if (record) return record;
  throw new EvolverError("not_found", `There is no record ${clip(id, 80)}.`);
}

/**
 * Changes one record. With `seen`, it must still be at that version. The new wording is embedded first, with no
 * transaction open.
 */
export async function changeRecord(
  context: MemoryContext,
  id: string,
  seen: number | undefined,
  change: (record: MemoryRecord) => MemoryRecord,
): Promise<MemoryRecord> {
  async function read(writer: RecordWriter): Promise<MemoryRecord> {
    const record = await existing(writer, id);
    if (seen === undefined || seen === record.version) return record;
    throw new EvolverError(
      "conflict",
      `${id} has changed since version ${seen}, so nothing was saved. Look at version ${record.version}, and try again.`,
    );
  }
  const texts = context.embedder ? await context.write(async (writer) => wordingsOf(change(await read(writer)))) : [];
  const embeddings = await context.embed(texts);
  return context.write(async (writer) => {
    const old = await read(writer);
    return writer.saveEdit(old, change(old));
  }, embeddings);
}
