import type { PageQuery, RecordFilter } from "@evolver/memory";
import * as z from "zod";
import { episodeState, outcome } from "./replies.ts";
import { kind, name, paging } from "./requests.ts";

const time = z.string().optional().describe("A date, a time, a span such as 12h or 7d, or `today`. UTC by default.");

export const episodeQuery = z.strictObject({
  state: episodeState.optional(),
  outcome: outcome.shape.status.optional().describe("The outcome that counts now, after any feedback."),
  host: name.optional().describe("A run on several hosts is found by each."),
  since: time,
  until: time,
  search: z.string().max(16_384).optional().describe("An id, or words in the task, commands, output or answer."),
  ...paging,
});

export const recordQuery = z.strictObject({
  kind: kind.optional(),
  type: name.optional(),
  pinned: z.enum(["true", "false"]).optional(),
  host: name.optional().describe("Records that are about this host, or were tried on it."),
  label: z
    .string()
    .regex(/^[^=]+=\s*\S/, "must be a name and a value, as in role=web")
    .optional()
    .describe("`name=value`: records that have this label, or were tried with it."),
  ...paging,
});

export function recordFilterOf({ pinned, label, ...rest }: z.output<typeof recordQuery>): RecordFilter & PageQuery {
  const [labelName = "", ...value] = label?.split("=") ?? [];
  return { ...rest, pinned: pinned && pinned === "true", labels: label ? { [labelName]: value.join("=") } : undefined };
}
