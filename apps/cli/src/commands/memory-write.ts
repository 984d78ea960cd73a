import type { NewRecord, RecordPatch, RecordView } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import { findRecord } from "../parts/lookup.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { canAsk } from "../terminal/ask.ts";
import { inEditor } from "../terminal/editor.ts";
import { editablePart, recordDetail } from "../views/record.ts";

interface RecordFlags extends Pick<RecordPatch, "reason" | "note" | "type" | "text" | "value" | "description"> {
  kind?: "fact" | "lesson" | "preference";
  host?: string;
  task?: string[];
  command?: string[];
  check?: string[];
  avoid?: string[];
  replace?: boolean;
  from?: string;
}

/** The flags of `add` that mean nothing for a kind. */
const UNUSED = {
  fact: ["command", "check", "avoid", "reason", "note", "type"],
  lesson: ["host"],
  preference: ["check", "avoid", "note", "type"],
} as const;

const print = (context: Context, record: RecordView): void => context.out.result(record, () => recordDetail(record));

function patchOf(flags: RecordFlags): RecordPatch {
  const { task: tasks, command: commands, check: checks, note, type, text, value, description } = flags;
  const avoid = flags.avoid?.map((command) => ({ command, reason: flags.reason ?? "" }));
  const reason = avoid ? undefined : flags.reason;
  const patch = { tasks, commands, checks, avoid, reason, note, type, text, value, description };
  return Object.fromEntries(Object.entries(patch).filter(([, given]) => given !== undefined));
}

function newRecord(text: string, flags: RecordFlags): NewRecord {
  const { host, reason, kind = flags.command || flags.avoid || flags.note ? "lesson" : "fact" } = flags;
  const unused = UNUSED[kind].find((name) => flags[name] !== undefined);
  if (unused) throw new UsageError(`A ${kind} takes no --${unused}.`);
  if (kind === "fact") return { kind, text, host };
  if (kind === "lesson") {
    if (reason && !flags.avoid) throw new UsageError("A lesson's --reason goes with --avoid. For advice, use --note.");
    return { ...patchOf(flags), kind, tasks: [text] };
  }
  const [command, ...more] = flags.command ?? [];
  if (!command || more.length > 0) throw new UsageError("A preference needs the one --command that it refuses.");
  return { kind, command, reason, host, tasks: [text] };
}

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
  const patch = patchOf(flags);
  const version = parseVersion(flags.from, id);
  if (Object.keys(patch).length > 0) return print(context, await evolver.memory.edit(id, patch, { version }));
  if (!canAsk()) throw new UsageError('Say what to change, such as --note "…". An editor needs a terminal.');

  const record = await findRecord(evolver, id);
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
