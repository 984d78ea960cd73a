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
  /** `usage` is a call that worked, kept for programs that are the site's own. */
  programs: z.array(z.object({ name: textSchema, present: z.boolean(), at: timeSchema, usage: textSchema.optional() })),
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
}

export type HostFinding = NewHost & { seen: HostObservation };
