import type { Curation } from "@evolver/learn";
import { openEvolver } from "../parts/evolver.ts";
import { findRecord } from "../parts/lookup.ts";
import type { Context } from "../program/context.ts";
import { bold, dim, lines, utcTime } from "../terminal/text.ts";
import { changes, versionContent } from "../views/changes.ts";
import { recordDetail, recordTable } from "../views/record.ts";

type ListFlags = NonNullable<Parameters<Curation["list"]>[0]>;

export async function list(context: Context, { kind, type, pinned, after, limit }: ListFlags): Promise<void> {
  const { memory } = await openEvolver(context, "read");
  const page = await memory.list({ kind, type, pinned, after, limit });
  context.out.result(page, () => recordTable(page.items));
  if (page.next && !context.out.json) context.out.note(dim(`There are more: add --after ${page.next}`));
}

export async function search(context: Context, words: string[], { kind, type, limit }: ListFlags): Promise<void> {
  const { memory } = await openEvolver(context, "search");
  const items = await memory.search({ text: words.join(" "), kind, type, limit });
  context.out.result({ items }, () => recordTable(items));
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
