import type { RecordPatch, RecordView } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import { findRecord } from "../parts/lookup.ts";
import type { Context } from "../program/context.ts";
import { newRecord, patchOf, placePatchOf, type RecordFlags } from "../program/record-flags.ts";
import { UsageError } from "../program/usage-error.ts";
import { canAsk } from "../terminal/ask.ts";
import { inEditor } from "../terminal/editor.ts";
import { editablePart } from "../views/changes.ts";
import { recordDetail } from "../views/record.ts";

const print = (context: Context, record: RecordView): void => context.out.result(record, () => recordDetail(record));

export async function add(context: Context, words: string[], flags: RecordFlags): Promise<void> {
  const record = newRecord(words.join(" "), flags);
  const { memory } = await openEvolver(context, "search");
  const started = new Date().toISOString();
  const added = await memory.add(record, { replace: flags.replace });
  print(context, added);
  if (added.kind !== "fact" || added.updatedAt < started) return;
  const superseded = (await memory.history(added.id))[1]?.record;
  if (superseded?.kind === "fact")
    context.out.note(`It supersedes "${superseded.text}". To undo that: evolver memory rollback ${added.id}`);
}

function parseVersion(text: string | undefined, id: string): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new UsageError(`A version is a number. "evolver memory history ${id}" shows them.`);
}

export async function edit(context: Context, id: string, flags: RecordFlags): Promise<void> {
  const evolver = await openEvolver(context, "search");
  const version = parseVersion(flags.from, id);
  const record = await findRecord(evolver, id);
  if (record.kind === "runbook")
    throw new UsageError("A runbook is not edited here. Edit its file, and import it again.");
  const patch = { ...patchOf(record.kind, flags), ...placePatchOf(record, flags) };
  if (Object.keys(patch).length > 0) return print(context, await evolver.memory.edit(id, patch, { version }));
  if (!canAsk()) throw new UsageError('Say what to change, such as --note "…". An editor needs a terminal.');

  const before = editablePart(record);
  const saved = await inEditor(`${id}.json`, `${JSON.stringify(before, null, 2)}\n`, (text) => {
    const changed = Object.entries(JSON.parse(text)).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof RecordPatch]),
    );
    return evolver.memory.edit(id, Object.fromEntries(changed), { version: version ?? record.version });
  });
  print(context, saved);
}

const pinCommand =
  (pinned: boolean) =>
  async (context: Context, id: string): Promise<void> => {
    const { memory } = await openEvolver(context, "search");
    context.out.result(await memory.pin(id, pinned), () => `${pinned ? "Pinned" : "Unpinned"} ${id}.`);
  };
export const pin = pinCommand(true);
export const unpin = pinCommand(false);

export async function rollback(
  context: Context,
  id: string,
  version: string | undefined,
  flags: RecordFlags,
): Promise<void> {
  const [wanted, from] = [parseVersion(version, id), parseVersion(flags.from, id)];
  const { memory } = await openEvolver(context, "search");
  print(context, await memory.rollback(id, wanted, { from }));
}
