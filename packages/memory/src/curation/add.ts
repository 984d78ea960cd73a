import { EvolverError, mapStrings } from "@evolver/core";
import { contentOf, kindOf, newRecord, RECORD_KINDS, wordingsOf } from "../kinds/index.ts";
import type { Addition } from "../kinds/kind.ts";
import { forgottenError, OverwriteError, withAddition } from "../kinds/merging.ts";
import type { MemoryRecord, RecordDraft } from "../kinds/record.ts";
import { follow, TOMBSTONES, wasForgotten } from "../kinds/tombstones.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import type { MemoryContext } from "./context.ts";
import { checked, existing, isEditable } from "./edit.ts";

/** Adds a record, or adds to the one that has its identity. */
export async function addRecord(context: MemoryContext, input: RecordDraft, addition: Addition): Promise<MemoryRecord> {
  const draft = validDraft(context, { ...input, id: `${input.kind}-pending` });
  const untyped = "type" in draft && !("type" in input && input.type);
  if (untyped) draft.type = (await context.learner?.typeOf(wordingsOf(draft)[0] ?? "", draft.commands)) ?? draft.type;
  const kind = kindOf(draft);

  return context.write(
    async (writer) => {
      const named = await kind.identify(writer, draft);
      const old = await follow(writer, named.id);
      const record = untyped && old && "type" in old ? { ...named, type: old.type } : named;
      return (await kind.add?.(writer, record, old, addition)) ?? addByRules(writer, record, old, addition);
    },
    await context.embed(wordingsOf(draft)),
  );
}

async function addByRules(
  writer: RecordWriter,
  draft: MemoryRecord,
  old: MemoryRecord | undefined,
  { by, replace }: Addition,
): Promise<MemoryRecord> {
  if (old) {
    const type = replace && "type" in draft && { type: draft.type };
    return writer.saveEdit(old, { ...withAddition(old, draft, kindOf(old).editable, replace), ...type }, by);
  }
  if (by !== "person" && (await wasForgotten(writer, draft.id))) throw forgottenError();
  await writer.transaction.delete(TOMBSTONES + draft.id);
  return writer.put({ ...draft, edited: isEditable(draft) }, by);
}

/** Like `addRecord`, but it replaces what is not pinned. A draft with an id is stored under that id. */
export async function putRecord(context: MemoryContext, input: RecordDraft): Promise<MemoryRecord> {
  if (input.id !== undefined && input.kind !== "host") {
    const draft = validDraft(context, { edited: true, ...input });
    return context.write(
      async (writer) => {
        const old = await writer.get(draft.id);
        if (!old) return writer.put(draft, "person");
        const stored = await writer.saveEdit(old, { ...old, ...contentOf(draft) });
        return writer.put({ ...stored, pinned: input.pinned ?? stored.pinned }, "person");
      },
      await context.embed(wordingsOf(draft)),
    );
  }
  const record = await addRecord(context, input, { by: "person", replace: false }).catch((error: unknown) => {
    if (error instanceof OverwriteError && !error.pinned)
      return addRecord(context, input, { by: "person", replace: true });
    throw error;
  });
  return input.pinned ? pinRecord(context, record.id, true) : record;
}

export function pinRecord({ write }: MemoryContext, id: string, pinned: boolean): Promise<MemoryRecord> {
  return write(async (writer) => writer.put({ ...(await existing(writer, id)), pinned }, "person"));
}

function validDraft({ redact, now }: MemoryContext, input: RecordDraft): MemoryRecord {
  if (!RECORD_KINDS.includes(input.kind))
    throw new EvolverError("invalid_input", `"kind" must be one of ${RECORD_KINDS.join(", ")}.`);
  const given = mapStrings(input, (text, key) => (key === "host" || key === "name" ? text : redact(text)));
  return checked(newRecord(given, new Date(now()).toISOString()));
}
