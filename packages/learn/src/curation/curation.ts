import { EvolverError } from "@evolver/core";
import type { MemoryRecord } from "@evolver/memory";
import {
  contentOf,
  historyPrefix,
  isRecordId,
  RECENT,
  RECORDS,
  type Recaller,
  storedIn,
  tagFor,
} from "@evolver/memory/internal";
import type { Curation, RecordView, Revision } from "../api/curation.ts";
import { livingId } from "../apply/gone.ts";
import type { Engine } from "../engine.ts";
import { withSubjectOfText } from "../facts/rewording.ts";
import { forgetRecord, isForgotten, previewForgetting } from "../forgetting/forget.ts";
import { addRecord } from "./add.ts";
import { changeRecord, editRecord } from "./edit.ts";
import { pageSize } from "./paging.ts";
import { listProposals, reviewProposal } from "./review.ts";
import { existing, recordView } from "./view.ts";

/** A filtered search looks this far for what passes the filter. */
const FILTERED_CANDIDATES = 300;

export function curationOf(engine: Engine, recaller: Recaller): Curation {
  const { scoped } = engine;
  const view = (record: MemoryRecord): RecordView => recordView(record, engine.now());

  async function get(id: string): Promise<RecordView | undefined> {
    if (!isRecordId(id)) return undefined;
    const record = await engine.write(async (book) => {
      const living = await livingId(book, id);
      return living === undefined ? undefined : book.get(living);
    });
    return record && view(record);
  }

  async function history(id: string): Promise<Revision[]> {
    await engine.write((book) => existing(book, id));
    const present = await scoped.get(RECORDS + id);
    const docs = present ? [present] : [];
    for await (const doc of scoped.each({ prefix: historyPrefix(id), reverse: true })) docs.push(doc);
    return docs.map(storedIn).map(({ record, by }) => ({ version: record.version, at: record.updatedAt, by, record }));
  }

  return {
    get,
    history,

    async list({ kind, type, pinned, after, limit } = {}) {
      const size = pageSize(limit, after);
      const filters = Object.entries({ kind, type, pinned }).filter(([, value]) => value !== undefined);
      const tags = filters.map(([name, value]) => tagFor(name, String(value)));
      const docs = await scoped.list({
        prefix: RECENT,
        tags,
        after: after && RECENT + after,
        reverse: true,
        limit: size + 1,
      });
      const records = await Promise.all(docs.slice(0, size).map(({ data }) => get((data as { id: string }).id)));
      const next = docs.length > size ? docs[size - 1]?.key.slice(RECENT.length) : undefined;
      return { items: records.filter((record) => record !== undefined), next };
    },

    async search({ text, kind, type, limit }) {
      const size = pageSize(limit ?? 20);
      const matches = await recaller.search(text, kind || type ? Math.max(size, FILTERED_CANDIDATES) : 2 * size);
      return matches
        .map(({ record }) => record)
        .filter((record) => (!kind || record.kind === kind) && (!type || ("type" in record && record.type === type)))
        .slice(0, size)
        .map(view);
    },

    add: async (record, { by = "person", replace = false } = {}) => view(await addRecord(engine, record, by, replace)),
    edit: async (id, patch, { version } = {}) => view(await editRecord(engine, id, patch, version)),
    pin: async (id, pinned = true) =>
      view(await engine.write(async (book) => book.put({ ...(await existing(book, id)), pinned }, "person"))),
    forget: (id) => forgetRecord(engine, id),
    previewForget: (id) => previewForgetting(engine, id),
    isForgotten: (id) => isForgotten(engine, id),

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
      return view(await changeRecord(engine, id, seen, (record) => restored(record, wanted.record)));
    },

    proposals: () => listProposals(engine),
    review: (id, decision) => reviewProposal(engine, id, decision),
  };
}

/** The content of an earlier version, with the evidence and bookkeeping of the present one. */
function restored(present: MemoryRecord, earlier: MemoryRecord): MemoryRecord {
  if (present.kind === "host" && earlier.kind === "host") {
    const { os, packageManager, init, programs } = earlier;
    return { ...present, os, packageManager, init, programs };
  }
  const content = contentOf(present);
  const bookkeeping = Object.entries(present).filter(([field]) => !(field in content));
  const restoring = contentOf(earlier.kind === "fact" ? withSubjectOfText(earlier) : earlier);
  return { ...Object.fromEntries(bookkeeping), ...restoring } as MemoryRecord;
}
