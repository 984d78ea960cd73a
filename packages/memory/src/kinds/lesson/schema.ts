import * as z from "zod";
import { noEvidence } from "../../evidence/trials.ts";
import { commonFields, type EditableFields, patchSchema, textSchema, textsSchema } from "../fields.ts";
import { PROCEDURE_FIELDS, procedureFields } from "../procedure-fields.ts";

const exampleSchema = z.object({
  task: textSchema,
  values: z.record(z.string(), textSchema),
  /** The fix as that run wrote it. Absent when it is the lesson's own, or was corrected since. */
  commands: textsSchema.optional(),
  /** No run with these values has worked. */
  failed: z.boolean().optional(),
});

export const lessonSchema = z.object({
  ...commonFields,
  kind: z.literal("lesson"),
  ...procedureFields,
  /** The problem in general words, in English and in Chinese. A model or a person writes them. */
  problem: textSchema.optional(),
  problemZh: textSchema.optional(),
  /** Other looks that led to the fix. */
  lookups: textsSchema,
  /** A few of its runs, each with the values that its slots had. */
  examples: z.array(exampleSchema).max(200),
  /** A model's or a person's advice, in a sentence. */
  note: textSchema.optional(),
  /** Its tasks may hold someone's personal data. They find it, but no prompt shows them. */
  private: z.boolean().optional(),
  /** Where a person said that it applies. */
  host: textSchema.optional(),
  labels: z.record(z.string(), textSchema).optional(),
  /** What the host where it was learned looked like. */
  platform: z.object({ os: textSchema.optional(), packageManager: textSchema.optional(), init: textSchema.optional() }),
  /** The skill that was distilled from it. */
  skill: z.string().optional(),
  /** Its fix goes against a rule that came later. It is no advice until it has worked again, or a person has edited it. */
  overruled: z.boolean().optional(),
  /** The pass of learning that drafted it. A run of a later pass drafts it anew. */
  pass: z.number().optional(),
});

export type Lesson = z.infer<typeof lessonSchema>;
export type Example = z.infer<typeof exampleSchema>;

export const LESSON_FIELDS = {
  ...PROCEDURE_FIELDS,
  problem: "one",
  problemZh: "one",
  lookups: "commands",
  commands: "kept",
  note: "one",
  host: "kept",
  labels: "kept",
} as const satisfies EditableFields<Lesson>;

export const lessonPatch = patchSchema(lessonSchema, LESSON_FIELDS).extend({
  labels: lessonSchema.shape.labels.or(z.literal("")).optional(),
});
type LessonPatch = z.infer<typeof lessonPatch>;
export type NewLesson = Pick<Lesson, "kind" | "tasks" | "host" | "labels" | "private"> & LessonPatch;

export function emptyLesson(): Omit<Lesson, keyof typeof commonFields> {
  const steps = { confirm: [], lookups: [], commands: [], checks: [], avoid: [] };
  const about = { type: "general", tasks: [], errors: [], slots: [], examples: [], platform: {} };
  return { kind: "lesson", ...about, ...steps, evidence: noEvidence() };
}

/** What one run teaches. */
export type LessonDraft = Pick<
  Lesson,
  Exclude<keyof typeof LESSON_FIELDS, "type" | "tasks" | "host" | "labels"> | "slots" | "private"
>;

export type LessonFinding =
  /**
   * Merged into the lesson with a like fix and problem. `ok` is null when the outcome is unknown. `repeats` is the
   * lesson that a model took it for, and `byRules` the fix that the rules had chosen before the model chose another.
   */
  | { kind: "lesson"; lesson: LessonDraft; ok: boolean | null; host?: string; repeats?: string; byRules?: string[] }
  /** Evidence for a lesson or skill that exists. With `fix`, it counts only if no person has replaced that fix since. */
  | { kind: "trial"; recordId: string; ok: boolean | null; values?: string[]; host?: string; fix?: string }
  /** A failure for the lesson with this fix, if one exists for a task like this. */
  | { kind: "blame"; commands: string[]; slots?: Lesson["slots"]; host?: string }
  /** The lesson's fix goes against a rule of this run. */
  | { kind: "overruled"; recordId: string }
  /** These commands worked, so earlier warnings against them for this task are withdrawn. */
  | { kind: "cleared-warning"; commands: string[] };
