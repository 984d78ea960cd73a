import type { Host, MemoryRecord } from "@evolver/memory";
import { type Book, historyPrefix, isRecordId, type StoredRecord } from "@evolver/memory/internal";
import type { Forgetting } from "../api/curation.ts";
import { valueDigest } from "../apply/facts.ts";
import { GONE, type Gone, goneOf, livingId, taskSketch } from "../apply/gone.ts";
import { PROPOSALS, proposalsFor } from "../apply/revise.ts";
import type { Engine } from "../engine.ts";
import { finishErasures, noteErasure } from "./erasure.ts";
import { type Plan, planForgetting } from "./plan.ts";

const NOTHING: Forgetting = { records: [], episodes: [], hosts: [], alsoIn: { records: [], episodes: [] } };

/**
 * One commit deletes the record and notes what is still to be erased, so an interruption leaves either everything or
 * work that the next use of the store finishes. Forgetting a record again finishes it too.
 */
export async function forgetRecord(engine: Engine, id: string): Promise<Forgetting> {
  const plan = (await isForgotten(engine, id)) ? undefined : await planForgetting(engine, id);
  if (plan) await engine.write((book) => remove(book, plan));
  await finishErasures(engine);
  return plan?.summary ?? NOTHING;
}

export async function previewForgetting(engine: Engine, id: string): Promise<Forgetting> {
  return (await isForgotten(engine, id)) ? NOTHING : (await planForgetting(engine, id)).summary;
}

export async function isForgotten(engine: Engine, id: string): Promise<boolean> {
  return isRecordId(id) && (await engine.write((book) => livingId(book, id))) === undefined;
}

async function remove(book: Book, { record, versions, summary, examples }: Plan): Promise<void> {
  for (const { id } of summary.records) {
    await book.delete(id);
    for (const proposal of await proposalsFor(book, id)) await book.transaction.delete(PROPOSALS + proposal.id);
    const before = await goneOf(book, id);
    book.transaction.put(GONE + id, { id, ...(id === record.id && barOf(versions, before)) } satisfies Gone);
  }
  for (const { id } of summary.hosts) await dropExamples(book, id, examples);
  await noteErasure(book, record);
}

/** What keeps the record from being learned again. */
function barOf(versions: MemoryRecord[], before: Gone | undefined): Omit<Gone, "id"> {
  const values = versions.flatMap((version) => (version.kind === "fact" ? [valueDigest(version.value)] : []));
  if (values.length > 0) return { values: [...(before?.values ?? []), ...values] };
  const tasks = versions.flatMap((version) => (version.kind === "lesson" ? version.tasks : []));
  return tasks.length > 0 ? { tasks: [...new Set(tasks)].map(taskSketch) } : {};
}

/** From the host's earlier versions too. Which programs it lacks stays the same, so this makes no new version. */
async function dropExamples(book: Book, id: string, examples: string[]): Promise<void> {
  const without = (host: Host): Host => ({
    ...host,
    programs: host.programs.filter(({ usage }) => usage === undefined || !examples.includes(usage)),
  });
  const host = await book.get<Host>(id);
  if (host) await book.put(without(host), "person");
  for await (const { key } of book.transaction.each(historyPrefix(id))) {
    const earlier = await book.transaction.get<StoredRecord>(key);
    if (earlier) book.transaction.put(key, { ...earlier, record: without(earlier.record as Host) });
  }
}
