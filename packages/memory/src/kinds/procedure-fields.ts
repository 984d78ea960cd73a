import * as z from "zod";
import type { Slot } from "../commands/slots.ts";
import { evidenceSchema } from "../evidence/trials.ts";
import { deadEndsSchema, textSchema, textsSchema } from "./fields.ts";

const slotSchema: z.ZodType<Slot> = z.object({
  name: z.string().regex(/^[a-z_]\w{0,39}$/i),
  value: z.string().min(1).max(1_000).optional(),
  varies: z.enum(["process id", "date", "temporary name", "id", "number"]).optional(),
  expected: z.boolean().optional(),
  look: textSchema.optional(),
});

/** What lessons and skills have in common. */
export const procedureFields = {
  type: textSchema,
  /** Wordings of the tasks that it served. */
  tasks: textsSchema,
  /** Signatures of the errors that it answered. */
  errors: textsSchema,
  cause: textSchema.optional(),
  /** Looks that tell whether this is the problem. */
  confirm: textsSchema,
  /** Text that their output has when it is. */
  expect: textSchema.optional(),
  /** The fix, in order. Empty when only dead ends are known. */
  commands: textsSchema,
  /** Looks that tell whether the fix worked. */
  checks: textsSchema,
  /** Text that their output has when it did, and text that it no longer has. */
  checkShows: textSchema.optional(),
  checkLacks: textSchema.optional(),
  avoid: deadEndsSchema,
  /** The values in all of these that another run may have otherwise. */
  slots: z.array(slotSchema).max(200),
  evidence: evidenceSchema,
};

/** Those that people may edit, with their merge rules. The rule for `commands` differs by kind. */
export const PROCEDURE_FIELDS = {
  type: "kept",
  tasks: "wordings",
  errors: "texts",
  cause: "one",
  confirm: "one",
  expect: "one",
  checks: "commands",
  checkShows: "one",
  checkLacks: "one",
  avoid: "dead ends",
} as const;
