// Listing and searching records for a person. Filters apply before paging.

import { mapStrings } from "@evolver/core";
import { contentFields, isRecordId } from "../kinds/fields.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import { RECENT, recentKey } from "../kinds/stored.ts";
import { follow } from "../kinds/tombstones.ts";
import type { Recaller } from "../recall/recaller.ts";
import { tagFor } from "../storage/keys.ts";
import { badCursor, type Page, type PageQuery, pageSize } from "../storage/paging.ts";
import { holdsWords, startsId } from "../text/find.ts";
import { isWeakTerm, termsOf } from "../text/terms.ts";
import type { MemoryContext } from "./context.ts";
import { filteredRecords, recordFilter } from "./filter.ts";
import type { RecordFilter } from "./types.ts";

/** A host, a path or a number. Its pieces, such as the "1" of `web-1`, find nothing of use. */
const ONE_NAME = /^(?=.*[\d_./-])[!-~]+$/;
/** A record is the one that was named, or has all the words, or has some of them or a like meaning. */
const FIT = { named: 0, all: 1, some: 2 };

/** Ids, the most recently changed first. */
export async function listIds({ documents }: MemoryContext, query: RecordFilter & PageQuery): Promise<Page<string>> {
  const { kind, type, pinned, host, labels, after, limit } = query;
  if (!host && !labels) {
    const filters = Object.entries({ kind, type, pinned }).filter(([, value]) => value !== undefined);
    const tags = filters.map(([name, value]) => tagFor(name, String(value)));
    const { items, next } = await documents.page(RECENT, tags, { after, limit });
    return { items: items.map(({ data }) => (data as { id: string }).id), next };
  }
  const size = pageSize(limit);
  const found: { id: string; cursor: string }[] = [];
  for await (const { record } of filteredRecords(documents, query)) {
    const cursor = recentKey(record).slice(RECENT.length);
    if (!after || cursor < after) found.push({ id: record.id, cursor });
  }
  found.sort((a, b) => (a.cursor < b.cursor ? 1 : -1));
  const page = found.slice(0, size);
  return { items: page.map(({ id }) => id), next: found.length > size ? page.at(-1)?.cursor : undefined };
}

/** Ids, the best match first. */
export async function searchIds(
  context: MemoryContext,
  recaller: Recaller,
  text: string,
  { after = "0", limit, ...filter }: RecordFilter & PageQuery,
): Promise<Page<string>> {
  if (!/^\d{0,9}$/.test(after)) throw badCursor();
  const end = Number(after) + pageSize(limit);
  const ids = await matchingIds(context, recaller, text.trim(), filter, end + 1);
  return { items: ids.slice(Number(after), end), next: ids.length > end ? String(end) : undefined };
}

/** At least the first `needed`, if there are so many. Of those that fit alike, the ones that the index ranks lead. */
async function matchingIds(
  { documents, write }: MemoryContext,
  recaller: Recaller,
  text: string,
  filter: RecordFilter,
  needed: number,
): Promise<string[]> {
  const passes = recordFilter(documents, filter);
  const own = isRecordId(text) ? await write((writer) => follow(writer, text)) : undefined;
  if (own) return (await passes(own)) ? [own.id] : [];

  const terms = termsOf(text);
  const holds = holdsWords(text);
  const isName = ONE_NAME.test(text);
  const hasAll = (record: MemoryRecord, shared: string[]): boolean =>
    (shared.length > 0 && shared.length === terms.length) || holds(textsOf(record));
  const matches = await recaller.search(text);
  const best: string[] = [];
  for (const { record, terms: shared } of matches)
    if (hasAll(record, shared) && (await passes(record))) best.push(record.id);
  // The index has filled the page, and no record can come before these.
  if (best.length >= needed && !isName) return best;

  const ranked = new Map(matches.map((match, rank) => [match.record.id, { rank, shared: match.terms }]));
  const found: { id: string; fit: number; rank: number; key: string }[] = [];
  for await (const { record, phrases } of filteredRecords(documents, filter)) {
    const held = ` ${[...phrases.wordings, phrases.details].join(" ")} `;
    const match = ranked.get(record.id);
    const shared = match?.shared ?? terms.filter((term) => held.includes(` ${term} `));
    const entry = { id: record.id, rank: match?.rank ?? matches.length, key: recentKey(record) };
    if (isName && isNamed(record, text)) found.push({ ...entry, fit: FIT.named });
    else if (hasAll(record, shared) || startsId(text, hashIn(record))) found.push({ ...entry, fit: FIT.all });
    else if (match || !shared.every(isWeakTerm)) found.push({ ...entry, fit: FIT.some });
  }
  const close = found.filter(({ fit }) => fit !== FIT.some);
  return (isName && close.length > 0 ? close : found)
    .sort((a, b) => a.fit - b.fit || a.rank - b.rank || (a.key < b.key ? 1 : -1))
    .map(({ id }) => id);
}

const hashIn = ({ id }: MemoryRecord): string => id.slice(id.indexOf("-") + 1);

/** By the start of its id, or by a whole host's name: `web-1` comes before `web-10`. */
function isNamed(record: MemoryRecord, text: string): boolean {
  return (text.includes("-") && startsId(text, record.id)) || hostsOf(record).includes(text.toLowerCase());
}

function hostsOf(record: MemoryRecord): string[] {
  if (record.kind === "host") return [record.name];
  const places = [record, ...("evidence" in record ? record.evidence.recent : [])];
  return places.flatMap((place) => ("host" in place && place.host) || []);
}

/** All that a record says, and where it was tried. */
function textsOf(record: MemoryRecord): string[] {
  const { id: _id, kind: _kind, lesson: _lesson, trials: _trials, ...content } = contentFields(record);
  const texts = hostsOf(record);
  mapStrings(content, (text, key) => {
    if (key !== "at") texts.push(text);
    return text;
  });
  return texts;
}
