import * as z from "zod";
import { evidenceSchema, noEvidence } from "../../evidence/trials.ts";
import { commonFields, deadEndsSchema, type EditableFields, patchSchema, textSchema, textsSchema } from "../fields.ts";

export const lessonSchema = z.object({
  ...commonFields,
  kind: z.literal("lesson"),
  type: textSchema,
  /** Wordings of the tasks that it served. */
  tasks: textsSchema,
  /** Signatures of the errors that it answered. */
  errors: textsSchema,
  /** Read-only commands that the fix depends on, or that led to it. */
  lookups: textsSchema,
  /** The fix, in order. Empty when only dead ends are known. */
  commands: textsSchema,
  checks: textsSchema,
  avoid: deadEndsSchema,
  /** Values in the commands that will differ next time. */
  volatile: z
    .array(z.object({ value: textSchema, what: z.enum(["process id", "date", "temporary name", "id"]) }))
    .max(200),
  /** A model's or a person's advice, in a sentence. */
  note: textSchema.optional(),
  /** What the host where it was learned looked like. */
  platform: z.object({ os: textSchema.optional(), packageManager: textSchema.optional(), init: textSchema.optional() }),
  /** The skill that was distilled from it. */
  skill: z.string().optional(),
  evidence: evidenceSchema,
});

export type Lesson = z.infer<typeof lessonSchema>;

export const LESSON_FIELDS = {
  type: "kept",
  tasks: "wordings",
  errors: "texts",
  lookups: "commands",
  commands: "kept",
  checks: "commands",
  avoid: "dead ends",
  note: "one",
} as const satisfies EditableFields<Lesson>;

export const lessonPatch = patchSchema(lessonSchema, LESSON_FIELDS);
type LessonPatch = z.infer<typeof lessonPatch>;
export type NewLesson = { kind: "lesson"; tasks: string[] } & LessonPatch;

export function emptyLesson(): Omit<Lesson, keyof typeof commonFields> {
  const lists = { tasks: [], errors: [], lookups: [], commands: [], checks: [], avoid: [], volatile: [] };
  return { kind: "lesson", type: "general", ...lists, platform: {}, evidence: noEvidence() };
}

export type LessonDraft = Pick<Lesson, "errors" | "lookups" | "commands" | "checks" | "avoid" | "volatile" | "note">;

export type LessonFinding =
  /** Merged into the lesson with the same fix. `ok` is null when the outcome is unknown. */
  | { kind: "lesson"; lesson: LessonDraft; ok: boolean | null; host?: string }
  /** Evidence for a lesson or skill that exists. */
  | { kind: "trial"; recordId: string; ok: boolean | null }
  /** A failure for the lesson with this fix, if one exists for a task like this. */
  | { kind: "blame"; commands: string[]; host?: string }
  /** These commands worked, so earlier warnings against them for this task are withdrawn. */
  | { kind: "cleared-warning"; commands: string[] };
