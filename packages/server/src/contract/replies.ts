import { episodeSchema, type Recall, type Receipt, reasonSchema } from "@evolver/core";
import type * as learn from "@evolver/learn";
import { recordPatchSchema, recordSchema } from "@evolver/memory";
import * as z from "zod";
import { kind, soulContent } from "./requests.ts";

/** Makes the compiler check a schema against the library's type for the same data. */
type Of<T> = z.ZodType<T>;

const text = z.string();
const texts = z.array(text);
const count = z.int().nonnegative();
const time = z.iso.datetime();
const counts = z.object({ successes: count, failures: count, unknown: count });

export const reasonCodes = z
  .array(reasonSchema.meta({ id: "Reason" }))
  .optional()
  .describe("Stable codes for the English beside them. `params` are the values in `text`, in order.");

export const done = z.object({ ok: z.literal(true) });
export const listOf = <T>(item: Of<T>): Of<{ items: T[] }> => z.object({ items: z.array(item) });
export const pageOf = <T>(item: Of<T>): Of<learn.Page<T>> => z.object({ items: z.array(item), next: text.optional() });
const fields = z
  .array(z.object({ field: text, code: text, message: text, limit: count.optional() }))
  .optional()
  .describe("The fields at fault, as dotted paths. `code` is required, too_long, too_many, invalid, or a rule's own.");
export const failure = z
  .object({ error: z.object({ code: text, message: text, reasonCodes, fields }) })
  .meta({ id: "Failure" });

export const outcome = z
  .object({
    status: z.enum(["success", "failure", "unknown"]),
    source: z.enum(["user", "verifier", "heuristic", "model"]),
    note: text.optional(),
  })
  .meta({ id: "Outcome" });
export const usage = z.object({ inputTokens: count, outputTokens: count, cachedTokens: count.optional() });
const change = z.enum(["created", "updated", "confirmed", "blamed", "proposed"]);
export const learned = z.object({ summary: text, changes: z.array(z.object({ id: text, kind: text, change })), usage });
const receipt = z.object({
  id: text,
  duplicate: z.boolean().describe("The id was known already, and nothing was stored."),
  conflict: z.boolean().optional().describe("The id belongs to another run. Send this one again under a new id."),
}) satisfies Of<Receipt>;

export const recorded = receipt.extend({
  tasks: z.array(receipt).optional().describe("For `messages` with no `query`: every task. `id` is the main one's."),
});

export const recall: Of<Recall> = z.object({
  items: z.array(
    z.object({
      id: text,
      kind: kind.exclude(["host"]),
      text,
      commands: texts,
      cause: text.optional(),
      confirm: texts.optional(),
      expect: text.optional(),
      checks: texts.optional(),
      slots: z.array(z.object({ name: text, examples: texts, look: text.optional() })).optional(),
      avoid: texts,
      successes: count,
      failures: count,
      score: z.number(),
      why: texts,
      whyCodes: reasonCodes,
    }),
  ),
  context: text,
  arm: z.enum(["shown", "withheld"]).optional(),
});

const storedRecord = recordSchema.meta({ id: "Record" });
export const record: Of<learn.RecordView> = storedRecord
  .and(z.object({ title: text, confidence: z.number(), standing: z.enum(["active", "unproven", "avoid", "stale"]) }))
  .meta({ id: "RecordView" });

export const revision: Of<learn.Revision> = z.object({
  version: count,
  at: time,
  by: z.enum(["learner", "person", "import"]),
  record: storedRecord,
});

const recordNames = z.array(z.object({ id: text, kind, title: text }).meta({ id: "RecordName" }));
export const forgetting = z.object({
  records: recordNames.describe("The records that are erased. Empty if the record was forgotten already."),
  episodes: texts.describe("The ids of the episodes whose text is erased."),
  hosts: recordNames.describe("Host profiles that lose an example."),
  alsoIn: z
    .object({ records: recordNames, episodes: texts })
    .describe("What stays, though it holds the same text or counted for the record."),
}) satisfies Of<learn.Forgetting>;

const proposed = z.object({ id: text, createdAt: time, reason: text, reasonCodes });
export const proposal: Of<learn.Proposal> = z
  .union([
    proposed.extend({
      kind: z.literal("change"),
      recordId: text,
      before: recordPatchSchema,
      patch: recordPatchSchema,
      outdated: z.boolean().optional(),
    }),
    proposed.extend({ kind: z.enum(["principle", "anti-pattern"]), text, taskType: text.optional() }),
  ])
  .meta({ id: "Proposal" });

export const episodeState = z.enum(["pending", "learned", "set-aside"]);
const episode = episodeSchema.meta({ id: "Episode" });
export const episodeView: Of<learn.EpisodeView> = z
  .object({
    id: text,
    at: time,
    state: episodeState,
    episode: episode.optional(),
    outcome,
    type: text.optional(),
    learned: learned.optional(),
    error: text.optional(),
  })
  .meta({ id: "EpisodeView" });

const totals = counts
  .extend({
    runs: count,
    successRate: z.number().nullable(),
    steps: count,
    tokens: count,
    runsWithTokens: count,
    learningTokens: count,
  })
  .meta({ id: "Totals" });
const interval = z.object({ value: z.number(), low: z.number(), high: z.number() });

export const stats: Of<learn.Stats> = z
  .object({
    scope: text,
    episodes: z.object({ learned: count, pending: count, setAside: count }),
    records: z.record(kind, count),
    proposals: count,
    totals,
    byType: z.record(text, totals),
    byChannel: z.record(text, totals),
    holdout: z.object({ shown: totals, withheld: totals, difference: interval.nullable(), needed: count }).optional(),
    embeddings: z.object({ space: text, stale: count }).optional(),
  })
  .meta({ id: "Stats" });

export const dashboard: Of<learn.Dashboard> = z.object({
  stats,
  period: z.object({ from: text, to: text, totals, byType: z.record(text, totals), byChannel: z.record(text, totals) }),
  series: z.array(totals.extend({ day: text, type: text, channel: text })),
  trends: z.array(z.object({ name: text.optional(), points: z.array(totals.extend({ day: text })) })),
  jobs: z.array(
    z.object({ name: text, lastRunAt: time, dueAt: time, dueAtRuns: count }).partial().required({ name: true }),
  ),
});

const option = counts.extend({ action: text, confidence: z.number(), channels: z.record(text, counts), lastAt: time });
export const decision: Of<learn.Decision> = z
  .object({ situation: text, options: z.array(option), recommendation: option.optional() })
  .meta({ id: "Decision" });

export const toolRate: Of<learn.ToolRate> = z.object({
  name: text,
  kind: z.enum(["tool", "program"]),
  successes: count,
  failures: count,
  successRate: z.number(),
  lastAt: time,
});

export const pattern: Of<learn.Pattern> = z.object({
  situation: text,
  action: text,
  channels: texts,
  coverage: z.number(),
});

export const soulStats = z.object({ proficiency: z.array(toolRate), totals, byChannel: z.record(text, totals) });
export const soul: Of<learn.Soul> = soulStats
  .extend({ ...soulContent.shape, version: count, updatedAt: time.optional(), recentLessons: z.array(record) })
  .meta({ id: "Soul" });

export const reflection: Of<learn.Reflection> = z.object({ proposals: z.array(proposal), patterns: z.array(pattern) });
export const importReport: Of<learn.ImportReport> = z.object({ records: count, episodes: count, skipped: count });
