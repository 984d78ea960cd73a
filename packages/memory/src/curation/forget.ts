import escapeStringRegexp from "escape-string-regexp";
import { unplaced } from "../commands/place.ts";
import { isKnownProgram } from "../commands/shell.ts";
import { storedSteps } from "../commands/steps.ts";
import { isRecordId } from "../kinds/fields.ts";
import { eraseExamples } from "../kinds/host/examples.ts";
import type { Host } from "../kinds/host/schema.ts";
import { covers } from "../kinds/host/usage.ts";
import { contentOf, kindOf } from "../kinds/index.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import { historyPrefix, RECORDS, storedIn } from "../kinds/stored.ts";
import { TOMBSTONES, type Tombstone, tombstoneOf, wasForgotten } from "../kinds/tombstones.ts";
import type { RecordWriter } from "../kinds/writer.ts";
import { storageOf } from "./commit.ts";
import type { MemoryContext } from "./context.ts";
import { existing } from "./edit.ts";
import { finishErasures, noteErasure } from "./erasure.ts";
import { PROPOSALS, proposalsFor } from "./proposals.ts";
import type { Forgetting, RecordName } from "./types.ts";

const NOTHING: Forgetting = { records: [], episodes: [], hosts: [], alsoIn: { records: [], episodes: [] } };

/**
 * One commit deletes the record and notes what is still to be erased, so an interruption leaves either everything or
 * work that the next use of the store finishes. Forgetting a record again finishes it too.
 */
export async function forgetRecord(context: MemoryContext, id: string): Promise<Forgetting> {
  const plan = (await isForgotten(context, id)) ? undefined : await planForgetting(context, id);
  if (plan) await context.write((writer) => remove(writer, plan));
  await finishErasures(context);
  return plan?.summary ?? NOTHING;
}

export async function previewForgetting(context: MemoryContext, id: string): Promise<Forgetting> {
  return (await isForgotten(context, id)) ? NOTHING : (await planForgetting(context, id)).summary;
}

export async function isForgotten(context: MemoryContext, id: string): Promise<boolean> {
  return isRecordId(id) && context.write((writer) => wasForgotten(writer, id));
}

async function remove(writer: RecordWriter, { record, versions, summary, examples }: ForgetPlan): Promise<void> {
  for (const { id } of summary.records) {
    await writer.delete(id);
    for (const proposal of await proposalsFor(writer, id)) await writer.transaction.delete(PROPOSALS + proposal.id);
    const before = await tombstoneOf(writer, id);
    writer.transaction.put(TOMBSTONES + id, {
      id,
      ...(id === record.id && kindOf(record).tombstone?.(versions, before)),
    } satisfies Tombstone);
  }
  for (const { id } of summary.hosts) await eraseExamples(writer, id, examples);
  await noteErasure(writer, record);
}

interface ForgetPlan {
  record: MemoryRecord;
  /** The record, and its earlier versions. */
  versions: MemoryRecord[];
  /** The site's own programs that host profiles know from its fix. */
  examples: string[];
  summary: Forgetting;
}

const nameOf = (record: MemoryRecord): RecordName => ({
  id: record.id,
  kind: record.kind,
  title: kindOf(record).title(record),
});

/** Reads only. What goes is decided by where it came from. Text is compared only to point to what stays. */
async function planForgetting(context: MemoryContext, id: string): Promise<ForgetPlan> {
  const { documents } = context;
  const record = await context.write((writer) => existing(writer, id));
  const versions = [record];
  for await (const doc of documents.each({ prefix: historyPrefix(id) })) versions.push(storedIn(doc).record);
  const holdsText = textFinder(versions.flatMap((version) => kindOf(version).ownTexts?.(version) ?? []));
  const summary: Forgetting = {
    records: [nameOf(record)],
    episodes: [],
    hosts: [],
    alsoIn: { records: [], episodes: [] },
  };

  // A host's example was copied from a lesson's fix. It goes with this lesson, unless another lesson has that step too.
  const steps = versions.flatMap(stepsOf);
  const othersSteps = new Set<string>();
  const hosts: MemoryRecord[] = [];
  const isFrom = ({ name, usage }: Host["programs"][number], step: string): boolean =>
    usage ? covers(usage, step) : step.includes(name) && storedSteps.action(step) === name && !isKnownProgram(name);
  const examplesIn = (host: MemoryRecord): string[] =>
    (host.kind === "host" ? host.programs : []).flatMap((program) =>
      steps.some((step) => !othersSteps.has(step) && isFrom(program, step)) ? program.name : [],
    );
  for await (const doc of documents.each({ prefix: RECORDS })) {
    const other = storedIn(doc).record;
    if (other.id === id) continue;
    if (other.kind === "skill" && other.lesson === id && !other.edited && !other.pinned)
      summary.records.push(nameOf(other));
    else if (holdsText(stringsIn(contentOf(other)))) summary.alsoIn.records.push(nameOf(other));
    if (examplesIn(other).length > 0) hosts.push(other);
    if (steps.length > 0) for (const step of stepsOf(other)) if (steps.includes(step)) othersSteps.add(step);
  }
  summary.hosts = hosts.filter((host) => examplesIn(host).length > 0).map(nameOf);

  const runs = await context.learner?.runsOf(storageOf(context), record, holdsText);
  summary.episodes = runs?.erased ?? [];
  summary.alsoIn.episodes = runs?.kept ?? [];
  return { record, versions, examples: hosts.flatMap(examplesIn), summary };
}

function stepsOf(record: MemoryRecord): string[] {
  if (record.kind !== "lesson") return [];
  const commands = [record.commands, ...record.examples.map((example) => example.commands ?? [])].flat();
  return commands.flatMap(storedSteps.parts).map(unplaced);
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** Finds any of the texts as whole words: `cd` is not in `etcd`, nor `restart api` in `restart api-gateway`. */
function textFinder(texts: string[]): (others: string[]) => boolean {
  const patterns = [...new Set(texts.map((text) => text.trim()))]
    .filter(Boolean)
    .map((text) => ({ text, alone: new RegExp(`(?<![\\w-])${escapeStringRegexp(text)}(?![\\w-])`) }));
  return (others) =>
    others.some((other) => patterns.some(({ text, alone }) => other.includes(text) && alone.test(other)));
}
