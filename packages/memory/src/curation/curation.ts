import { clip, EvolverError, mapStrings } from "@evolver/core";
import { isRecordId } from "../kinds/fields.ts";
import { kindOf } from "../kinds/index.ts";
import type { MemoryRecord } from "../kinds/record.ts";
import { historyPrefix, RECORDS, storedIn } from "../kinds/stored.ts";
import { follow } from "../kinds/tombstones.ts";
import type { Recaller } from "../recall/recaller.ts";
import { addRecord, pinRecord } from "./add.ts";
import { listIds, searchIds } from "./browse.ts";
import type { MemoryContext } from "./context.ts";
import { changeRecord, existing, patched, restored } from "./edit.ts";
import { forgetRecord, isForgotten, previewForgetting } from "./forget.ts";
import { listProposals, reviewProposal } from "./review.ts";
import { syncRunbooks } from "./sync-runbooks.ts";
import type { Curation, RecordView, Revision } from "./types.ts";

export function recordView(record: MemoryRecord, now: number): RecordView {
  const kind = kindOf(record);
  return { ...record, title: clip(kind.title(record).replace(/\s+/g, " "), 200), ...kind.appraise(record, now) };
}

export function curationOf(context: MemoryContext, recaller: Recaller): Curation {
  const { documents, write } = context;
  const view = (record: MemoryRecord): RecordView => recordView(record, context.now());

  async function get(id: string): Promise<RecordView | undefined> {
    const record = isRecordId(id) ? await write((writer) => follow(writer, id)) : undefined;
    return record && view(record);
  }

  async function history(id: string): Promise<Revision[]> {
    await write((writer) => existing(writer, id));
    const present = await documents.get(RECORDS + id);
    const docs = present ? [present] : [];
    for await (const doc of documents.each({ prefix: historyPrefix(id), reverse: true })) docs.push(doc);
    return docs.map(storedIn).map(({ record, by }) => ({ version: record.version, at: record.updatedAt, by, record }));
  }

  const list: Curation["list"] = async ({ search, ...query } = {}) => {
    const { items, next } = await (search?.trim()
      ? searchIds(context, recaller, search, query)
      : listIds(context, query));
    return { items: (await Promise.all(items.map(get))).filter((record) => record !== undefined), next };
  };

  return {
    get,
    history,
    list,
    search: async ({ text, limit = 20, ...filter }) =>
      text.trim() ? (await list({ ...filter, search: text, limit })).items : [],

    add: async (record, { by = "person", replace = false } = {}) =>
      view(await addRecord(context, record, { by, replace })),
    async edit(id, patch, { version } = {}) {
      const clean = mapStrings(patch, context.redact);
      return view(await changeRecord(context, id, version, (record) => patched(record, clean)));
    },
    syncRunbooks: (sync) => syncRunbooks(context, sync),
    pin: async (id, pinned = true) => view(await pinRecord(context, id, pinned)),
    forget: (id) => forgetRecord(context, id),
    previewForget: (id) => previewForgetting(context, id),
    isForgotten: (id) => isForgotten(context, id),

    async rollback(id, version, { from } = {}) {
      const revisions = await history(id);
      const wanted = version === undefined ? revisions[1] : revisions.find((revision) => revision.version === version);
      if (!wanted) {
        const which = version === undefined ? "earlier version" : `version ${version}`;
        throw new EvolverError(
          "not_found",
          `${id} has no ${which}. It has ${revisions.map((each) => each.version).join(", ")}.`,
        );
      }
      const seen = from ?? revisions[0]?.version;
      return view(await changeRecord(context, id, seen, (record) => restored(record, wanted.record)));
    },

    proposals: () => listProposals(context),
    review: (id, decision) => reviewProposal(context, id, decision),
  };
}
