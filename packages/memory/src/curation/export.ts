import { reasonSchema } from "@evolver/core";
import * as z from "zod";
import { timeSchema } from "../evidence/trials.ts";
import { commonFields } from "../kinds/fields.ts";
import { withPresentFields } from "../kinds/present-fields.ts";
import { recordSchema } from "../kinds/record.ts";
import { historyPrefix, RECORDS, type StoredRecord, storedIn } from "../kinds/stored.ts";
import { TOMBSTONES, type Tombstone } from "../kinds/tombstones.ts";
import type { Documents } from "../storage/documents.ts";
import { PROPOSALS, REJECTED } from "./proposals.ts";

const id = commonFields.id;
const text = z.string().max(2_000);
const version = z.object({
  record: z.preprocess(withPresentFields, recordSchema),
  by: z.enum(["learner", "person", "import"]),
});
const patch = z.record(z.string(), z.json());
const proposal = { id, createdAt: timeSchema, reason: text, reasonCodes: z.array(reasonSchema).max(8).optional() };

/** The lines of an export that hold records. */
export const recordLineSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("gone"),
    id,
    mergedInto: id.optional(),
    values: z.array(text).optional(),
    tasks: z.array(text).optional(),
  }),
  version.extend({ type: z.literal("record"), history: z.array(version) }),
  z.object({
    type: z.literal("proposal"),
    proposal: z.discriminatedUnion("kind", [
      z.object({ ...proposal, kind: z.literal("change"), recordId: id, before: patch, patch }),
      z.object({ ...proposal, kind: z.enum(["principle", "anti-pattern"]), text, taskType: text.optional() }),
    ]),
  }),
  z.object({ type: z.literal("rejected"), id: z.string().regex(/^[0-9a-f]{16}$/) }),
]);

export type RecordLine = z.output<typeof recordLineSchema>;

export async function* exportLines(documents: Documents): AsyncGenerator<RecordLine> {
  for await (const tombstone of documents.values<Tombstone>(TOMBSTONES)) yield { type: "gone", ...tombstone };
  for await (const doc of documents.each({ prefix: RECORDS })) {
    const { record, by } = storedIn(doc);
    const earlier = record.version > 1 ? await documents.all<StoredRecord>(historyPrefix(record.id)) : [];
    const history = earlier.map((version) => ({ ...version, record: withPresentFields(version.record) }));
    yield { type: "record", record, by, history };
  }
  for await (const { key } of documents.each({ prefix: REJECTED }))
    yield { type: "rejected", id: key.slice(REJECTED.length) };
  for await (const proposal of documents.values(PROPOSALS)) yield { type: "proposal", proposal } as RecordLine;
}
