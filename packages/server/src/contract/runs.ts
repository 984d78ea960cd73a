import type { AgentEvent, ApprovalRequest, LearningEvent } from "@evolver/core";
import * as z from "zod";
import { alert } from "./alerts.ts";
import { learned, outcome, reasonCodes, usage } from "./replies.ts";
import { name, paging, words } from "./requests.ts";

/** The channels of the server's runs. */
export const WEB = "web";
export const ALERT = "alert";

/** A run's own events, and then what was learned from it. Later versions may add types. */
export type RunEvent = AgentEvent | Extract<LearningEvent, { type: "learned" | "set-aside" }>;

const approval = z.looseObject({
  id: z.string(),
  call: z.object({ id: z.string(), name: z.string(), input: z.unknown() }),
  assessment: z.looseObject({ risk: z.string(), reasons: z.array(z.string()), reasonCodes }),
}) as unknown as z.ZodType<ApprovalRequest>;

export const run = z
  .object({
    id: z.string().describe("Also the id of its episode."),
    query: z.string(),
    host: z.string().describe("The first of `hosts`."),
    hosts: z.array(z.string()),
    channel: z.string().describe("`alert` for the diagnosis of an alert, and `web` for what a person started."),
    labels: z.record(z.string(), z.string()).optional(),
    alert: alert.optional().describe("The alert that started it."),
    verify: z.string().optional().describe("The check that it was started with."),
    thread: z.string().describe("The id of the first run of its conversation: its own, unless it is a follow-up."),
    continues: z.string().optional().describe("The run that it follows up."),
    startedAt: z.iso.datetime(),
    state: z.enum(["running", "waiting", "ended"]),
    interrupted: z.enum(["shutdown", "crash"]).optional().describe("It ended because its server stopped."),
    kept: z
      .object({ records: z.array(z.string()), runs: z.array(z.string()), takenBack: z.boolean().optional() })
      .optional()
      .describe("Its task was a correction: the preferences that this made, and the runs that it counted as failures."),
    /** The question that it is waiting on. Unanswered at `expiresAt`, the call is denied. */
    approval: z.object({ request: approval, expiresAt: z.iso.datetime() }).optional(),
    end: z
      .object({
        at: z.iso.datetime(),
        stop: z.enum(["answered", "steps", "time", "tokens", "loop", "refusal", "aborted", "error"]),
        /** As the episode now counts: learning and feedback may correct that of the `run-end` event. */
        outcome,
        usage,
        recorded: z.boolean(),
      })
      .optional(),
    learned: learned.optional(),
  })
  .meta({ id: "Run" });

export const runsQuery = z.strictObject({
  channel: name.optional(),
  thread: name.optional(),
  host: name.optional(),
  search: words.optional().describe("Words that are all in its task, its hosts or its id."),
  ...paging,
});

export const runEntry = z.object({
  /** Rises from 1. A long run's replay has gaps where `text` and `tool-output` were dropped. */
  seq: z.int().positive(),
  at: z.iso.datetime(),
  event: z.looseObject({ type: z.string() }) as unknown as z.ZodType<RunEvent>,
});

export type Run = z.output<typeof run>;
export type RunEntry = z.output<typeof runEntry>;
