import type { AgentEvent, ApprovalRequest, LearningEvent } from "@evolver/core";
import * as z from "zod";
import { alert } from "./alerts.ts";
import { learned, outcome, reasonCodes, usage } from "./replies.ts";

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
    startedAt: z.iso.datetime(),
    state: z.enum(["running", "waiting", "ended"]),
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

export const runEntry = z.object({
  /** Rises from 1. A long run's replay has gaps where `text` and `tool-output` were dropped. */
  seq: z.int().positive(),
  at: z.iso.datetime(),
  event: z.looseObject({ type: z.string() }) as unknown as z.ZodType<RunEvent>,
});

export type Run = z.output<typeof run>;
export type RunEntry = z.output<typeof runEntry>;
