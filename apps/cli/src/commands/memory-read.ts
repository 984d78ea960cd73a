import type { Labels } from "@evolver/core";
import type { Curation } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import { findRecord } from "../parts/lookup.ts";
import type { Context } from "../program/context.ts";
import { UsageError } from "../program/usage-error.ts";
import { bold, dim, lines, utcTime } from "../terminal/text.ts";
import { changes, versionContent } from "../views/changes.ts";
import { recordDetail, recordTable } from "../views/record.ts";

type ListFlags = NonNullable<Parameters<Curation["list"]>[0]> & { label?: Labels };

export async function list(context: Context, flags: ListFlags): Promise<void> {
  const { kind, type, pinned, host, label: labels, search, after, limit } = flags;
  const { memory } = await openEvolver(context, search === undefined ? "read" : "search");
  const page = await memory.list({ kind, type, pinned, host, labels, search, after, limit });
  context.out.result(page, () => recordTable(page.items));
  if (page.next && !context.out.json) context.out.note(dim(`There are more: add --after ${page.next}`));
}

export async function search(context: Context, words: string[], flags: ListFlags): Promise<void> {
  const text = words.join(" ");
  if (text.trim() === "") throw new UsageError("Give the words, host or id to search for.");
  await list(context, { ...flags, search: text, limit: flags.limit ?? 20 });
}

export async function show(context: Context, id: string): Promise<void> {
  const record = await findRecord(await openEvolver(context, "read"), id);
  context.out.result(record, () => recordDetail(record));
}

export async function history(context: Context, id: string): Promise<void> {
  const { memory } = await openEvolver(context, "read");
  const items = await memory.history(id);
  context.out.result({ items }, () =>
    lines(
      ...items.map(({ version, at, by, record }, index) => {
        const before = items[index + 1]?.record;
        return lines(
          [bold(`version ${version}`), dim(`  ${utcTime(at)}  ${by}`)],
          changes(before ? versionContent(before) : {}, versionContent(record)),
        );
      }),
    ),
  );
}
