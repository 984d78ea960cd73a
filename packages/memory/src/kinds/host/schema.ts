import * as z from "zod";
import { timeSchema } from "../../evidence/trials.ts";
import { commonFields, textSchema } from "../fields.ts";

const observed = z.object({ value: textSchema, at: timeSchema }).optional();

export const hostSchema = z.object({
  ...commonFields,
  kind: z.literal("host"),
  name: textSchema,
  os: observed,
  packageManager: observed,
  init: observed,
  /** `usage` is how a program that is the site's own was called: `appctl start|status NAME`. */
  programs: z.array(z.object({ name: textSchema, present: z.boolean(), at: timeSchema, usage: textSchema.optional() })),
  /** How things are done there. A later note on a topic replaces the earlier. */
  notes: z.array(z.object({ topic: textSchema, text: textSchema, at: timeSchema })).optional(),
  seenAt: timeSchema,
});

export type Host = z.infer<typeof hostSchema>;

export type NewHost = Pick<Host, "kind" | "name">;

/** What one run showed of a host. */
export interface HostObservation {
  os?: string;
  packageManager?: string;
  init?: string;
  programs: Omit<Host["programs"][number], "at">[];
  notes?: { topic: string; text: string }[];
}

export type HostFinding = NewHost & { seen: HostObservation };
