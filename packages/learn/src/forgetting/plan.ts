import type { Episode } from "@evolver/core";
import type { MemoryRecord } from "@evolver/memory";
import { contentOf, historyPrefix, RECORDS, storedIn, titleOf, unplaced } from "@evolver/memory/internal";
import escapeStringRegexp from "escape-string-regexp";
import type { Forgetting, RecordName } from "../api/curation.ts";
import { existing } from "../curation/view.ts";
import type { Engine } from "../engine.ts";
import { EPISODES, pageIn } from "../episodes/journal.ts";
import { keyOf, partsOf } from "../runs/effect.ts";
import { commandOf } from "../runs/steps.ts";
import { goesWith } from "./sources.ts";

export interface Plan {
  record: MemoryRecord;
  /** The record, and its earlier versions. */
  versions: MemoryRecord[];
  /** The examples in host profiles that were copied from its fix. */
  examples: string[];
  summary: Forgetting;
}

const nameOf = (record: MemoryRecord): RecordName => ({ id: record.id, kind: record.kind, title: titleOf(record) });

/** Reads only. What goes is decided by where it came from. Text is compared only to point to what stays. */
export async function planForgetting(engine: Engine, id: string): Promise<Plan> {
  const { scoped } = engine;
  const record = await engine.write((book) => existing(book, id));
  const versions = [record];
  for await (const doc of scoped.each({ prefix: historyPrefix(id) })) versions.push(storedIn(doc).record);
  const holdsText = textFinder(versions.flatMap(textsOf));
  const summary: Forgetting = {
    records: [nameOf(record)],
    episodes: [],
    hosts: [],
    alsoIn: { records: [], episodes: [] },
  };

  // A host's example is a step of some lesson's fix. It goes when that lesson is this one and no other.
  const steps = new Set(versions.flatMap(stepKeysOf));
  const hosts: MemoryRecord[] = [];
  const examplesIn = (host: MemoryRecord): string[] =>
    host.kind === "host" ? host.programs.flatMap(({ usage }) => (usage && steps.has(keyOf(usage)) ? usage : [])) : [];
  for await (const doc of scoped.each({ prefix: RECORDS })) {
    const other = storedIn(doc).record;
    if (other.id === id) continue;
    if (other.kind === "skill" && other.lesson === id && !other.edited && !other.pinned)
      summary.records.push(nameOf(other));
    else if (holdsText(stringsIn(contentOf(other)))) summary.alsoIn.records.push(nameOf(other));
    if (examplesIn(other).length > 0) hosts.push(other);
    if (steps.size > 0) for (const step of stepKeysOf(other)) steps.delete(step);
  }
  summary.hosts = hosts.filter((host) => examplesIn(host).length > 0).map(nameOf);

  for await (const docs of scoped.pages({ prefix: EPISODES }, 100)) {
    const pages = docs.map(pageIn);
    const going = await engine.write(async (book) => Promise.all(pages.map((page) => goesWith(book, page, record))));
    for (const [i, page] of pages.entries()) {
      if (going[i]) summary.episodes.push(page.id);
      else if (cameFrom(page.learned?.changes, record) || holdsText(textsIn(page.episode)))
        summary.alsoIn.episodes.push(page.id);
    }
  }
  return { record, versions, examples: hosts.flatMap(examplesIn), summary };
}

function cameFrom(changes: { id: string }[] | undefined, { id, kind }: MemoryRecord): boolean {
  return kind !== "host" && changes?.some((change) => change.id === id) === true;
}

function stepKeysOf(record: MemoryRecord): string[] {
  return record.kind === "lesson" ? record.commands.flatMap(partsOf).map(unplaced).map(keyOf) : [];
}

/** What a record says that other records and runs may repeat. */
function textsOf(record: MemoryRecord): string[] {
  if (record.kind === "host") return [];
  if (record.kind === "fact") return [record.text];
  const commands = record.kind === "preference" ? [record.command] : record.commands.map(unplaced);
  return [...commands, ...record.tasks];
}

function textsIn({ query, answer = "", check = "", steps }: Episode): string[] {
  return [query, answer, check, ...steps.flatMap((step) => [commandOf(step), step.output ?? ""])];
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
