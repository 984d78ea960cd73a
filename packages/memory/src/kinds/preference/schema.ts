import * as z from "zod";
import { timeSchema } from "../../evidence/trials.ts";
import { commonFields, type EditableFields, patchSchema, textSchema, textsSchema } from "../fields.ts";

export const preferenceSchema = z.object({
  ...commonFields,
  kind: z.literal("preference"),
  /** What the operator refused. Empty for a rule. */
  command: textSchema,
  /** How things are done here, in words. */
  rule: textSchema.optional(),
  /** The operator's own words. Empty for a rule that a run found out. */
  reason: textSchema,
  tasks: textsSchema,
  host: textSchema.optional(),
  /** A rule also holds on other hosts that have these. */
  labels: z.record(z.string(), textSchema).optional(),
  /** The repository that it holds in. */
  repo: textSchema.optional(),
  confirmedAt: timeSchema,
});

export type Preference = z.infer<typeof preferenceSchema>;

export const PREFERENCE_FIELDS = {
  rule: "one",
  reason: "one",
  tasks: "wordings",
} as const satisfies EditableFields<Preference>;

export const preferencePatch = patchSchema(preferenceSchema, PREFERENCE_FIELDS);
type PreferencePatch = z.infer<typeof preferencePatch>;
export type NewPreference = Pick<Preference, "kind" | "host" | "labels" | "repo"> &
  PreferencePatch & { command?: string };
/** `tasks` are those at which it matters, besides the run's own. `replaces` is the id of a rule that it rewords. */
export type PreferenceFinding = Pick<Preference, "kind" | "command" | "rule" | "reason" | "host" | "labels" | "repo"> &
  Partial<Pick<Preference, "tasks">> & { replaces?: string };
