// A host's profile gives examples of its own programs, which are copied from the fixes that worked there.

import { storedSteps } from "../../commands/steps.ts";
import { historyPrefix, RECORDS, storedIn } from "../stored.ts";
import type { RecordWriter } from "../writer.ts";
import type { Host } from "./schema.ts";
import { covers } from "./usage.ts";

/** Takes the commands that a correction removed out of every host's profile. */
export async function dropOldExamples(writer: RecordWriter, before: string[], after: string[]): Promise<void> {
  const removed = removedParts(before, after);
  for await (const doc of removed.length > 0 ? writer.transaction.each(`${RECORDS}host-`) : [])
    await dropUsage(writer, storedIn(doc).record as Host, removed);
}

export function removedParts(before: string[], after: string[]): string[] {
  const kept = after.flatMap(storedSteps.parts).map(storedSteps.key);
  return before.flatMap(storedSteps.parts).filter((part) => !kept.includes(storedSteps.key(part)));
}

/** The new command does not take the old one's place, since it has not run on the host. */
export async function dropUsage(writer: RecordWriter, listed: Host, removed: string[]): Promise<void> {
  const isRemoved = ({ usage }: Host["programs"][number]): boolean =>
    usage !== undefined && removed.some((step) => covers(usage, step));
  const host = listed.programs.some(isRemoved) ? await writer.get<Host>(listed.id) : undefined;
  if (!host) return;
  // With the new time, an older observation (from an import, say) cannot bring the example back.
  const programs = host.programs.map((program) =>
    isRemoved(program) ? { name: program.name, present: program.present, at: writer.now } : program,
  );
  await writer.put({ ...host, programs }, "person");
}

/** Erases programs, and the notes that name them, from a host and from its earlier versions. */
export async function eraseExamples(writer: RecordWriter, id: string, names: string[]): Promise<void> {
  const without = (host: Host): Host => ({
    ...host,
    programs: host.programs.filter(({ name }) => !names.includes(name)),
    notes: host.notes?.filter(({ text }) => !names.some((name) => text.includes(name))),
  });
  const host = await writer.get<Host>(id);
  if (host) await writer.put(without(host), "person");
  for await (const { key } of writer.transaction.each(historyPrefix(id))) {
    const doc = await writer.transaction.doc(key);
    if (doc) writer.transaction.put(key, { ...storedIn(doc), record: without(storedIn(doc).record as Host) });
  }
}
