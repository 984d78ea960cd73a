import { episodeSchema } from "@evolver/core";
import { recordSchema } from "@evolver/memory";
import * as z from "zod";
import { entrySchema } from "../apply/entry.ts";
import { creedSchema } from "../reports/creed.ts";
import { withStoredTimes } from "./times.ts";

export const EXPORT_VERSION = 2;

const id = z.string().regex(/^[a-z]{1,16}-[0-9a-z]{6,32}$/);
const text = z.string().max(2_000);
const time = z.iso.datetime();
const count = z.number().int().nonnegative();
const author = z.enum(["learner", "person", "import"]);
const patch = z.record(z.string(), z.json());
const proposal = { id, createdAt: time, reason: text };

export const headerSchema = z.object({ evolver: z.literal("export"), version: z.number() });

const storedLine = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("gone"),
    id,
    mergedInto: id.optional(),
    values: z.array(text).optional(),
    tasks: z.array(text).optional(),
  }),
  z.object({
    type: z.literal("record"),
    record: recordSchema,
    by: author,
    history: z.array(z.object({ record: recordSchema, by: author })),
  }),
  z.object({ type: z.literal("edge"), situation: text, action: text, changes: z.boolean() }),
  z.object({ type: z.literal("use"), of: z.enum(["tool", "program"]), name: text }),
  z.object({
    type: z.literal("episode"),
    id: z.string().min(1).max(256),
    at: time,
    /** Absent when it is not learned yet. */
    entry: entrySchema.optional(),
    /** Absent once pruned. */
    episode: episodeSchema.optional(),
    learned: z
      .object({
        summary: text,
        changes: z.array(
          z.object({ id, kind: text, change: z.enum(["created", "updated", "confirmed", "blamed", "proposed"]) }),
        ),
        usage: z.object({ inputTokens: count, outputTokens: count }),
      })
      .optional(),
  }),
  z.object({ type: z.literal("soul"), creed: creedSchema }),
  z.object({
    type: z.literal("proposal"),
    proposal: z.discriminatedUnion("kind", [
      z.object({ ...proposal, kind: z.literal("change"), recordId: id, before: patch, patch }),
      z.object({ ...proposal, kind: z.enum(["principle", "anti-pattern"]), text, taskType: text.optional() }),
    ]),
  }),
  z.object({ type: z.literal("rejected"), id: z.string().regex(/^[0-9a-f]{16}$/) }),
  /** The last line, by which a cut-off file is known. */
  z.object({ type: z.literal("end") }),
]);

/** After the header. What an episode counts toward always stands before the episode. */
export const lineSchema = z.preprocess((line) => withStoredTimes(line), storedLine);

export type Line = z.output<typeof lineSchema>;
export type LineOf<T extends Line["type"]> = Extract<Line, { type: T }>;
