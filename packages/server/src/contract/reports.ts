import type * as learn from "@evolver/learn";
import * as z from "zod";
import { episodeView, record } from "./replies.ts";
import { name, soulContent, whole, words } from "./requests.ts";

export const dashboardQuery = z.strictObject({
  days: z
    .union([z.literal("all"), whole(1, 3_660).unwrap()], 'must be a whole number from 1 to 3660, or "all"')
    .optional()
    .describe("The period: this many UTC days, of which today is the last. 30 by default."),
  type: name.optional(),
  channel: name.optional(),
  groupBy: z.enum(["type", "channel"]).optional().describe("Gives a trend for each, in place of one for all runs."),
  window: whole(1, 90).describe("How many days each point of a trend covers. 7 by default."),
});

export const actionQuery = z.strictObject({ situation: words, action: words });
export const toolQuery = z.strictObject({ kind: z.enum(["tool", "program"]), name: words });

export const sources: z.ZodType<learn.Sources> = z
  .object({ runs: z.int(), episodes: z.array(episodeView), lessons: z.array(record) })
  .meta({ id: "Sources" });

export const soulRevision: z.ZodType<learn.SoulRevision> = soulContent.extend({
  version: z.int(),
  at: z.iso.datetime().optional(),
});
